// Attacks, from the text of a stat block's actions. The text itself is always kept.
import { LIMITS } from '../../../base/limits';
import { listed, shortened } from '../../../base/words';
import type { Attack } from '../../../model/character';
import { diceIn } from '../numbers';

export interface Action {
  Name: string;
  Content: string;
}

/** The remarks name all that the GM will find only in the stat block. */
export function attacksIn(actions: readonly Action[]): { attacks: Attack[]; remarks: string[] } {
  const readings = actions.filter(({ Name, Content }) => Name || Content).map(readAction);
  const remark = (words: string, stayedText: Reading['stayedText']) => {
    const names = readings.filter((one) => one.stayedText === stayedText).map(({ name }) => shortened(name));
    return names.length > 0 ? `${words}: ${listed(names)}.` : [];
  };
  return {
    attacks: readings.flatMap(({ attack }) => attack ?? []),
    remarks: [
      remark('Stayed text, not attacks', 'all'),
      remark('Damage stayed text, so only the roll to hit is made', 'damage'),
      remark('Only the first damage is rolled, and further dice stayed text', 'furtherDice'),
    ].flat(),
  };
}

interface Reading {
  name: string;
  attack?: Attack;
  stayedText?: 'all' | 'damage' | 'furtherDice';
}

/** Finds "+4 to hit … Hit: 5 (1d6 + 2)". */
function readAction({ Name, Content }: Action): Reading {
  const opening = Content.slice(0, 1000);
  const [, before, after] = /([+\-−–]\d{1,3}) to hit|Attack Roll:\W{0,3}?([+\-−–]\d{1,3})/i.exec(opening) ?? [];
  const bonus = (before ?? after)?.replace(/[−–]/, '-');
  if (!bonus || !Name) return { name: Name || Content, stayedText: 'all' };

  // A number with dice or a sum after it is not flat damage.
  const [hit = '', dice, flat = ''] =
    /Hit:[\s*_]{0,4}(?:\d+ ?(\([^)]+\))|(\d{1,6}) (?!d\d)(?=\p{L}))/iu.exec(opening) ?? [];
  const damage = dice ? diceIn(dice) : flat;
  const attack = { name: Name.slice(0, LIMITS.name), toHit: `d20${bonus}`, damage };
  if (!damage) return { name: Name, attack, stayedText: 'damage' };
  return { name: Name, attack, stayedText: /\dd\d/i.test(Content.replace(hit, '')) ? 'furtherDice' : undefined };
}
