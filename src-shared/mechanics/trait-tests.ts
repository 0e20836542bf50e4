// What a game's `test` can be asked for, and the test that ends an effect.
import { z } from 'zod';
import { isFields, shortText, whole, type JsonObject } from '../base/schemas';
import { nameKey } from '../dice/formula';
import type { NamedStep } from '../kernel/scene';
import type { GameSystem, Trait } from '../kernel/system';
import type { Game } from '../kernel/table';
import type { Character } from '../model/character';
import type { Steps, Trigger } from '../model/steps';
import { lookUp, ruleNamed } from './rulebook';
import { VERDICT } from './check-outcomes';

export const testsOf = (game: Game, character: Character): Trait[] =>
  game.system.traits(game, character).filter(({ testable }) => testable !== false);

export const testOf = (game: Game, character: Character, key: string): Trait | undefined =>
  testsOf(game, character).find((trait) => nameKey(trait.key) === nameKey(key));

/** Those that all of them have. */
export const sharedTestsOf = (game: Game, [first, ...others]: readonly Character[]): Trait[] =>
  first ? testsOf(game, first).filter(({ key }) => others.every((other) => testOf(game, other, key))) : [];

function checksIn(value: unknown): string[] {
  const inner = Array.isArray(value) || isFields(value) ? Object.values(value).flatMap(checksIn) : [];
  return isFields(value) && typeof value.check === 'string' ? [value.check, ...inner] : inner;
}

/** The checks that the game's `test` chooses among, by the name `kind`. */
export const kindsOfTest = ({ rules }: GameSystem): string[] => [
  ...new Set(checksIn(lookUp(rules.actions, 'test')?.do)),
];

export const save = z.object({
  /** With none, it is a plain d20. */
  trait: shortText.default(''),
  check: shortText.default(''),
  difficulty: whole().optional(),
});
export type Save = z.infer<typeof save>;

/** For an effect that its bearer may throw off as each of their turns ends. */
export const triggerFor = (data: Save): Trigger => ({ on: 'turn end', do: [{ step: 'save', data }] });

export const isSave = ({ do: [first] }: Trigger): boolean => !!first && 'step' in first && first.step === 'save';

const PLAIN_SAVE: Steps = [
  { check: 'plain save', against: 'difficulty', title: '{actor}: {action}', label: '{actor} rolls to save' },
];

/** The bearer makes the game's own test. Where no check of it gives a verdict, the GM does. */
export const trySave: NamedStep = (scene, input) => {
  const { trait: key, check, difficulty } = save.parse(input);
  const { actor } = scene;
  const trait = testOf(scene, actor, key);
  const test = trait ? ruleNamed(scene.system, 'actions', 'test').do : PLAIN_SAVE;
  const names: JsonObject = { tested: trait?.key ?? '', kind: check, difficulty: difficulty ?? (trait ? 0 : 10) };
  // Not locals, since the test's own steps may bind them afresh.
  scene.bind({ ...names, [VERDICT]: 'awaited' });
  const asked = { choose: 'passed', label: 'It is passed', title: '{actor}: {action}' };
  const ending = {
    if: `${VERDICT} = 'awaited'`,
    then: [asked, { remove: 'this', if: 'passed' }],
    else: [{ remove: 'this', if: `${VERDICT} = 'passed'` }],
  };
  return [{ steps: [...test, ending], locals: { targets: [actor.id] } }];
};
