// The 1s, which bend the turn order and undo time.
import type { NamedStep } from '../../kernel/scene';
import { log } from '../../kernel/log';
import { rowsOf } from '../../mechanics/steps/tables';
import { say } from '../../model/line';
import { bodyOf, isHidden, isInGame, stillHere } from '../../model/people';
import { spend } from '../../table/movements';
import { shift } from '../../table/order';
import { findPool } from '../../table/pools';
import { rewind } from '../../table/rewind';
import { houseRulesOf } from './house-rules';
import { announce, identicalDice } from './matches';
import { POWER } from './pools';

/** Only places that the players can see are counted, or the length of the move would tell them of a hidden one. */
export const slip: NamedStep = ({ stage, actor }) =>
  stage.change((table) => {
    const { state } = table;
    const { encounter } = state.world;
    if (!encounter?.places[actor.id]) return undefined;
    const slots = [...Map.groupBy(encounter.order, (id) => bodyOf(state, id).group ?? id).values()];
    const from = slots.findIndex((slot) => slot.includes(actor.id));
    const counted = slots.flatMap((slot, at) => (isHidden(actor) || !stillHere(state, slot).every(isHidden) ? at : []));
    const [earlier, later] = [counted.filter((at) => at < from), counted.filter((at) => at > from)];
    const to = later.slice(0, 2).at(-1) ?? earlier.slice(-2)[0];
    if (to === undefined) return undefined;
    shift(state, actor.id, to - from);
    log(table, 'result', say`${actor} now acts ${to > from ? 'later' : 'earlier'} in the order`);
    return undefined;
  });

/** Undoes the round or the encounter, by its `reach`, and the cast with it. Outside a fight it is only announced. */
export const breakTime: NamedStep = (scene, { reach }) => {
  const { stage, actor } = scene;
  const row = rowsOf(identicalDice(scene)).find(({ key }) => key === scene.recall('row'));
  const tell = () => row && announce(scene, row);
  if (!scene.state.world.encounter) return void tell();

  stage.change((table) => {
    rewind(table, reach === 'round' ? 'round' : 'encounter', tell);
    const cost = houseRulesOf(table).powerAfterRewind === 'staysSpent' ? Number(scene.recall('cost') ?? 0) : 0;
    if (cost > 0 && isInGame(table.state, actor.id) && findPool(table, actor.id, POWER))
      spend(table, actor.id, POWER, cost, { cause: 'the cast that broke time' });
  });
  return 'stop';
};
