// Getting raw magic, to hold or to store. Both roll at TN 6, cost Pa, and count against the day's allowance.
import { z } from 'zod';
import { addUp } from '../../base/breakdown';
import { refuse } from '../../base/refusal';
import { id } from '../../base/schemas';
import { plural } from '../../base/words';
import type { Form } from '../../kernel/form';
import { log } from '../../kernel/log';
import { procedure } from '../../kernel/procedure';
import type { Run } from '../../kernel/run';
import type { Game, Table } from '../../kernel/table';
import type { Character } from '../../model/character';
import { say } from '../../model/line';
import { characterOf, hasSecretStatistics } from '../../model/people';
import { addEffect } from '../../table/effects';
import { spend } from '../../table/movements';
import { findPool } from '../../table/pools';
import { askAttempt, askPrice, insistFirst, settleAttempt } from './attempts';
import { bestSkill, chooseSkill } from './checks';
import { itemInWords, itemsOf, logBelongings, MOST_POINTS, updateItem } from './items';
import { rawMagicFrom, rawMagicOdds } from './odds';
import { whyNoMagic } from './pa';
import { ALLOWANCE, dailyAllowance } from './pools';
import { holdRawMagic } from './raw-magic';
import { sheetOf } from './sheet';

const RAW_MAGIC_TN = 6;

const allowanceLeft = (game: Game, caster: Character): number =>
  findPool(game, caster.id, ALLOWANCE)?.value ?? dailyAllowance(sheetOf(caster)).total;

export const whyNoRawMagic = (game: Game, caster: Character, skill = bestSkill(caster)): string | null =>
  whyNoMagic(game, caster, skill) ??
  (allowanceLeft(game, caster) === 0 ? `${caster.name} has had all of today’s raw magic.` : null);

const titleOf = ({ name }: Character, verb: string) => `${name} ${verb}s raw magic`;

/** Gives the points gained, with whatever `askFirst` asked. */
function rollForRawMagic<T>(run: Run, caster: Character, verb: 'summon' | 'store', askFirst: (form: Form) => T) {
  const unlessOverruled = insistFirst(run, () => whyNoRawMagic(run, caster));
  const { answer, attempt, limit, rolled } = run.ask('roll', titleOf(caster, verb), (form) => {
    const answer = askFirst(form);
    const skill = chooseSkill(form, caster);
    form.object(unlessOverruled(whyNoRawMagic(run, caster, skill)));
    const price = askPrice(form, [{ label: 'for raw magic', amount: RAW_MAGIC_TN }]);
    // With none left, the GM has overruled the allowance to get here.
    const left = allowanceLeft(run, caster);
    const most =
      left > 0 ? addUp('Most points', [{ label: 'left today', amount: left }]) : dailyAllowance(sheetOf(caster));
    const limit = form.adjustable('limit', most, { max: MOST_POINTS });
    const attempt = askAttempt(form, run, caster, { ...price, skill, purpose: `to ${verb} raw magic` }, false);
    form.odds(() => rawMagicOdds(attempt, limit));
    return { answer, attempt, limit };
  });
  const points = run.once('pay', (table) => {
    const { total } = rolled('dice');
    const points = rawMagicFrom(attempt.tn, limit, total);
    settleAttempt(table, caster, attempt, total);
    if (points > 0 && findPool(table, caster.id, ALLOWANCE)) spend(table, caster.id, ALLOWANCE, points);
    return points;
  });
  return { answer, points };
}

const pointsInWords = (points: number) => (points > 0 ? `${plural(points, 'point')} of raw magic` : 'no raw magic');

function spendTheRound(table: Table, { id }: Character): void {
  if (!table.state.world.encounter?.places[id]) return;
  addEffect(
    table,
    {
      name: 'Summoning',
      note: 'It takes the whole round.',
      duration: 'until start of their next turn',
      tags: ['cannotCast'],
    },
    { bearer: id, source: id, silent: true },
  );
}

export const summon = procedure(z.object({ caster: id }), (run, input) => {
  const caster = characterOf(run.state, input.caster);
  const { points } = rollForRawMagic(run, caster, 'summon', (form) => form.submitAs('Summon'));
  run.once('hold', (table) => {
    const gm = pointsInWords(points);
    const amount = { gm, players: hasSecretStatistics(table.state, caster) ? 'raw magic' : gm };
    log(table, 'result', say`${caster} summons ${amount}`);
    spendTheRound(table, caster);
    if (points > 0) holdRawMagic(table, caster, points);
  });
  return titleOf(caster, 'summon');
});

export const store = procedure(z.object({ caster: id, item: id.optional() }), (run, input) => {
  const caster = characterOf(run.state, input.caster);
  const vessels = itemsOf(run.state, caster).filter(({ kind }) => kind === 'vessel');
  const proposed =
    vessels.find(({ id }) => id === input.item) ??
    vessels.find(({ points }) => points === 0) ??
    vessels[0] ??
    refuse(`${caster.name} has no purified item to store raw magic in.`);

  const { answer: vessel, points } = rollForRawMagic(run, caster, 'store', (form) => {
    const options = vessels.map((one) => ({
      value: one.id,
      label: one.name,
      hint: itemInWords(run.state, caster, one),
    }));
    const chosen = form.choice('item', proposed.id, { label: 'In', options });
    form.submitAs('Store');
    return vessels.find(({ id }) => id === chosen) ?? proposed;
  });
  run.once('store', (table) => {
    updateItem(table, caster, { ...vessel, points: vessel.points + points });
    logBelongings(table, caster, `stores ${pointsInWords(points)} in ${vessel.name}`);
  });
  return titleOf(caster, 'store');
});
