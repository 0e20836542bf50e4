// An attack holds only what a hit does. What a miss does, and whom it may not be aimed at, are its owner's rules.
import type { Attack } from '../../../model/character';
import type { Modifier } from '../../../model/modifier';
import type { Trigger } from '../../../model/steps';
import type { ReadAttack } from './prose/attacks';

interface Armed {
  attacks: Attack[];
  modifiers: Modifier[];
  triggers: Trigger[];
}

export function armedWith(read: readonly ReadAttack[]): Armed {
  const armed: Armed = { attacks: [], modifiers: [], triggers: [] };
  for (const [at, { missed, mostHealth, ...attack }] of read.entries()) {
    // Those rules find it by a tag. Its name would not do, since a word of that could be "ranged" or "spell".
    const tag = `attack${at + 1}`;
    const hasRules = missed !== undefined || mostHealth !== undefined;
    armed.attacks.push(hasRules ? { ...attack, tags: [...(attack.tags ?? []), tag] } : attack);
    if (missed) armed.triggers.push({ on: 'check', name: attack.name, check: tag, outcome: 'Miss', do: missed });
    if (mostHealth !== undefined)
      armed.modifiers.push({
        on: tag,
        label: `a target with more than ${mostHealth} hit points`,
        forbid: true,
        if: `other.health > ${mostHealth}`,
      });
  }
  return armed;
}
