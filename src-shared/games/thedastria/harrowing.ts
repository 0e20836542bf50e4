// The test that a Harrowing calls for every two minutes, and the abomination that a failure makes.
import { original } from 'immer';
import { z } from 'zod';
import { refuse } from '../../base/refusal';
import { checked, id, type Id } from '../../base/schemas';
import { insist, log } from '../../kernel/log';
import { instant, procedure } from '../../kernel/procedure';
import type { Run } from '../../kernel/run';
import type { Game, Table } from '../../kernel/table';
import { announceMishap } from '../../mechanics/mishaps';
import type { World } from '../../model/campaign';
import { side, type Character } from '../../model/character';
import { spanInWords } from '../../model/durations';
import { say } from '../../model/line';
import { characterOf } from '../../model/people';
import { addEffect, effectOf, endEffect } from '../../table/effects';
import { effectsOn } from '../../table/modifiers';
import { askAttribute, difficultyOf, knowledgeTest, rememberAttribute, requestFor } from './checks';
import { HARROWING_DIFFICULTY, HARROWING_TEST } from './mishaps';
import { testOdds } from './odds';
import { KNOWLEDGES, sheetOf } from './sheet';

const RELEASE = 'thedastria/release';

const onBearer = z.object({ effect: id, bearer: id });

const isPossessed = ({ state }: Game, mage: Character) =>
  effectsOn(state, mage.id).some(({ buttons }) => buttons.some(({ command }) => command.type === RELEASE));

export const harrowing = procedure(onBearer, (run, input) => {
  const mage = characterOf(run.state, input.bearer);
  // Recorded, because the last test falls due at the very moment that the trance ends.
  const elapsed = run.once('elapsed', ({ state }) => state.world.clock - effectOf(state, input.effect).began);

  const title = `Harrowing: ${mage.name}, ${spanInWords(elapsed)} into the Fade`;
  const { difficulty, mind, rolled } = run.ask('test', title, (form) => {
    form.note('A demon tries to take hold. One failure makes an abomination.');
    const { knowledges } = sheetOf(mage);
    const options = (['faith', 'selfDiscipline'] as const).map((value) => ({
      value,
      label: KNOWLEDGES[value],
      hint: knowledges[value] ? `d${knowledges[value]}` : 'Mind alone',
    }));
    const better = (knowledges.faith ?? 0) > (knowledges.selfDiscipline ?? 0) ? 'faith' : 'selfDiscipline';
    const knowledge = form.choice('knowledge', better, { label: 'Resists with', options });
    const mind = askAttribute(form, mage, 'mind');
    const difficulty = form.adjustable('difficulty', difficultyOf(run, 'for a Harrowing', HARROWING_DIFFICULTY, true));
    const test = knowledgeTest(run, mage, knowledge, mind);
    form.roll('roll', requestFor(test, say`${mage} tests ${KNOWLEDGES[knowledge]} in the Fade`, mage.id));
    form.odds(() => testOdds(test, difficulty));
    return { difficulty, mind };
  });

  const passes = rolled('roll').total >= difficulty;
  run.once('verdict', (table) => {
    rememberAttribute(table, mage, mind);
    log(table, 'result', say`${mage} ${passes ? 'holds the demon off' : 'falters before the demon'}`);
  });
  if (!passes) possess(run, mage, input.effect);
  return `${mage.name}’s Harrowing`;
});

const FATES = [
  { value: 'abomination', label: 'Becomes an abomination' },
  { value: 'spared', label: 'Is spared this time' },
] as const;

function possess(run: Run, mage: Character, trance: Id): void {
  const { fate } = run.ask('fate', `The demon has ${mage.name}`, (form) => {
    const fate = form.choice('fate', 'abomination', { label: 'Result', options: FATES });
    form.note(
      fate === 'spared' ? 'The trance goes on.' : `The trance ends, and ${mage.name} is yours to play, as a foe.`,
    );
    form.submitAs(fate === 'spared' ? 'Spare them' : 'Let it happen');
    return { fate };
  });
  run.once('possess', (table) => {
    if (fate === 'spared') return;
    endEffect(table, trance, 'silently');
    if (isPossessed(table, mage)) return;
    announceMishap(
      table,
      mage,
      'Abomination',
      say`A demon wakes in the mage’s body, and the character passes to the GM.`,
    );
    addEffect(
      table,
      { name: 'Abomination', note: 'Possessed, and played by the GM.' },
      {
        bearer: mage.id,
        silent: true,
        data: { side: mage.side, realDice: mage.realDice },
        buttons: [{ label: 'Drive the demon out', command: { type: RELEASE } }],
      },
    );
    Object.assign(characterOf(table.state, mage.id), { side: 'foe', realDice: false });
  });
}

/** For the GM whose story finds a way back. */
export const release = instant(onBearer, (table, input) => {
  const { data, bearer } = effectOf(table.state, input.effect);
  const mage = characterOf(table.state, bearer ?? refuse('Nobody is possessed.'));
  Object.assign(mage, checked(z.object({ side, realDice: z.boolean() }), data));
  endEffect(table, input.effect, 'silently');
  log(table, 'result', say`The demon is driven out of ${mage}`);
});

const hasTestWaiting = ({ procedures }: World) =>
  Object.values(procedures).some(({ command }) => command.type === HARROWING_TEST);

export const whyClockStops = ({ state }: Game): string | null =>
  hasTestWaiting(state.world) ? 'The clock has stopped for a Harrowing. Roll its test first.' : null;

/** A wait pauses at any prompt by itself, but a fight does not: so no round may pass over a test left waiting. */
export function holdTheRound(table: Table): void {
  const { world } = original(table.state) ?? table.state;
  if (world.encounter && hasTestWaiting(world))
    insist(table, 'The clock has stopped for a Harrowing. Roll its test before the round ends.');
}
