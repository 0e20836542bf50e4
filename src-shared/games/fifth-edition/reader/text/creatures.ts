// Stat blocks among lines of text, in the 2014 layout or the 2024 one.
import { refuse } from '../../../../base/refusal';
import { capitalized, signed } from '../../../../base/words';
import { ABILITIES, CREATURE_TYPES, SIZES, type Fact, type StatBlock } from '../block';
import { abilitiesIn } from './abilities';
import { bodyOf, openingOf, sectionOf } from './features';
import { joined, titled, type Line } from './lines';

const LABELS = Object.entries({
  armour: 'Armou?r Class|AC',
  initiative: 'Initiative',
  health: 'Hit Points|HP',
  speed: 'Speed',
  saves: 'Saving Throws|Saves',
  skills: 'Skills',
  vulnerabilities: '(?:Damage )?Vulnerabilit(?:ies|y)|Vulnerable',
  resistances: '(?:Damage )?Resistances?|Resists',
  conditionImmunities: 'Condition Immunit(?:ies|y)',
  immunities: '(?:Damage )?Immunit(?:ies|y)|Immune',
  gear: 'Gear',
  senses: 'Senses',
  languages: 'Languages?',
  challenge: 'Challenge(?: Rating)?|CR',
  proficiency: 'Proficiency Bonus(?: \\(PB\\))?|Proficiency|PB',
} satisfies Record<Fact, string>).map(
  ([fact, label]) => [fact as Fact, new RegExp(`^(?:${label})(?![a-z]):? ?(.*)`, 'i')] as const,
);

export function factOf(text = ''): [Fact, string] | undefined {
  for (const [fact, pattern] of LABELS) {
    const value = pattern.exec(text)?.[1];
    if (value !== undefined) return [fact, value];
  }
  return undefined;
}

