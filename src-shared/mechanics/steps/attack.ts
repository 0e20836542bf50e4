// The named steps of an attack: its weapon and target, and the wound that a hit deals.
import { z } from 'zod';
import { findNamed } from '../../base/names';
import { attempt } from '../../base/refusal';
import type { JsonObject } from '../../base/schemas';
import { splitNumber } from '../../base/words';
import { termOf } from '../../dice/evaluate';
import { namesIn } from '../../dice/formula';
import { notationOf } from '../../dice/printing';
import { remembered } from '../../dice/remembered';
import type { NamedStep, Scene } from '../../kernel/scene';
import type { Attack } from '../../model/character';
import { bodyOf, everyone, present, presentCharacter } from '../../model/people';
import type { StepOf } from '../../model/steps';
import { defeatedAs } from '../../table/defeat';
import { workingEffectsOn } from '../../table/modifiers';
import { settledIn } from '../check-modifiers';
import { damageInBrief } from '../describing/attack-dice';
import { isWeaponWastedOn } from '../futility';
import { defenceOf } from '../stats';
import { charactersAsOptions, likelyTarget } from '../targets';
import { alwaysHits, readsToHit } from '../to-hit';

const HABIT = 'improvisedAttack';
const habitShape = z.object({ toHit: z.string(), damage: z.string() });

/** One with no saved attack is offered the dice last typed for them, or else for another of their kind. */
function habitOf({ state, system, actor }: Scene): z.infer<typeof habitShape> {
  const { kind } = splitNumber(actor.name);
  const kin = everyone(state).filter(({ name }) => splitNumber(name).kind === kind);
  const habit = [actor, ...kin].map(({ id }) => bodyOf(state, id).memory[HABIT]).find(Boolean);
  return habitShape.safeParse(habit).data ?? { toHit: system.usualAttack ?? 'd20', damage: '1d6' };
}

/** The one that was asked for, or else their first. */
function proposedWeapon(scene: Scene): Attack | undefined {
  const { attacks, name } = scene.actor;
  const wanted = scene.recall('wanted') as string | undefined;
  const improvised = scene.recall('improvised') as unknown as Attack | undefined;
  return improvised ?? (wanted ? findNamed(attacks, wanted, `attack of ${name}’s`) : attacks[0]);
}

function askTarget(scene: Scene) {
  const { state, actor } = scene;
  const { form } = scene.stage;
  const others = form.isShown || !scene.targets[0] ? present(state).filter(({ id }) => id !== actor.id) : [];
  const meant =
    scene.targets[0] ?? likelyTarget(state, actor, 'foe', (one) => isWeaponWastedOn(scene, proposedWeapon(scene), one));
  if (!meant && actor.side !== 'foe' && !form.isGiven('target')) form.object('No foe is left to attack.');
  const proposed = meant ?? others[0]?.id ?? actor.id;
  const options = charactersAsOptions(state, others.length > 0 ? others : [actor]);
  return presentCharacter(
    state,
    form.choice('target', proposed, { label: 'Target', by: actor.id, options, isAim: true }),
  );
}

/** "d20+7" for "d20+@str_mod+@proficiency". One that names what is not known yet stays as it is. */
function filledIn(formula: string, { scope }: Scene): string {
  const filled = attempt(() => (formula && namesIn(formula).length > 0 ? notationOf(termOf(formula, scope)) : formula));
  return filled.ok ? filled.value : formula;
}

function askWeapon(scene: Scene): Attack {
  const { actor, scope, system } = scene;
  const { form } = scene.stage;
  const { attacks } = actor;
  const proposed = proposedWeapon(scene);
  if (proposed && scene.recall('improvised')) return proposed;
  const named = proposed ? attacks.indexOf(proposed) : 0;
  const roll = (attack: Attack) => readsToHit(system) && (filledIn(attack.toHit, scene) || 'always hits');
  const options = attacks.map((attack, at) => ({
    value: `${at}`,
    label: attack.name,
    hint: form.isShown
      ? [roll(attack), damageInBrief(attack, (dice) => filledIn(dice, scene))].filter(Boolean).join(' · ')
      : undefined,
  }));
  const saved =
    attacks.length > 0 && attacks[Number(form.choice('attack', `${named}`, { label: 'With', by: actor.id, options }))];
  if (saved) return { ...saved, damage: saved.damage || (saved.do ? '' : habitOf(scene).damage) };
  const habit = habitOf(scene);
  if (!readsToHit(system)) return { name: '', toHit: '', damage: habit.damage };
  const read = (text: string) => termOf(text, scope);
  return { name: '', toHit: form.text('toHit', habit.toHit, { label: 'Roll to hit', read }), damage: habit.damage };
}

const statsNamedIn = remembered((formula) => (formula ? namesIn(formula).map(([stat = '']) => stat) : []));

/** Its `stats` are those that its roll to hit names. One that is `sure` hits with no check. */
export const asWeapon = ({ system }: Scene, attack: Attack) =>
  ({
    type: '',
    tags: [],
    ...attack,
    stats: statsNamedIn(attack.toHit),
    sure: alwaysHits(system, attack),
  }) as JsonObject;

/** Binds `weapon` and one target. */
export const weapon: NamedStep = (scene) => {
  const { actor, stage, state } = scene;
  if (settledIn(scene)) return undefined;
  const form = stage.ask(() => `${actor.name} attacks`, true);
  const target = askTarget(scene);
  const chosen = askWeapon(scene);
  if (bodyOf(state, target.id).defeated) form.object(`${target.name} is ${defeatedAs(scene.system, target)}.`);
  if (form.isShown) {
    // A game with no rule for finding a target prone or helpless leaves that to the GM, who is reminded.
    for (const { name, note, tags } of workingEffectsOn(state, target.id))
      if (tags.includes('helpless') || tags.includes('prone') || /^prone$/i.test(name))
        form.note(`${target.name} is ${name}. ${note}`.trim());
    const defence = defenceOf(scene, target);
    if (defence) form.show(defence);
  }
  scene.bind({
    weapon: asWeapon(scene, chosen),
    targets: [target.id],
    action: chosen.name || 'the attack',
    wanted: null,
  });
  return undefined;
};

/** The weapon's damage, and whatever else comes with a hit. */
export const wound: NamedStep = (scene, { times, because }) => {
  const share = { times, because } as Pick<StepOf<'damage'>, 'times' | 'because'>;
  const { name, damage, type, tags, and, do: riders = [] } = scene.recall('weapon') as unknown as Attack;
  const blow = damage ? [{ damage, type, tags, and, ...share, editable: !settledIn(scene) }] : [];
  return [{ steps: [...blow, ...riders, ...(name ? [] : [{ step: 'habit' }])] }];
};

export const habit: NamedStep = (scene) =>
  scene.stage.change(({ state }) => {
    const { toHit, damage } = scene.recall('weapon') as unknown as Attack;
    bodyOf(state, scene.actor.id).memory[HABIT] = { toHit, damage: scene.recall('amount') ?? damage };
    return undefined;
  });
