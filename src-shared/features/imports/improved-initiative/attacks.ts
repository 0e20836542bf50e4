// Attacks, from the text of a stat block's actions. The text itself is always kept.
import { LIMITS } from '../../../base/limits';
import { listed, shortened } from '../../../base/words';
import { attacksInProse, plainProse } from '../../../games/readers';
import type { Attack } from '../../../model/character';
import { diceIn } from '../numbers';

export interface Action {
  Name: string;
  Content: string;
}

const REMARKS = {
  all: 'Stayed text, not attacks',
  damage: 'Damage stayed text, so only the roll to hit is made',
  furtherDice: 'Only the first damage is rolled, and further dice stayed text',
};

export const isAboutAttacks = (remark: string): boolean =>
  Object.values(REMARKS).some((words) => remark.startsWith(words));

/** The remarks name all that the GM will find only in the stat block. */
export function attacksIn(actions: readonly Action[]): { attacks: Attack[]; remarks: string[] } {
  const readings = actions.filter(({ Name, Content }) => Name || Content).map(readAction);
  const remark = ([stayedText, words]: [string, string]) => {
    const names = readings.filter((one) => one.stayedText === stayedText).map(({ name }) => shortened(name));
    return names.length > 0 ? `${words}: ${listed(names)}.` : [];
  };
  return {
    attacks: readings.flatMap(({ attack }) => attack ?? []),
    remarks: Object.entries(REMARKS).flatMap(remark),
  };
}

interface Reading {
  name: string;
  attack?: Attack;
  stayedText?: keyof typeof REMARKS;
}

/** Only what any game can roll is taken: the bonus and the first damage. */
function readAction({ Name, Content }: Action): Reading {
  const text = plainProse(Content.slice(0, 2000));
  const [read] = (Name && attacksInProse(Name, text)?.attacks) || [];
  if (!read) return { name: Name || Content, stayedText: 'all' };
  const blow = read.damage || read.do?.find((step) => 'damage' in step)?.damage;
  const attack = {
    name: Name.slice(0, LIMITS.name),
    toHit: read.toHit,
    damage: diceIn(`${blow}`) || (Number(blow) ? `${blow}` : ''),
  };
  if (!attack.damage) return { name: Name, attack, stayedText: 'damage' };
  const further = (text.match(/\d ?d\d/gi)?.length ?? 0) - (attack.damage.match(/d/g)?.length ?? 0);
  return { name: Name, attack, stayedText: further > 0 ? 'furtherDice' : undefined };
}
