// Which attacks a Multiattack, or a legendary action, makes. Where there is a choice this is the first, since the
// prompt lets the GM change each one.
import type { Attack } from '../../../../model/character';
import { COUNT, countOf } from './amounts';
import { sentencesOf, type Reading } from './sentences';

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

export function volleyIn(text: string, attacks: readonly Attack[]): Reading | undefined {
  const sentences = sentencesOf(text);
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
  const planned = plannedIn(sentence, attacks).slice(0, 20);
  const [, also] = /can also make an? ([\w ]+) attack/.exec(rest.join(' ')) ?? [];
  const last = also && named(also, attacks);
  if (last) planned.push(last.name);
  const isAll = !/\b(?:uses?|casts?|moves?|teleports?|flies)\b/.test(sentence);
  return planned.length > 0 ? { steps: [{ attacks: planned }], left: isAll ? rest : sentences } : undefined;
}
