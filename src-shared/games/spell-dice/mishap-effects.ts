// Carrying out the identical-dice table.
import type { Id } from '../../base/schemas';
import { log } from '../../kernel/log';
import type { Run } from '../../kernel/run';
import type { Table } from '../../kernel/table';
import { announceMishap, conjure } from '../../mechanics/mishaps';
import { doesNothing, outcome } from '../../mechanics/outcomes';
import { say, series } from '../../model/line';
import { bodyOf, characterOf, isHidden, isInGame, stillHere } from '../../model/people';
import { addEffect, applyEffect, effectInWords, effectOf } from '../../table/effects';
import { spend } from '../../table/movements';
import { shift } from '../../table/order';
import { findPool, HEALTH } from '../../table/pools';
import { rewind } from '../../table/rewind';
import { spellResistanceOf } from './checks';
import { houseRulesOf } from './house-rules';
import { land, type Casting } from './landing';
import { linkMinds } from './mind-links';
import type { SideEffect } from './mishap-prompt';
import { POWER } from './pools';

/** Results that undo time come last, since nothing of this cast outlasts them. */
export const breaksTime = (result: SideEffect): boolean =>
  result.from === 'table' && (result.row.does === 'restartRound' || result.row.does === 'restartEncounter');

export function announceSideEffect(table: Table, casting: Casting, result: SideEffect): void {
  announceMishap(table, characterOf(table.state, casting.caster), result.name, say`${result.text}`);
}

/** Those that change the spell itself, by replacing its effect or making it last, are the cast's to apply. */
export function carryOut(run: Run, casting: Casting, result: SideEffect): void {
  if (result.from === 'gm') return void applyEffect(run, result.effect, result.inRange, { source: casting.caster });
  if (result.from === 'spell') {
    const { lands, outcome } = result.own;
    if (lands === 'scene') land(run, casting, outcome, { targets: [], object: '' });
    if (lands === 'nearby' && result.inRange.length > 0)
      land(run, casting, outcome, { targets: result.inRange, object: '' });
    return;
  }
  const { row } = result;
  const { caster } = casting;
  const caught = () => run.once('caught', (table) => pastResistance(table, casting, result));
  switch (row.does) {
    case 'afflictCaster':
      return void applyEffect(run, row.effect, [caster], { source: caster });
    case 'drainLife':
      return void run.once('drain', (table) => spend(table, caster, HEALTH, 1, { cause: 'Life drain' }));
    case 'slipInOrder':
      return run.once('slip', (table) => slipInOrder(table, caster));
    case 'restartRound':
    case 'restartEncounter':
      return run.once('rewind', (table) =>
        breakTime(table, casting, result, row.does === 'restartRound' ? 'round' : 'encounter'),
      );
    case 'splash':
      return splash(run, casting, caught());
    case 'linkMinds':
      return linkMinds(run, caster, caught());
    case 'confuse':
      return void applyEffect(run, CONFUSED, caught(), { source: caster, spell: casting.spell?.name });
    case 'disruptSpells':
      return run.once('disrupt', (table) => disrupt(table, caster, result.inRange));
    case 'animateObjects':
      return animateObjects(run, caster);
    case 'makePermanent':
      return run.once('for ever', (table) => makePermanent(table, result.inRange));
  }
}

const CONFUSED = { name: 'Confused', note: 'Muddled until the GM clears it.', tags: ['mindAffecting'] };

/** The total must reach each bystander's own Spell Resistance. */
function pastResistance(table: Table, { total }: Casting, { inRange }: SideEffect): Id[] {
  const bystanders = stillHere(table.state, inRange);
  const spared = bystanders.filter((one) => total < spellResistanceOf(table, one));
  if (spared.length > 0) log(table, 'result', say`Spell Resistance shields ${series(spared)}`);
  return bystanders.filter((one) => !spared.includes(one)).map(({ id }) => id);
}

/** Only places that the players can see are counted, or the length of the move would tell them of a hidden one. */
function slipInOrder(table: Table, casterId: Id): void {
  const { state } = table;
  const { encounter } = state.world;
  if (!encounter?.places[casterId]) return;
  const caster = characterOf(state, casterId);
  const slots = [...Map.groupBy(encounter.order, (id) => bodyOf(state, id).group ?? id).values()];
  const from = slots.findIndex((slot) => slot.includes(casterId));
  const counted = slots.flatMap((slot, at) => (isHidden(caster) || !stillHere(state, slot).every(isHidden) ? at : []));
  const [earlier, later] = [counted.filter((at) => at < from), counted.filter((at) => at > from)];
  const to = later.slice(0, 2).at(-1) ?? earlier.slice(-2)[0];
  if (to === undefined) return;
  shift(state, casterId, to - from);
  log(table, 'result', say`${caster} now acts ${to > from ? 'later' : 'earlier'} in the order`);
}

function breakTime(table: Table, casting: Casting, result: SideEffect, reach: 'round' | 'encounter'): void {
  if (!table.state.world.encounter) return announceSideEffect(table, casting, result);
  const caster = characterOf(table.state, casting.caster);
  rewind(table, reach, () => announceMishap(table, caster, result.name, say`${result.text}`));
  const staysSpent = houseRulesOf(table).powerAfterRewind === 'staysSpent' && casting.powerPaid > 0;
  if (staysSpent && isInGame(table.state, caster.id) && findPool(table, caster.id, POWER))
    spend(table, caster.id, POWER, casting.powerPaid, { cause: 'the cast that broke time' });
}

function splash(run: Run, casting: Casting, caught: Id[]): void {
  if (caught.length === 0) return;
  const partial = casting.spell?.partial;
  const residue = outcome.parse({
    effects: [
      {
        name: 'Magical residue',
        note: 'A trace of the spell clings, as the GM describes.',
        duration: 'until end of encounter',
      },
    ],
  });
  land(run, casting, partial && !doesNothing(partial) ? partial : residue, { targets: caught, object: '' });
}

function disrupt(table: Table, caster: Id, effects: Id[]): void {
  const { state } = table;
  const secret = isHidden(characterOf(state, caster));
  const disruption = addEffect(
    table,
    { name: 'Spells disrupted', duration: '1 round' },
    { bearer: null, source: caster, secret },
  );
  for (const id of effects.filter((one) => one in state.world.effects)) {
    effectOf(state, id).suppressors.push(disruption.id);
    log(table, 'effect', say`${effectInWords(state, effectOf(state, id))} is suppressed`);
  }
}

function makePermanent(table: Table, effects: Id[]): void {
  for (const effect of effects.flatMap((id) => table.state.world.effects[id] ?? [])) {
    effect.ends = { kind: 'removed' };
    log(table, 'effect', say`${effectInWords(table.state, effect)} is now permanent`);
  }
}

function animateObjects(run: Run, caster: Id): void {
  const { total } = run.roll('objects', {
    label: say`${characterOf(run.state, caster)} wakes objects`,
    dice: '1d6',
    by: caster,
  });
  const objects = { name: 'Animated object', notes: 'Attacks whoever is nearest.', isSeen: true };
  run.once('animate', (table) => conjure(table, total, objects));
}
