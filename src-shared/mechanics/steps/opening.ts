// The named steps with which most actions begin: whether the actor is able, the spell, the targets, and the log's line.
import { refuse } from '../../base/refusal';
import type { Id, JsonObject } from '../../base/schemas';
import { plural } from '../../base/words';
import { record } from '../../kernel/log';
import type { NamedStep } from '../../kernel/scene';
import { stillHere } from '../../model/people';
import type { Aim, StepOf } from '../../model/steps';
import { whyCannotAct, whyCannotCast, type Spell } from '../casts';
import { modifiersFor } from '../check-modifiers';
import { isWastedOn } from '../futility';
import { subjectOf } from '../modifiers';
import { stepsOfOutcome, type Outcome } from '../outcomes';
import { actionName } from '../scene';
import { aimAt, checkAim } from '../targets';
import { asGifted } from './uses';

/** With `tags`, which a modifier may forbid. */
export const able: NamedStep = (scene, { tags = [] }) => {
  const { actor, stage } = scene;
  const words = ['action', ...(tags as string[])];
  stage.forbid(words.includes('cast') ? whyCannotCast(scene, actor) : whyCannotAct(scene, actor));
  modifiersFor(scene, subjectOf(words), actor, undefined);
  return undefined;
};

/**
 * Picks one of `spells`, which the command `cast` provides, and binds it as `spell`. It proposes the one asked for, or
 * else the first whose `cost`, if the game gives each one, the actor can pay from the `pool`.
 */
export const spell: NamedStep = (scene, input) => {
  const { actor, stage } = scene;
  const spells = (scene.recall('spells') ?? []) as Spell<JsonObject>[];
  const wanted = scene.recall('wanted') as { spell?: Id; improvised?: string } | undefined;
  if (wanted?.improvised) refuse(`There is no spell called “${wanted.improvised}”.`);
  const suits = (one: Spell<JsonObject>) => scene.system.isSpellReady?.(scene, actor, one) ?? true;
  const proposed =
    spells.find(({ id }) => id === wanted?.spell) ??
    spells.find(suits) ??
    spells[0] ??
    refuse(`${actor.name} knows no spells. Add some on the sheet.`);

  const form = stage.ask(() => scene.line((input.title as string | undefined) ?? '{actor} casts').gm, true);
  const hint = (one: Spell<JsonObject>) =>
    scene.system.spellHint?.(actor, one) ?? scene.system.spellSummary(asGifted(scene, actor, one.name, one));
  const options = form.isShown ? spells.map((one) => ({ value: one.id, label: one.name, hint: hint(one) })) : [];
  const id = form.choice('spell', proposed.id, { label: 'Spell', by: actor.id, options });
  const chosen = spells.find((one) => one.id === id) ?? proposed;
  form.submitAs('Cast');

  if (!actor.spells.includes(chosen.id)) stage.forbid(`${actor.name} does not know ${chosen.name}.`);
  scene.bind({ spell: chosen, action: chosen.name, spells: [] });
  return undefined;
};

/** With `aim`, and `most` targets, or null for any number. The action's `targets` and `object`, if any, are proposed. */
export const aim: NamedStep = (scene, input) => {
  const { actor, stage, state } = scene;
  const { aim = 'foe', most = null } = input as { aim?: Aim; most?: number | null };
  const form = stage.ask(() => scene.line('{actor}: {action}').gm);
  const wanted = {
    // A cast that was asked for with an empty list of targets is not offered one.
    targets: scene.targets.length > 0 || scene.scope(['wanted', 'nobody']) ? [...scene.targets] : undefined,
    object: (scene.recall('object') ?? '') as string,
  };
  const aiming = aimAt(form, state, actor, aim, wanted, most, (one) => isWastedOn(scene, one));
  if (most !== null && aiming.targets.length > most)
    form.object(`${actionName(scene).gm} takes ${plural(most, 'target')}, not ${aiming.targets.length}.`);
  // A modifier may forbid them to aim at someone.
  if (aim === 'foe' && !stage.foresight && !stage.isUnwatched)
    for (const target of stillHere(state, aiming.targets)) modifiersFor(scene, subjectOf(['targeting']), actor, target);
  scene.bind({ ...aiming, aim });
  return undefined;
};

/** For a later prompt that still comes before the cost: the action is called off if its targets have gone. */
export const aimed: NamedStep = (scene) =>
  void checkAim(scene.stage.form, scene.state, (scene.recall('aim') ?? 'foe') as Aim, scene.targets);

/** Logs the deed, in the words of `says` if that is given. A cast is kept, so that a rewind can offer it again. */
export const announce: NamedStep = (scene, { says, secret }) =>
  scene.stage.change((table) => {
    const { actor } = scene;
    const spell = scene.recall('spell') as { id?: Id; name: string } | undefined;
    const aiming = { targets: [...scene.targets], object: (scene.recall('object') ?? '') as string };
    const name = actionName(scene);
    const told = says ? scene.caption(says as string) : undefined;
    const kind = spell ? 'cast' : 'action';
    record(table, {
      type: 'action',
      kind,
      who: actor.id,
      whom: aiming.targets,
      object: aiming.object,
      name: name.gm,
      disguise: name.players === name.gm ? undefined : (name.players ?? undefined),
      told,
      isSecret: secret === true || undefined,
    });
    if (!spell) return undefined;
    const again = {
      type: 'cast',
      caster: actor.id,
      ...(spell.id ? { spell: spell.id } : { improvised: spell.name }),
      ...aiming,
    };
    table.state.world.encounter?.casts.push({ caster: actor.id, spell: name.players ?? name.gm, again });
    return undefined;
  });

/** Runs an `outcome`, the simple form in which a spell says what it does. Its damage is then known as `dealt`, if `counts`, and is multiplied by any `times`. */
export const outcome: NamedStep = (_scene, { of, counts, times, because }) => {
  const steps = stepsOfOutcome(of as Outcome, counts === true);
  const share = { times, because } as Pick<StepOf<'damage'>, 'times' | 'because'>;
  const isShared = times !== undefined && (of as Outcome).damage;
  return [{ steps: isShared ? steps.map((step, at) => (at === 0 ? { ...step, ...share } : step)) : steps }];
};
