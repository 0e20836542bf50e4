// One roller's line of a check, made ready to throw: their stats, their modifiers and their dice.
import { refuse } from '../base/refusal';
import type { JsonObject } from '../base/schemas';
import { capitalized } from '../base/words';
import { nameKey, namesIn, type Name } from '../dice/formula';
import type { Form } from '../kernel/form';
import type { Draw, Scene } from '../kernel/scene';
import { diceFor, type Adjustment } from './check-dice';
import { askModifiers, modifiersFor } from './check-modifiers';
import { outcomeCalled } from './check-outcomes';
import type { Pairing } from './check-pairings';
import type { CheckPlan } from './check-plan';
import { askTrait, nameOfTrait } from './check-traits';
import { subjectOf } from './modifiers';
import { OUT_OF_CONTEXT } from './scene';
import { askForStats } from './sheets';
import { statOf } from './stats';
import type { Trial, Verdict } from './verdicts';

/** What all the lines of a check's grid have in common. */
interface Terms {
  plan: CheckPlan;
  oneOff: readonly Adjustment[];
  /** The modifiers that an earlier prompt has ticked or unticked. */
  switched: readonly string[] | undefined;
}

export function prepare(
  scene: Scene,
  { plan, oneOff, switched }: Terms,
  pairing: Pairing,
  form: Form,
  against: number | null,
  row: Draw<Verdict>['row'],
) {
  const { step, design } = plan;
  const { roller, opponent } = pairing;
  const given = askTrait(scene, plan, roller, form);
  const trait = typeof given === 'string' ? given : undefined;
  const stats = statsIn(scene, plan.names, trait ? [trait] : []);
  const { character, learned } = askForStats(scene, form, roller, stats);

  const traitValue =
    trait &&
    (scene.system.bonusIn?.(scene, character, trait, design.name) ??
      statOf(scene, character, [nameKey(trait)]) ??
      refuse(
        scene.recall(OUT_OF_CONTEXT)
          ? 'This result needs the action that leads to it. Pick another.'
          : `${roller.name} has no ${trait}.`,
      ));
  const locals: JsonObject = { who: roller.id };
  if (trait) {
    locals.trait = traitValue;
    locals.traitname = nameOfTrait(scene, character, trait);
    // A skill can be tested with another stat's dice, and is then still what is tested.
    locals.tested = scene.recall('tested') || nameKey(trait);
  } else if (typeof given === 'number')
    Object.assign(locals, { trait: given, traitname: capitalized(step.with ?? '') });
  const told = scene.with(locals, character);
  const own = told.with({ actor: roller.id, targets: opponent ? [opponent.id] : [] });

  const ofWeapon = plan.takesWeaponTags ? (scene.scope(WEAPON_TAGS) as string[] | null | undefined) : undefined;
  const subject = subjectOf(ofWeapon ? plan.words.concat(ofWeapon) : plan.words, stats);
  const chosen = askModifiers(form, modifiersFor(own, subject, character, opponent, step.modifiers), switched);
  const adjustments = oneOff.length > 0 ? [...chosen.adjustments, ...oneOff] : chosen.adjustments;
  const dice = diceFor(design, step, adjustments, (joined) => own.with({ joined }).scope);
  const trial: Trial = {
    plan,
    dice,
    against,
    widened: 0,
    turns: {},
    scope: own.scope,
    isWorded: !scene.stage.isUnwatched,
  };

  const called = (name: string | undefined) => outcomeCalled(plan.outcomes, name)?.name;
  let result: string | undefined;
  for (const { modifier } of adjustments) {
    if (modifier.assumed) scene.stage.foresight?.assume(modifier.assumed);
    if (modifier.result) result ??= called(modifier.result);
    trial.widened += modifier.widen ?? 0;
    for (const from in modifier.turns)
      trial.turns[nameKey(from)] = called(modifier.turns[from]) ?? called(from) ?? from;
  }
  if (result) form.note(`${result}, with no roll.`);
  return {
    pairing,
    row,
    subject,
    scene: told,
    trial,
    result,
    learned,
    spends: chosen.spends,
    trait,
    adjustments,
    stats,
    own,
  };
}

const WEAPON_TAGS = ['weapon', 'tags'];

/** Adds the bare names, and those in any formula that is given as text, as a weapon's roll to hit is. */
function statsIn(scene: Scene, names: readonly Name[], found: string[], depth = 0): string[] {
  for (const name of names) {
    const head = name[0] ?? '';
    if (scene.recall(head) !== undefined) {
      const value = depth === 0 && scene.scope(name);
      if (typeof value === 'string' && value) statsIn(scene, namesIn(value), found, 1);
    } else if (name.length === 1 && head !== 'trait') found.push(head);
  }
  return found;
}

export type Prepared = ReturnType<typeof prepare>;
