// Reading a spell's entry, and landing one of its outcomes.
import { termOf } from '../../dice/evaluate';
import { notationOf } from '../../dice/printing';
import type { NamedStep, Scene } from '../../kernel/scene';
import { doesNothing, stepsOfOutcome, type Outcome } from '../../mechanics/outcomes';
import { isCantrip } from './learning';
import { isMindAffecting, type SpellDiceSpell } from './spells';
import { outcomeInWords, spellInWords } from './wording';

const spellIn = (scene: Scene) => scene.recall('spell') as unknown as SpellDiceSpell;

/** Binds whether it is a `cantrip`, what it does `onObject`, and in words its `gist` and what would `spill` over. */
export const read: NamedStep = (scene) => {
  const spell = spellIn(scene);
  scene.bind({
    cantrip: isCantrip(scene.actor, spell),
    onObject: doesNothing(spell.onObject) ? spell.full : spell.onObject,
    gist: spellInWords(spell),
    spill: outcomeInWords(spell.partial, spell.name),
  });
  return undefined;
};

function chosenDamage(scene: Scene, usual: string, other: string): string {
  if (!usual || usual === other) return other;
  const form = scene.stage.ask(() => scene.line('{action}: the caster chooses').gm, true);
  if (!form.isShown) return usual;
  const options = [usual, other].map((dice) => ({
    value: dice,
    label: notationOf(termOf(dice, scene.scope)),
    hint: dice === '@highest' ? 'the highest Spell Die' : undefined,
  }));
  form.submitAs('Deal it');
  const by = scene.actorIfAny?.id;
  if (by) form.offer(() => ({ by, question: 'Damage', options }));
  return form.choice('which', usual, { label: 'Damage', by, options });
}

interface Landing {
  outcome: Outcome;
  /** The caster may deal this instead. */
  otherDamage?: string;
  dc?: number;
  permanent?: boolean;
  /** On no target and no object. */
  onScene?: boolean;
}

/** What it leaves running has the spell's tags, and keeps its DC and ability for later checks. */
export const land: NamedStep = (scene, input) => {
  const { outcome, otherDamage, dc = scene.recall('dc'), permanent, onScene } = input as unknown as Landing;
  const spell = spellIn(scene);
  const damage = otherDamage ? chosenDamage(scene, outcome.damage, otherDamage) : outcome.damage;
  const lasting = {
    spell: spell.name,
    tags: [...(isMindAffecting(spell) ? ['mindAffecting'] : []), ...(spell.temporal ? ['temporal'] : [])],
    data: { dc, check: spell.check },
    ...(permanent && { duration: '' }),
  };
  const steps = stepsOfOutcome(damage === outcome.damage ? outcome : { ...outcome, damage });
  return [{ steps, locals: { lasting, ...(onScene && { targets: [], object: '' }) } }];
};
