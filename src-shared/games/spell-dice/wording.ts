// A spell in a line, so that the GM need not look it up in the middle of a cast.
import { capitalized, listed } from '../../base/words';
import { doesNothing, type Outcome } from '../../mechanics/outcomes';
import type { EffectDesign } from '../../model/steps';
import type { SpellDiceSpell } from './spells';

const withoutVariables = (text: string) =>
  text
    .replace(/^(@\w+) (\w+s)$/, 'as many $2 as $1')
    .replaceAll('@total', 'the total')
    .replaceAll('@highest', 'the highest die');

const withAmount = (what: string, amount: string) => (amount ? `${what} (${withoutVariables(amount)})` : what);

/** One that is named after its spell is better told by its reminder. */
const effectInBrief = ({ name, note, duration }: EffectDesign, spell: string) =>
  withAmount(name === spell && note ? note.replace(/\.$/, '') : name, duration);

export function outcomeInWords({ damage, damageType, healing, effects, do: more }: Outcome, spell: string): string {
  const parts = [
    damage && withAmount(`${damageType} damage`.trim(), damage),
    healing && withAmount('healing', healing),
    ...effects.map((effect) => effectInBrief(effect, spell)),
    more?.length ? 'what its entry describes' : '',
  ];
  return listed(parts.filter(Boolean));
}

export function spellInWords({ name, description, range, check, full, otherDamage, partial }: SpellDiceSpell): string {
  const damage = [full.damage, otherDamage].filter(Boolean).join(' or ');
  const remainder = doesNothing(partial) ? '' : `, leaving ${outcomeInWords(partial, name)}`;
  const does = full.do ? description.replace(/\.$/, '') : outcomeInWords({ ...full, damage }, name);
  const parts = [range, does, check && `${check} resists${remainder}`];
  return parts.filter(Boolean).map(capitalized).join(' · ');
}