const SIZED = new RegExp(`^(?:${SIZES.join('|')})\\b`, 'i');
const KIND = new RegExp(`${SIZED.source} (?:${CREATURE_TYPES})\\b.*,`, 'i');
const FOREIGN_ARMOUR = /^\p{L}[\p{L}'. ]{1,25}:? ?(\d{1,2}(?: ?\(.*\))?)(?:$| \p{L}+ ?:? ?([+-]\d+))/u;
const FOREIGN_HEALTH = /^\p{L}[\p{L}'. ]{1,25}:? ?(\d+ ?\(\d+d\d+[ +\d-]*\))$/u;

/** In a language whose labels are unknown, armour is the number above the one with dice. */
function foreignFacts(lines: readonly Line[], at: number): StatBlock['facts'] | undefined {
  const [, armour, initiative] = FOREIGN_ARMOUR.exec(lines[at]?.text ?? '') ?? [];
  const health = armour && FOREIGN_HEALTH.exec(lines[at + 1]?.text ?? '')?.[1];
  const isEnglish = factOf(lines[at]?.text) && factOf(lines[at + 1]?.text);
  return health && !isEnglish ? { armour, health, ...(initiative && { initiative }) } : undefined;
}

function isArmourLine(lines: readonly Line[], at: number): boolean {
  const [fact, value = ''] = factOf(lines[at]?.text) ?? [];
  if (foreignFacts(lines, at)) return true;
  if (fact !== 'armour') return false;
  const near = lines.slice(at + 1, at + 6).map(({ text }) => factOf(text)?.[0]);
  const isAmongFacts = near.includes('health') || near.includes('speed') || / (?:HP|Hit Points) \d/.test(value);
  return /^(?:\d|$)/.test(value) && isAmongFacts;
}

/** The line of each block's name. A type line, which may be wrapped, stands between that and the armour. */
export function creatureStarts(lines: readonly Line[]): number[] {
  return lines.flatMap((_, at) => {
    if (!isArmourLine(lines, at)) return [];
    const isType = (back: number) => {
      const line = lines[at - back];
      return line && !line.heading && at > back && SIZED.test(line.text) && / \p{L}/u.test(line.text);
    };
    const back =
      [1, 2, 3].find(isType) ?? (at > 1 && !lines[at - 1]?.heading && /[,、]/.test(lines[at - 1]?.text ?? '') ? 1 : 0);
    return [Math.max(0, at - back - 1)];
  });
}

/** Several facts can share a line. */
const NEXT_FACT = / (?=(?:Initiative:? [+-]|(?:HP|Hit Points):? \d|Speed:? \d|Proficiency Bonus:? \+))/;
const IN_TABLE =
  /^(?:(?:s ?tr|d ?ex|c ?on|i ?nt|w ?is|c ?ha)(?:ength|terity|stitution|elligence|dom|risma)?(?![a-z])|mod\b|save\b|ability\b|score\b|[\d ()+-]+$)/i;

const isFull = (table: string) => Object.keys(abilitiesIn(table).scores).length === ABILITIES.length;

export function creatureFrom(lines: readonly Line[]): StatBlock {
  const first = lines.findIndex((_, at) => isArmourLine(lines, at));
  const [title = '', ...type] = lines.slice(0, first).map(({ text }) => text);
  // Some books print the challenge beside the name.
  const [name, challenge] = title.split(/ \(?CR (?=\d)/);
  if (!name || (type.length === 0 && KIND.test(name))) refuse('It has no name above its armour class.');
  const foreign = foreignFacts(lines, first);
  const facts = { ...foreign };
  let table = '';
  /** The lines among the figures that have no label that is known. */
  const strays: string[] = [];
  let open: Fact | undefined;
  let at = first + (foreign ? 2 : 0);
  for (; at < lines.length; at++) {
    const line = lines[at] as Line;
    const [fact] = factOf(line.text) ?? [];
    const isFact = fact && !(fact in facts) && !(facts.challenge && /^[^:]{1,40}\. /.test(line.text));
    const isOwed =
      open &&
      (!facts[open] ||
        /(?:[,;(-]|\b(?:and|or|from|passive))$/i.test(facts[open] ?? '') ||
        (/^\p{Ll}/u.test(line.text) && !IN_TABLE.test(line.text)));
    if (isFact) {
      for (const part of line.text.split(NEXT_FACT)) {
        const [key, value] = factOf(part) ?? [fact, part];
        facts[(open = key)] = value;
      }
    } else if (sectionOf(line)) break;
    else if (open && isOwed) facts[open] = joined(facts[open] ?? '', line.text);
    else if (IN_TABLE.test(line.text) && !(open && open !== 'speed' && table) && !(facts.challenge && isFull(table)))
      [table, open] = [`${table} ${line.text}`, undefined];
    else if (open === 'challenge' && /^\(?[\d,]+ XP\)?$/.test(line.text)) facts.challenge += ` ${line.text}`;
    else if (facts.challenge || line.heading || (openingOf(line) && /\.[ *]|\.$/.test(line.text) && table)) break;
    else if (open) facts[open] = joined(facts[open] ?? '', line.text);
    else {
      if (isFull(table) || /\p{L}{4}.*\d/u.test(line.text)) strays.push(line.text);
      if (!isFull(table)) table += ` ${line.text}`;
    }
  }
  if (challenge) facts.challenge ??= challenge;

  const { scores, saves, guessed } = abilitiesIn(table);
  const inTable = Object.entries(saves).map(([ability, bonus]) => `${capitalized(ability)} ${signed(bonus)}`);
  if (inTable.length > 0) facts.saves ??= inTable.join(', ');
  const { features, asides } = bodyOf(lines.slice(at), lines[0]?.heading ?? 0);
  if (strays.length > 0) asides.unshift({ name: 'Details', text: strays.join('\n') });
  const leftOut = guessed.map(
    (one) => `It has no score for ${capitalized(one)}, so the least with its modifier is used.`,
  );
  return {
    kind: 'creature',
    name: titled(name),
    type: type.reduce(joined, ''),
    facts,
    scores,
    features,
    asides,
    leftOut,
  };
}
