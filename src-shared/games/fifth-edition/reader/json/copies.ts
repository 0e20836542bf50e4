// A 5etools record with `_copy` is written as changes to another, which may be in its file or in the library.
import { LIMITS } from '../../../../base/limits';
import { attempt, refuse } from '../../../../base/refusal';
import { isFields } from '../../../../base/schemas';
import { folded, listed, shortened } from '../../../../base/words';
import { copyOf } from '../../../../kernel/changes';
import type { Bestiary } from '../../../../library/intake/batch';
import type { StatBlock } from '../block';
import { blocksIn } from '../text/blocks';
import { change } from './copy-changes';
import { at, fieldsOf, listOf, wordsOf, type Fields } from './fields';
import { LISTS } from './five-tools';

export interface Whole {
  record: Fields;
  remarks: string[];
  /** A sentence on each change that could not be made. */
  leftOut: string[];
}

/** What a copy has of its original only if it says so. */
const NOT_COPIED = ['legendaryGroup', 'variant', '_versions'];

const MOST_CHANGES = 100;

const SLOTS = /^(?:cantrips.*|(\d).. level \((\d) slots?\)): (.*)/i;
const GIFTS = /^(?:at will|(\d)\/day( each)?): (.*)/i;

/** A printed list of spells as the tool has it, so that a change can name one. */
function castingFrom(name: string, text: string): Fields | undefined {
  const casting = { name, headerEntries: [] as string[], spells: {} as Fields, daily: {} as Fields };
  let will: string[] | undefined;
  for (const line of text.split('\n')) {
    const [, level = '0', slots, known] = SLOTS.exec(line) ?? [];
    const [, uses, each, given] = GIFTS.exec(line) ?? [];
    const spells = (known ?? given)?.split(/, (?![^(]*\))/);
    if (!spells) casting.headerEntries.push(line);
    else if (known) casting.spells[level] = { slots, spells };
    else if (uses) casting.daily[`${uses}${each ? 'e' : ''}`] = spells;
    else will = spells;
  }
  return casting.headerEntries.join('\n') === text ? undefined : { ...casting, will };
}

const bonusesFrom = (line = '') =>
  Object.fromEntries([...line.matchAll(/(\p{L}[\p{L} ]*) ([+-]\d+)/gu)].map(([, name = '', by]) => [folded(name), by]));

/** The tool takes plain words for most fields, so a printed block can stand as one of its records. */
function recordOf({ type, scores, facts, features }: StatBlock): Fields {
  const [, size = '', kind = '', alignment] =
    /^(\p{L})\S*(?: or \S+)? ((?:[^,(]|\([^)]*\))*)(?:, (.*))?/u.exec(type) ?? [];
  const [, senses, passive] = /^(.*?),? ?(?:passive perception (\d+))?$/i.exec(facts.senses ?? '') ?? [];
  const [, cr, xp] = /^(\S*)(?: \(XP ([\d,]*\d))?/.exec(facts.challenge ?? '') ?? [];
  const items = (line = '') => line.split(/; /.test(line) ? '; ' : /, (?!.*from)/).filter(Boolean);
  const castings = new Map(features.map((one) => [one, one.section === 'traits' && castingFrom(one.name, one.text)]));
  const lists = Object.entries(LISTS).flatMap(([key, section]): [string, unknown][] => {
    const own = features.filter((one) => one.section === section && !castings.get(one));
    const entries = own.filter(({ name }) => name).map(({ name, text }) => ({ name, entries: text.split('\n') }));
    return [
      [key, entries],
      [`${key}Header`, own.filter(({ name }) => !name).map(({ text }) => text)],
    ];
  });
  return {
    ...{ ...scores, ...Object.fromEntries(lists), spellcasting: [...castings.values()].filter(Boolean) },
    ...{ size: [size.toUpperCase()], type: kind, alignment, passive, cr: { cr, xp }, pbNote: facts.proficiency },
    ...{ ac: [facts.armour], hp: { special: facts.health }, speed: facts.speed, initiative: facts.initiative },
    ...{ save: bonusesFrom(facts.saves), skill: bonusesFrom(facts.skills), gear: facts.gear },
    ...{ vulnerable: items(facts.vulnerabilities), resist: items(facts.resistances), immune: items(facts.immunities) },
    ...{ conditionImmune: items(facts.conditionImmunities), senses: items(senses), languages: items(facts.languages) },
  };
}

/** Gives each of a file's records whole. */
export function copier(records: readonly unknown[], bestiary: Bestiary): (record: Fields) => Whole {
  let byName: Map<string, Fields[]> | undefined;
  const done = new Map<Fields, Whole>();

  function originalOf(record: Fields, depth: number): Whole {
    const name = wordsOf(record._copy);
    byName ??= Map.groupBy(records.filter(isFields), (one) => folded(wordsOf(one)));
    const namesakes = (byName.get(folded(name)) ?? []).filter((one) => one !== record);
    const source = folded(wordsOf(at(record._copy, 'source')));
    const inFile = namesakes.find((one) => !source || !one.source || folded(wordsOf(one.source)) === source);
    if (inFile) return whole(inFile, depth + 1);
    const block = blocksIn(`# ${name}\n\n${bestiary(name) ?? ''}`)[0]?.read();
    if (block?.kind !== 'creature')
      refuse(`It is written as changes to “${shortened(name)}”, which neither this file nor the library has in full.`);
    return { record: recordOf(block), remarks: [`It is made from the library’s ${shortened(name)}.`], leftOut: [] };
  }

  function whole(record: Fields, depth = 0): Whole {
    const known = isFields(record._copy) ? done.get(record) : { record, remarks: [], leftOut: [] };
    if (known) return known;
    if (depth > LIMITS.nesting) refuse('It is a copy of a copy of itself.');
    const original = originalOf(record, depth);
    const { _copy, ...own } = record;
    const { _mod, _preserve, _trait, _templates } = fieldsOf(_copy);
    const isCopied = (key: string) => !NOT_COPIED.includes(key) || at(_preserve, key) || at(_preserve, '*');
    const fields = [...Object.entries(original.record).filter(([key]) => isCopied(key)), ...Object.entries(own)];
    const copy = copyOf(Object.fromEntries(fields));

    const leftOut = [...original.leftOut];
    const templates = listOf(_templates ?? _trait).map((one) => `“${shortened(wordsOf(one))}”`);
    if (templates.length > 0) leftOut.push(`What ${listed(templates)} changes is in another of the tool’s files.`);
    // Changes to everything come last, so that they reach what the others have added.
    const keys = Object.keys(fieldsOf(_mod)).toSorted((a, b) => Number(a === '*') - Number(b === '*'));
    const changes = keys.flatMap((key) => listOf(fieldsOf(_mod)[key]).map((one) => [key, one] as const));
    if (changes.length > MOST_CHANGES) refuse(`A copy can have at most ${MOST_CHANGES} changes.`);
    for (const [key, how] of changes) {
      const made = attempt(() => change(copy, key, how));
      if (!made.ok) leftOut.push(`A change to what it copies was not made. ${made.reason}`);
      if (JSON.stringify(copy).length > LIMITS.note) refuse('With its changes it is too long.');
    }
    const result = { record: copy, remarks: original.remarks, leftOut };
    done.set(record, result);
    return result;
  }
  return whole;
}
