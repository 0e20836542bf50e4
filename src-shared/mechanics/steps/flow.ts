// The steps that choose which others run, and those that only speak.
import { LIMITS } from '../../base/limits';
import { refuse } from '../../base/refusal';
import type { JsonObject } from '../../base/schemas';
import { grouped } from '../../base/words';
import { holds, numberOf, termOf, valueOf } from '../../dice/evaluate';
import { isRandom } from '../../dice/expression';
import type { Expression } from '../../dice/fields';
import { nameKey, namesIn } from '../../dice/formula';
import { remembered } from '../../dice/remembered';
import { log } from '../../kernel/log';
import type { Scene, Sequel } from '../../kernel/scene';
import type { Character } from '../../model/character';
import { secretly } from '../../model/line';
import { stillHere } from '../../model/people';
import type { Block } from '../../model/progress';
import type { StepOf, Steps } from '../../model/steps';
import { ownActionsOf, ruleNamed } from '../rulebook';
import { isActorHidden, keyed } from '../scene';
import { askForStats, lacksAny } from '../sheets';

const blockOf = (steps: Steps | undefined, locals?: JsonObject): Block[] => (steps ? [{ steps, locals }] : []);

export function valuesOf(scene: Scene, formulas?: Record<string, Expression>): JsonObject {
  const values: JsonObject = {};
  for (const name in formulas) values[name] = valueOf(formulas[name] ?? 0, scene.scope);
  return values;
}

const asName = remembered((text) => (/^[\p{L}_]+(\.[\p{L}_]+)*$/u.test(text) ? text.split('.').map(nameKey) : []));

/** Text as it stands, unless it is a name of the action's that holds some: `spell.duration`. */
export function heldBy(text: string, scene: Scene): string {
  const name = asName(text);
  const value = name[0] !== undefined && scene.recall(name[0]) !== undefined && scene.scope(name);
  return typeof value === 'string' ? value : text;
}

/** Goes on with an amount, which is rolled first if it has dice. */
export function withAmount(
  scene: Scene,
  key: string,
  formula: Expression,
  label: string,
  next: (amount: number) => Block[] | undefined,
): Sequel {
  const term = termOf(formula, scene.scope);
  if (!isRandom(term)) return next(term.kind === 'number' ? term.value : Math.floor(numberOf(formula, scene.scope)));
  return {
    draws: [scene.amount(key, term, () => scene.caption(label))],
    next: ([amount]: number[]) => next(amount ?? 0),
  };
}

export const branch = (step: StepOf<'if'>, scene: Scene): Sequel =>
  blockOf(holds(step.if, scene.scope) ? step.then : step.else);

/** Known to steps that run for each target apart. No formula can spell it. */
export const ONE_BY_ONE = '#each';

export function each({ each: who, acts, order, do: steps }: StepOf<'each'>, scene: Scene): Sequel {
  const people = scene.people(who);
  const rankOf = ({ id }: Character) => numberOf(order ?? 0, scene.with({ targets: [id] }).scope);
  const inOrder = order === undefined ? people : people.toSorted((a, b) => rankOf(a) - rankOf(b));
  return inOrder.flatMap(({ id }) => blockOf(steps, acts ? { actor: id } : { targets: [id], [ONE_BY_ONE]: true }));
}

export function among(step: StepOf<'among'>, scene: Scene): Sequel {
  const { stage } = scene;
  const people = scene.people(step.among);
  const stats = namesIn(step.where).flatMap(([head, stat]) => (head === 'target' && stat ? stat : []));
  const included = step.including === undefined ? [] : scene.people(step.including).map(({ id }) => id);
  const statsOf = ({ id }: Character) => (included.includes(id) ? [] : stats);
  const isAsking = people.some((one) => lacksAny(scene, one, statsOf(one)));
  const form = isAsking ? stage.ask(() => scene.line(step.title ?? '{action}').gm, !step.joins) : stage.form;

  const asked = people.map((one) => askForStats(scene, form.row(one.id, one.name), one, statsOf(one)));
  const fits = (one: Character) =>
    included.includes(one.id) || holds(step.where, scene.with({ targets: [one.id] }, one).scope);
  const sorted = Map.groupBy(asked, ({ character }) => fits(character));
  for (const { character, learned } of asked) if (learned) stage.learn(character, learned);

  return [false, true].flatMap((isIn) => {
    const targets = sorted.get(isIn)?.map(({ character }) => character.id);
    return targets ? blockOf(isIn ? step.do : step.else, { targets }) : [];
  });
}

export function repeat({ repeat: times, do: steps }: StepOf<'repeat'>, scene: Scene): Sequel {
  return withAmount(scene, 'times', times, 'How many times for {action}', (count) => {
    if (count > LIMITS.steps) refuse(`A step can repeat at most ${grouped(LIMITS.steps)} times.`);
    return Array.from({ length: Math.max(0, count) }, (_, at) => ({ steps, locals: { time: at + 1 } }));
  });
}

export function use(step: StepOf<'use'>, scene: Scene): Sequel {
  const own = ownActionsOf(scene, scene.actorIfAny) ?? {};
  const name = Object.keys(own).find((one) => nameKey(one) === nameKey(step.use));
  const action = (name === undefined ? undefined : own[name]) ?? ruleNamed(scene.system, 'actions', step.use);
  return blockOf(action.do, step.with && keyed(valuesOf(scene, step.with)));
}

export const attempt = (step: StepOf<'try'>): Sequel => [{ steps: step.try, cancelled: step.cancelled ?? [] }];

export function roll(step: StepOf<'roll'>, scene: Scene): Sequel {
  const term = termOf(step.roll, scene.scope);
  const next = ([total]: number[]) => void scene.bind({ [step.as]: total ?? 0 });
  if (term.kind === 'number') return next([numberOf(step.roll, scene.scope)]);
  const by = scene.people(step.who ?? 'actor')[0]?.id ?? null;
  const words = step.label ?? (by ? '{who} rolls for {action}' : '{action}');
  const label = () => secretly(scene.with({ who: by }).caption(words), holds(step.secret ?? false, scene.scope));
  return { draws: [scene.amount(step.as, term, label, by)], next };
}

export function say(step: StepOf<'say'>, scene: Scene): undefined {
  scene.stage.change((table) => {
    const isSecret = isActorHidden(scene) || holds(step.secret ?? false, scene.scope);
    log(table, 'result', secretly(scene.caption(step.say), isSecret));
  });
}

export function odds({ odds: label, of = true, tone = 'plain' }: StepOf<'odds'>, scene: Scene): undefined {
  const { foresight } = scene.stage;
  if (!foresight) return;
  if (!label.includes('{target'))
    return void foresight.mark({ label: scene.line(label).gm, tone }, holds(of, scene.scope));
  for (const { id } of foresight.inView(stillHere(scene.state, scene.targets))) {
    const own = scene.targets.length === 1 ? scene : scene.with({ targets: [id] });
    foresight.mark({ label: own.line(label).gm, tone, about: id }, holds(of, own.scope));
  }
}
