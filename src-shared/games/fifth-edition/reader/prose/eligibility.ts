// Whom an action can be aimed at: "one humanoid", "each Frightened creature", "that has 20 hit points or fewer".
import { capitalized } from '../../../../base/words';
import type { Steps } from '../../../../model/steps';
import { CONDITIONS, CREATURE_TYPES, SIZES } from '../block';
import { COUNT } from './amounts';
import { guardOf, HUMANOID } from './guards';

const KIND = `(?:${CREATURE_TYPES})s?`;
const FRAIL = new RegExp(
  `\\b(?:creature|target|${KIND})s?(?:[^.,;]*? (?:that has|that have|who has|with)| has) (?:(\\d+) (?:hit points or (?:fewer|less)|or (?:fewer|less) hit points)|(?:fewer|less) than (\\d+) hit points)`,
  'i',
);
const AIMED = new RegExp(
  `\\b(?:one|each|every|up to (?:${COUNT})) (?:((?:${SIZES.join('|')}) or smaller) )?(?:(${CONDITIONS}) )?(?:(${KIND}(?:,? (?:or|and) ${KIND}|, ${KIND})*)|creatures?|targets?)\\b(?!'|,? or (?!more))`,
  'i',
);

/** The most hit points that its target may have, if the words set a limit. */
export function mostHealthIn(words: string): number | undefined {
  const [, most, under] = FRAIL.exec(words) ?? [];
  return most ? Number(most) : under ? Number(under) - 1 : undefined;
}

const ofKind = (kind: string) => (kind === 'humanoid' ? HUMANOID : `target.creature_type = "${kind}"`);

/** They are objections, which the GM can overrule, since a sheet may not say all that is true of someone. */
export function objectionsTo(words: string, most = mostHealthIn(words)): Steps {
  const [, size, condition, listed] = AIMED.exec(words) ?? [];
  const kinds = listed?.toLowerCase().match(new RegExp(CREATURE_TYPES, 'g'));
  const needs = [
    most !== undefined && [`target.health <= ${most}`, `has more than ${most} hit points`],
    size && [guardOf(size), `is not ${size}`],
    condition && [guardOf(condition.replace('lysed', 'lyzed')), `is not ${capitalized(condition)}`],
    kinds && [kinds.map(ofKind).join(' or '), `is no ${kinds.join(' or ')}`],
  ];
  const objections = needs.flatMap((need): Steps =>
    need && need[0] ? [{ object: `{target} ${need[1]}.`, if: `not (${need[0]})` }] : [],
  );
  return objections.length > 0 ? [{ each: 'targets', do: objections }] : [];
}
