// What the side effects that spoil Strength and Dexterity checks do to a roll to hit.
import { withVariables } from '../../dice/notation';
import type { Strike, StrikeRuling } from '../../kernel/system';
import type { Game } from '../../kernel/table';
import type { Effect } from '../../model/effect';
import { taggedEffect } from '../../table/modifiers';
import type { Tag } from './tags';

export function ruleOnStrike({ state }: Game, { attacker, toHit }: Strike): StrikeRuling {
  const tagged = (tag: Tag) => taggedEffect(state, attacker.id, tag);
  const [sapped, enfeebled, sluggish] = [tagged('noStrength'), tagged('tooWeak'), tagged('dexterityDetriment')];
  const inWords = ({ name }: Effect, meaning: string) => `${attacker.name} is ${name}: ${meaning}.`;
  const weakness = enfeebled && inWords(enfeebled, 'no action that needs a Strength or Dexterity check');
  // Only a roll that names one of them is known to be such a check. For any other, the GM judges.
  const isForbidden = /@(strength|dexterity)\b/i.test(toHit);
  return {
    toHit: sapped ? withVariables(toHit, (trait) => (trait === 'strength' ? 0 : `@${trait}`)) : toHit,
    reminders: [
      sapped && inWords(sapped, 'no Strength modifier on the roll to hit'),
      sluggish && inWords(sluggish, 'a detriment, if this is a Dexterity check'),
      isForbidden ? undefined : weakness,
    ].filter((reminder) => reminder !== undefined),
    objection: isForbidden ? weakness : undefined,
  };
}
