// Which attacks a Multiattack, or a legendary action, makes. Where there is a choice this is the first, since the
// prompt lets the GM change each one.
import { capitalized } from '../../../../base/words';
import type { Attack } from '../../../../model/character';
import type { Steps } from '../../../../model/steps';
import { COUNT, countOf } from './amounts';
import { bloodiedIn } from './guards';
import { quoted, sentencesOf, type Reading } from './sentences';

const stemOf = (words: string) =>
  words
    .toLowerCase()
    .replace(/ ?\(.*/, '')
    .replace(/ves\b/g, 'f')
    .replace(/s\b/g, '');

function named(words: string, attacks: readonly Attack[]): Attack | undefined {
  const stem = ` ${stemOf(words).replace(/[^\p{L}' -]/gu, ' ')} `;
  const placeOf = ({ name }: Attack) => stem.indexOf(` ${stemOf(name)} `);
  const [whole] = attacks.filter((one) => placeOf(one) >= 0).sort((a, b) => placeOf(a) - placeOf(b));
  return (
    whole ??
    attacks.find(({ name }) =>
      stemOf(name)
        .split(' ')
        .some((word) => word.length > 3 && stem.includes(` ${word}`)),
    )
  );
}

const GROUPS = new RegExp(`\\b(?:${COUNT})\\b`, 'i');
const GROUP = new RegExp(`\\b(${COUNT})\\b((?:(?!\\b(?:${COUNT})\\b).)*)`, 'gi');

function plannedIn(sentence: string, attacks: readonly Attack[]): string[] {
  const [first = ''] = sentence
    .replace(/^.*?\b(?:makes?|attacks)\b(?: either)?/i, '')
    .split(new RegExp(`[,—-]+ ?or (?:it |${COUNT})| or (?:it )?(?:makes|uses|two|three)`, 'i'));
  const groups = [...first.matchAll(GROUP)].map(([, count = '', words = '']) => ({ count: countOf(count), words }));
  const listed = (all: typeof groups) =>
    all.flatMap(({ count, words }) => Array<string>(count).fill(named(words, attacks)?.name ?? '')).filter(Boolean);
  const [total, ...parts] = groups;
  if (!total) return [];
  if (named(total.words, attacks)) return listed(/only one|of which/.test(first) ? [total] : groups);
  if (!/attack/i.test(total.words)) return listed(parts);

  const kind = /ranged/i.test(total.words) ? 'ranged' : 'melee';
  const particular = listed(parts);
  const others = attacks.filter(({ name, tags }) => tags?.includes(kind) && !particular.includes(name));
  const any = (at: number) => (others[/different/.test(first) ? at : 0] ?? attacks[0])?.name ?? '';
  return Array.from({ length: total.count }, (_, at) => particular[at] ?? any(at)).filter(Boolean);
}

const TIMES = new RegExp(`(?<!\\b(?:its|his|her|with) )\\b(\\w+s) (?:(once|twice|thrice)|(${COUNT}) times)\\b`, 'gi');
const IN_NUMBERS: Record<string, string> = { once: 'one', twice: 'two', thrice: 'three' };

/** "Bites twice" as "makes two bites attacks", which is how the books put it. */
export const withMakes = (text: string): string =>
  text.replace(/^[^.]*/, (first) =>
    /\bmakes?\b/.test(first)
      ? first
      : first.replace(TIMES, (all, verb: string, word = '', count?: string) =>
          /^(?:its|uses|casts|moves|teleports)$/i.test(verb)
            ? all
            : `makes ${count ?? IN_NUMBERS[`${word}`.toLowerCase()]} ${/^attacks$/i.test(verb) ? '' : `${verb} `}attacks`,
        ),
  );

const WHEN = '(?:if|while|when) [^,.()]+';
const OR_MORE = new RegExp(
  `(?:,? or | \\((?:or )?)(?:it makes )?((?!an? )(?:${COUNT}))\\b([^,.()]*?) (${WHEN})\\)?(?=\\.?$)`,
  'i',
);
const INSTEAD = new RegExp(`^(${WHEN}), [^,.]*? makes (${COUNT})\\b([^,.]*?) instead\\.$`, 'i');

/** A volley of another size in some case: "or three if it is Bloodied". */
function eitherVolley(sentence: string, rest: readonly string[], attacks: readonly Attack[]): Reading | undefined {
  const inline = OR_MORE.exec(sentence);
  const apart = rest.map((one) => INSTEAD.exec(one)).find(Boolean);
  const [count, words = '', when] = inline ? inline.slice(1) : [apart?.[2], apart?.[3], apart?.[1]];
  const plain = sentence.replace(inline?.[0] ?? '', '');
  const usual = plannedIn(plain, attacks);
  const [first] = usual;
  if (!count || !when || !first || !isAllIn(plain, usual, attacks)) return undefined;
  // With no attack named, it is more of the same.
  const name = named(words, attacks)?.name ?? (usual.every((one) => one === first) ? first : undefined);
  if (!name || GROUPS.test(words)) return undefined;
  const known = bloodiedIn(when);
  const asked: Steps = known ? [] : [{ choose: 'applies', label: capitalized(quoted(`${when}: ${count} attacks`)) }];
  const other = Array<string>(Math.min(20, countOf(count))).fill(name);
  return {
    steps: [...asked, { if: known ?? 'applies', then: [{ attacks: other }], else: [{ attacks: usual }] }],
    left: inline ? [...rest] : rest.filter((one) => one !== apart?.[0]),
  };
}

/** As `stemOf` leaves them. */
const PLAIN = new RegExp(
  `^(?:|${COUNT}|attack|strike|make|melee|ranged|weapon|with|using|it|hi|her|their|the|of|and|or|either|both|each|in|any|combination|to|different|other|time)$`,
);

/** The prompt can change what each attack is made with, but not how many there are, nor anything that is no attack. */
function isAllIn(sentence: string, planned: readonly string[], attacks: readonly Attack[]): boolean {
  if (/\b(?:uses?|casts?|moves?|teleports?|flies)\b/.test(sentence)) return false;
  const words = stemOf(
    sentence
      .replace(/^(?:The [\w' -]+?|It|He|She|\p{Lu}[\p{L}' -]*?) (?:then )?(?:can )?(?:makes?|attacks)\b/u, '')
      .replace(/[()]/g, ''),
  );
  const names = attacks.flatMap(({ name }) => stemOf(name).split(/[^\p{L}\d]+/u));
  const isKnown = (word: string) =>
    PLAIN.test(word) || names.some((one) => one === word || (one.length > 3 && word.startsWith(one)));
  if (!words.split(/[^\p{L}\d]+/u).every(isKnown)) return false;
  const others = sentence.split(new RegExp(`\\bor (?=(?:it )?makes |(?!an? |one )(?:${COUNT})\\b)`, 'i')).slice(1);
  return others.every(
    (one) => plannedIn(`makes ${one.replace(/^(?:it )?makes /, '')}`, attacks).length === planned.length,
  );
}

export function volleyIn(text: string, attacks: readonly Attack[]): Reading | undefined {
  const written = sentencesOf(text);
  const sentences = written.map((one, at) => (at === 0 ? withMakes(one) : one));
  const sentence = sentences.find((one) =>
    /\bmakes?\b.*\b(?:attack|strike)s?\b|\battacks (?:once|twice|\w+ times)/i.test(one),
  );
  if (!sentence || attacks.length === 0) return undefined;
  const rest = sentences.filter((one) => one !== sentence);
  const [, dice] = /makes (\d+d\d+) /.exec(sentence) ?? [];
  if (dice) return { steps: [{ roll: dice, as: 'blows' }, { attacks: 'blows' }], left: rest };
  if (/as many/.test(sentence))
    return {
      steps: [{ choose: 'blows', label: 'Attacks', from: 1, to: 20, default: 5 }, { attacks: 'blows' }],
      left: rest,
    };
  const either = eitherVolley(sentence, rest, attacks);
  if (either) return either;
  const planned = plannedIn(sentence, attacks).slice(0, 20);
  const isAll = isAllIn(sentence, planned, attacks);
  const [, also] = /can also make an? ([\w ]+) attack/.exec(rest.join(' ')) ?? [];
  const last = also && named(also, attacks);
  if (last) planned.push(last.name);
  return planned.length > 0 ? { steps: [{ attacks: planned }], left: isAll ? rest : written } : undefined;
}
