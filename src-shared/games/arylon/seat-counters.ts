// Countering from a seat, which has a button for each spell that the players have seen, and none for any other.
import { z } from 'zod';
import { refuse } from '../../base/refusal';
import { id } from '../../base/schemas';
import { log } from '../../kernel/log';
import { instant, procedure } from '../../kernel/procedure';
import type { Action } from '../../kernel/system';
import type { Game } from '../../kernel/table';
import { starting } from '../../mechanics/actions';
import { asked } from '../../mechanics/asking';
import type { Campaign } from '../../model/campaign';
import type { Character } from '../../model/character';
import { say } from '../../model/line';
import { areOpposed, bodyOf, characterOf, stillHere } from '../../model/people';
import { meansToCounter, runningSpells } from './countering';
import { whyNotCaster } from './objections';
import { isCaster } from './sheet';

const NOTHING = 'There is no spell to counter now.';

/** What an action has recorded as it waits to place a spell's dice. Once they are placed, it has a total. */
const placing = z.object({
  result: z.object({
    waiting: z.object({
      names: z.object({
        opencast: id,
        actor: id,
        spell: z.object({ name: z.string() }),
        total: z.undefined().optional(),
      }),
    }),
  }),
});

function castsBeingPlaced(state: Campaign) {
  return Object.values(state.world.procedures).flatMap(({ recorded }) => {
    const names = placing.safeParse(Object.values(recorded).at(-1)).data?.result.waiting.names;
    const [source] = stillHere(state, [names?.actor]);
    return names && source ? { cast: names.opencast, name: `${source.name}’s ${names.spell.name}`, source } : [];
  });
}

export function countersFor(game: Game, character: Character): Action[] {
  if (!isCaster(character)) return [];
  const { state } = game;
  const [caster, unavailable] = [character.id, whyNotCaster(game, character)];
  const coming = castsBeingPlaced(state)
    .filter(({ source }) => areOpposed(character, source))
    .map(({ cast, name }) => ({
      label: `Counter ${name} as it is cast`,
      hint: 'If the spell is about to work, you are asked for your pool. Until you commit, nothing is paid.',
      command: { type: 'arylon/stepIn', caster, cast },
      unavailable: meansToCounter(state, caster, cast) ? 'You are ready to counter it.' : unavailable,
    }));
  const running = runningSpells(state)
    .filter(({ source, isSecret }) => source && source.id !== caster && !isSecret)
    .map(({ name, effects }) => ({
      label: `Counter ${name}`,
      command: { type: 'arylon/counter', caster, effect: effects[0]?.id },
      isInTheOpen: true,
      unavailable,
    }));
  const all = [...coming, ...running];
  return all.length > 0
    ? all
    : [{ label: 'Counterspell', command: { type: 'arylon/counter', caster }, unavailable: NOTHING }];
}

/** Against the running spell that the `effect` is part of. */
export const counter = procedure(z.object({ caster: id, effect: id.optional() }), (run, { caster, effect }) => {
  const names = { rivaleffect: effect ?? refuse(NOTHING) };
  return asked(run, {}, () => starting('Counterspell', [{ use: 'Counterspell' }], { actor: caster }, names));
});

/** Whether there is anything to counter is known only once the dice are placed, so this proposes them in that prompt. */
export const stepIn = instant(z.object({ caster: id, cast: id }), (table, { caster, cast }) => {
  const character = characterOf(table.state, caster);
  const isInTime = castsBeingPlaced(table.state).some((one) => one.cast === cast);
  bodyOf(table.state, caster).memory.counters = cast;
  log(table, 'result', say`${character} ${isInTime ? 'is ready' : 'is too late'} to counter the spell`);
});
