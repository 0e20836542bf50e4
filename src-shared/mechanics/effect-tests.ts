// The test that an effect's tick calls for, as a check of its bearer's.
import { z } from 'zod';
import { attempt, refuse } from '../base/refusal';
import { id, type Id, type JsonObject } from '../base/schemas';
import { namesIn } from '../dice/formula';
import { remembered } from '../dice/remembered';
import { DEFAULTS } from '../kernel/form';
import { procedure } from '../kernel/procedure';
import type { Scene } from '../kernel/scene';
import type { Game, RepeatedTest, Table } from '../kernel/table';
import type { Character } from '../model/character';
import type { Effect } from '../model/effect';
import type { Tick } from '../model/effect-design';
import { characterOf } from '../model/people';
import type { Progress } from '../model/progress';
import type { StepOf, Steps } from '../model/steps';
import { effectInWords, effectOf } from '../table/effects';
import { effectsOn } from '../table/modifiers';
import { tickDice } from '../table/upkeep';
import { diceToThrow } from './check-draws';
import { prepare } from './check-lines';
import { IN_SECRET, modifiersFor } from './check-modifiers';
import { isPass } from './check-outcomes';
import { planOf } from './check-plan';
import { isNamedBy, type Subject } from './modifiers';
import { play, sceneAt } from './play';
import { lookUp } from './rulebook';
import { triggersOf } from './triggers';
import { verdictOn } from './verdicts';

const CHECK = 'plain test';

/** Equal steps are the same object, by which their plan is kept. */
const stepFrom = remembered((json) => JSON.parse(json) as StepOf<'check'>);

/** With no difficulty it is only rolled, and the GM reads the total. */
function checkFor(game: Game, { bearer }: Effect, tick: Tick): StepOf<'check'> {
  const rolled = { check: CHECK, dice: tickDice(game, tick, bearer), label: '{action}' };
  const judged = tick.difficulty !== null && {
    against: tick.difficulty,
    editable: true,
    says: { Success: '{action}: the test is passed', Failure: '{action}: the test is failed' },
    ...(tick.endsOnPass && { then: { Success: [{ remove: 'this' }] } }),
  };
  return stepFrom(JSON.stringify({ ...rolled, ...judged }));
}

function namesFor({ state }: Game, effect: Effect): JsonObject {
  const { id, bearer, source, note } = effect;
  const action = { ...effectInWords(state, effect) };
  return { action, actor: bearer, targets: [], this: id, source, text: note, [IN_SECRET]: action.players === null };
}

function testing(game: Game, effect: Effect): Progress {
  const { tick } = effect;
  const check = tick && attempt(() => checkFor(game, effect, tick));
  if (check?.ok === false) refuse(`${effectInWords(game.state, effect).gm} cannot tick. ${check.reason}`);
  const steps: Steps = check ? [{ ask: 'Test: {action}' }, { note: '{text}' }, check.value] : [];
  return { blocks: [{ steps }], names: namesFor(game, effect) };
}

const anyTest = procedure(z.object({ effect: id, bearer: id }), (run, input) => {
  // The prompt lapses if its bearer leaves, though not if the effect runs out while its last test waits.
  characterOf(run.state, input.bearer);
  play(run, (table) => testing(table, effectOf(table.state, input.effect)));
});

/** A secret effect's test is secret in all that it sets off. */
export const effectTest: typeof anyTest = {
  ...anyTest,
  isSecret: ({ effect }, { secretEffects }) => typeof effect === 'string' && effect in secretEffects,
};

const hasTriggers = (game: Game, roller: Character, subject: Subject) =>
  triggersOf(game, roller, 'check').some(
    ({ trigger }) => !trigger.aimed && isNamedBy(subject, trigger.check ?? 'check'),
  );

/** Whether a modifier may come to differ from one test to the next, as another tick moves a pool that it reads. */
function mayDrift(scene: Scene, roller: Character, subject: Subject): boolean {
  if (effectsOn(scene.state, roller.id).every(({ tick }) => !tick || tick.does === 'test')) return false;
  const { applying, passedOver } = modifiersFor(scene, subject, roller, undefined);
  const formulas = [
    ...applying.flatMap(({ modifier }) => [modifier.if, modifier.add, modifier.dice]),
    ...passedOver.map(({ unmet }) => unmet),
  ];
  return formulas.some((formula) => namesIn(formula ?? 0).some(([head]) => head !== 'rules'));
}

/** The same check with its defaults, for a long wait to throw many times. Null if each has to be played. */
export function repeatedTest(table: Table, effect: Effect, tick: Tick, bearer: Id): RepeatedTest | null {
  // A game's own may have steps under its outcomes.
  if (lookUp(table.system.rules.checks, CHECK)) return null;
  const roller = characterOf(table.state, bearer);
  const scene = sceneAt(table, namesFor(table, effect));
  const plan = planOf(table.system, checkFor(table, effect, tick));
  const terms = { plan, oneOff: [], switched: undefined };
  const pairing = { roller, opponent: undefined, about: undefined };
  const line = prepare(scene, terms, pairing, DEFAULTS, tick.difficulty, undefined);
  const { trial, result, subject } = line;
  if (line.spends.length > 0 || hasTriggers(table, roller, subject) || mayDrift(line.own, roller, subject)) return null;
  const { dice } = diceToThrow(line);
  return {
    dice,
    kind: JSON.stringify([tick.difficulty, result, trial.turns]),
    passes(roll) {
      const outcome = result ?? verdictOn(trial, roll).outcome;
      return outcome !== null && isPass(plan.design, outcome);
    },
  };
}
