// The spell that a mishap is about, and how it goes astray.
import type { Id, JsonObject } from '../../base/schemas';
import type { NamedStep, Scene } from '../../kernel/scene';
import type { Outcome } from '../../mechanics/outcomes';
import { charactersAsOptions, inTurnOrder, likelyTarget } from '../../mechanics/targets';
import type { Character } from '../../model/character';
import { areOpposed, bodyOf, isHidden, stillHere } from '../../model/people';
import { canGoAstray, spellIn, type ThedastriaSpell } from './spells';

/** Outside a cast, the GM picks one of `spells`. Someone who has none loses what the GM types. */
export const atFault: NamedStep = (scene) => {
  if (scene.recall('spell')) return undefined;
  const spells = (scene.recall('spells') ?? []) as unknown as ThedastriaSpell[];
  const proposed = spells.find(canGoAstray) ?? spells[0];
  if (!proposed) return void scene.bind({ mana: 0 });
  const options = spells.map(({ id, name, mana }) => ({ value: id, label: name, hint: `${mana} mana` }));
  const id = scene.stage.form.choice('spell', proposed.id, { label: 'Spell', options });
  const spell = spells.find((one) => one.id === id) ?? proposed;
  const target = likelyTarget(scene.state, scene.actor, spell.aim);
  const cast = { spell, action: spell.name, mana: spell.mana, boost: 0, targets: target ? [target] : [] };
  return void scene.bind({ ...(cast as unknown as JsonObject), magic: scene.scope(['actor', 'magic']) ?? 0 });
};

const WAYS = [
  { value: 'wrongSide', label: 'At the wrong side' },
  { value: 'opposite', label: 'With the opposite effect' },
] as const;

export const misfire: NamedStep = (scene) => {
  const { form, foresight } = scene.stage;
  // Whom it strikes is the GM's to pick, so the odds end here.
  if (foresight || !scene.recall('spell')) return undefined;
  const isReversed = form.choice('how', 'wrongSide', { label: 'It goes', options: WAYS }) === 'opposite';
  const proposed = isReversed ? scene.targets : [wrongTarget(scene)];
  const targets = form.several('targets', proposed, {
    label: 'It lands on',
    isAim: true,
    options: charactersAsOptions(scene.state),
  });
  const step = isReversed
    ? { step: 'outcome', data: { of: reversed(spellIn(scene).full) as unknown as JsonObject } }
    : { use: 'Spell effect' };
  // The casting roll's Dragon Die, and not that of the test which followed.
  return [{ steps: [step], locals: { targets, dragon: 1 } }];
};

/** A friend in sight for a spell that was meant for a foe, and the other way round. Failing that, the caster. */
function wrongTarget(scene: Scene): Id {
  const { state, actor } = scene;
  const [meant] = stillHere(state, scene.targets);
  if (meant ? !areOpposed(actor, meant) : ['friend', 'self'].includes(spellIn(scene).aim))
    return likelyTarget(state, actor, 'foe') ?? actor.id;
  const isFriend = (other: Character) =>
    other.id !== actor.id && !areOpposed(actor, other) && !isHidden(other) && !bodyOf(state, other.id).defeated;
  return (inTurnOrder(state).find(isFriend) ?? actor).id;
}

const OPPOSITE = { damage: 'heal', heal: 'damage', spend: 'gain', gain: 'spend', test: 'test' } as const;

/** Harm heals and healing harms, bonuses become penalties, and whatever has no opposite is left out. */
const reversed = ({ damage, healing, effects }: Outcome): Outcome => ({
  damage: healing,
  damageType: '',
  healing: damage,
  effects: effects.map(({ name, note, duration, singleUse, stacks, modifiers, tick }) => ({
    ...{ duration, singleUse, stacks, tags: [] },
    name: `${name.slice(0, 180)}, reversed`,
    note: `The opposite of: ${note.slice(0, 1000) || name}`,
    modifiers: modifiers.flatMap(({ add, ...one }) =>
      add === undefined ? [] : { ...one, add: Number.isFinite(Number(add)) ? 0 - Number(add) : `-(${add})` },
    ),
    tick: tick && { ...tick, does: OPPOSITE[tick.does] },
  })),
});
