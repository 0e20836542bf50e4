// The words of a spell that no step stands for are a rule left undone, something for the GM to judge, or only colour.
import { CONDITIONS } from '../block';
import { isOfTheUser } from '../prose/own-doings';

const RULE = new RegExp(
  `\\dd\\d|damage\\b|blindness|deafness|disease|exhaustion|sav(?:e|ing)|advantage|\\bspeed\\b|condition|hit points|can't|^…|reaction|immun|unaffected|no effect|\\bAC\\b|percent chance|can take a Magic action|penalty|bonus to|concentrat|attack roll|\\bcheck\\b|${CONDITIONS}`,
  'i',
);

/** These need a map, or are about things, or about how someone behaves. */
const BEYOND_THE_ENGINE = [
  /^(?!.*\dd\d).*\b(?:objects?|items?|structures?)\b/i,
  /^…(?:the target|it) (?:is (?:pushed|pulled|unable to stand)|drops whatever|emits|sheds)\b|can't end the Prone/,
  /\b(?:take|takes) the Dash action\b/,
  /(?:save|saving throw) only once per turn/,
  /\bcover\b/,
  /\bwind\b.*\bdisperses\b/,
  /^If you choose, [\w ]+ unaffected|^You can designate|, you can designate [\w ]+ to be unaffected/,
  /can't pass through|ordinary projectiles/,
  /\b(?:regards you as|is Friendly to you|knows it was charmed)/i,
];

export const isRule = (words: string): boolean =>
  RULE.test(words) && !BEYOND_THE_ENGINE.some((pattern) => pattern.test(words));

const ON_THE_MAP = /difficult terrain|obscured|\bmoves?\b|pushed|is sunlight|\brises\b|\bunaffected\b|\bdesignate\b/i;

/** Whether the GM should be shown it. */
export const isWorthTelling = (words: string): boolean =>
  isRule(words) ||
  isOfTheUser(words) ||
  ON_THE_MAP.test(words) ||
  BEYOND_THE_ENGINE.slice(1).some((pattern) => pattern.test(words));
