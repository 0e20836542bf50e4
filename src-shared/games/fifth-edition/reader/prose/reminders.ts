// A trait or a reaction that stays text is told to the GM at the moment that its first sentence names.
import type { Trigger } from '../../../../model/steps';
import { DAMAGE_TYPES, type Feature } from '../block';
import { byHand, sentencesOf } from './sentences';

const ITSELF = "(?:it|(?:the|this) (?!target|attacker)[\\w'-]+(?: [\\w'-]+){0,2}?)";
const WHEN = '(?:^|\\b)(?:when(?:ever)?|if|after|trigger:)';
const saying = (pattern: string) => new RegExp(pattern, 'i');

/** Where the sentence has spoken of another creature, “its turn” is that one's. */
const OWN_TURN = saying(
  `^(?:(?!creature|target|enemy|ally).)*?(?:at the (start|beginning|end) of (?:each of )?(?:its|the [\\w -]+'s) turns?|${WHEN} ${ITSELF} (start|end)s its turn)`,
);
const HIT = saying(`(?:${WHEN} ${ITSELF} is hit|\\bhits ${ITSELF})(?: (?:by|with) an? (melee|ranged)?|[,.])`);
const HURT = saying(`${WHEN} ${ITSELF} (?:takes|is subjected to) ((?:\\w+,? ){0,5}?)damage`);

function momentIn(sentence: string): Omit<Trigger, 'do'> | undefined {
  const [turn, edge, verb] = OWN_TURN.exec(sentence) ?? [];
  if (turn) return { on: (edge ?? verb)?.toLowerCase() === 'end' ? 'turn end' : 'turn start' };
  const [hit, reach] = HIT.exec(sentence) ?? [];
  if (hit) return { on: 'check', check: `${reach ?? ''} attack`.trim().toLowerCase(), aimed: true, outcome: 'Hit' };
  const [hurt, kinds = ''] = HURT.exec(sentence) ?? [];
  const types = kinds.toLowerCase().match(new RegExp(DAMAGE_TYPES, 'g')) ?? [];
  if (hurt)
    return { on: 'damage taken', ...(types.length > 0 && { if: types.map((one) => `type.${one}`).join(' or ') }) };
  return undefined;
}

export function reminderOf({ section, text, written = text }: Feature, name: string): Trigger[] {
  const moment = (section === 'traits' || section === 'reactions') && momentIn(sentencesOf(text)[0] ?? '');
  if (!moment) return [];
  const isAble = section === 'reactions' ? 'not down and not Incapacitated and not barred("reaction")' : 'not down';
  const condition = moment.if === undefined ? isAble : `${isAble} and (${moment.if})`;
  return [{ ...moment, name, if: condition, do: byHand([`${name}. ${written}`]) }];
}
