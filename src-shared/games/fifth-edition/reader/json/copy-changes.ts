// The changes that a 5etools copy makes to its original, by their `mode`.
import { LIMITS } from '../../../../base/limits';
import { refuse } from '../../../../base/refusal';
import { isFields } from '../../../../base/schemas';
import { capitalized, folded, shortened, signed } from '../../../../base/words';
import { abilityBehind, modifierOf } from '../block';
import { proficiencyAt } from '../figures';
import { at, fieldsOf, listOf, numberOf, wordsOf, type Fields } from './fields';
import { LISTS, untagged } from './five-tools';

/** Gives what the field becomes. */
type Change = (value: unknown, how: Fields, record: Fields) => unknown;

/** What `*` stands for. */
const PROSE = [...Object.keys(LISTS).flatMap((key) => [key, `${key}Header`]), 'variant', 'spellcasting'];

/** With no `only`, in every text. Otherwise only in plain items and under those keys. */
function inTexts(value: unknown, rewrite: (text: string) => string, only?: readonly unknown[]): unknown {
  if (typeof value === 'string') return rewrite(value);
  if (Array.isArray(value)) return value.map((one) => inTexts(one, rewrite, only));
  if (!isFields(value)) return value;
  const isMeant = (key: string) => (only ? only.includes(key) : key !== 'type');
  return Object.fromEntries(
    Object.entries(value).map(([key, one]) => [key, isMeant(key) ? inTexts(one, rewrite) : one]),
  );
}

/** A stranger's pattern with repetition in it could take for ever. */
function patternOf(source: unknown, flags: unknown): RegExp {
  const text = typeof source === 'string' ? source : '';
  const signs = text.replace(/\\./g, '');
  const unclear = () => refuse(`It looks for “${shortened(text)}”, which is no simple pattern.`);
  if (!text || text.length > LIMITS.name || /[*+{]/.test(signs) || signs.split(/[?|]/).length > 9) unclear();
  try {
    return new RegExp(text, wordsOf(flags).includes('i') ? 'gi' : 'g');
  } catch {
    return unclear();
  }
}

function replacing({ replace, flags, with: words }: Fields): (text: string) => string {
  const [pattern, instead] = [patternOf(replace, flags), typeof words === 'string' ? words : ''];
  if (instead.length > LIMITS.name * 5 || /\$[`']/.test(instead)) refuse('Its new words are too long.');
  return (text) =>
    text
      .split(/(\{@[^{}]*\})/)
      .map((part) => (part.startsWith('{@') ? part : part.replace(pattern, instead)))
      .join('');
}

/** Without a recharge or a note, which the tool and the library write differently. */
const bareName = (item: unknown) =>
  folded(untagged(wordsOf(typeof item === 'string' ? item : at(item, 'name'))).replace(/ ?\(.*/, ''));

function placeOf(list: unknown[], wanted: unknown): number {
  if (at(wanted, 'regex')) {
    const pattern = patternOf(at(wanted, 'regex'), at(wanted, 'flags'));
    return list.findIndex((one) => wordsOf(one).search(pattern) >= 0);
  }
  const exact = numberOf(at(wanted, 'index')) ?? list.findIndex((one) => wordsOf(one) === wordsOf(wanted));
  return exact >= 0 ? exact : list.findIndex((one) => bareName(one) === bareName(wanted));
}

/** What is to be replaced may be missing, since the library's original need not be the tool's. */
function replaced(value: unknown, wanted: unknown, items: unknown): unknown[] {
  const list = listOf(value);
  const place = placeOf(list, wanted);
  return list.toSpliced(place < 0 ? list.length : place, 1, ...listOf(items));
}

const without = (value: unknown, unwanted: unknown) =>
  listOf(unwanted).reduce(
    (list: unknown[], one) => list.filter((_, place) => place !== placeOf(list, one)),
    listOf(value),
  );

const modifierIn = (record: Fields, ability: string) => modifierOf(numberOf(record[ability]) ?? 10);
const proficiencyIn = ({ cr }: Fields) => proficiencyAt(wordsOf(at(cr, 'cr') ?? cr));

/** Each is so many times the proficiency bonus. */
function trained(value: unknown, times: unknown, record: Fields): Fields {
  const bonuses = Object.entries(fieldsOf(times)).map(([name, count]) => {
    const bonus = modifierIn(record, abilityBehind(name)) + (numberOf(count) ?? 1) * proficiencyIn(record);
    return [name, signed(Math.max(bonus, numberOf(at(value, name)) ?? bonus))] as const;
  });
  return { ...fieldsOf(value), ...Object.fromEntries(bonuses) };
}

function withSenses(value: unknown, { senses }: Fields): unknown[] {
  return listOf(senses).reduce((all: unknown[], sense) => {
    const [kind, range] = [wordsOf(at(sense, 'type')), numberOf(at(sense, 'range')) ?? 0];
    const old = all.find((one) => folded(wordsOf(one)).startsWith(folded(kind)));
    const isFarther = range > Number(/\d+/.exec(wordsOf(old))?.[0] ?? 0);
    return isFarther ? [...all.filter((one) => one !== old), `${kind} ${range} ft.`] : all;
  }, listOf(value));
}

/** A change has its lists of spells under the same keys as the first of the creature's ways of casting. */
function inSpellLists(edit: (list: unknown[], given: unknown[]) => unknown[]): Change {
  function follow(value: unknown, given: unknown): unknown {
    if (Array.isArray(given))
      return isFields(value) ? { ...value, spells: edit(listOf(value.spells), given) } : edit(listOf(value), given);
    if (!isFields(given)) return given;
    const changed = Object.entries(given).map(([key, one]) => [key, follow(fieldsOf(value)[key], one)] as const);
    return { ...fieldsOf(value), ...Object.fromEntries(changed) };
  }
  return (value, how) => {
    const [first = refuse('Its original casts no spells.'), ...others] = listOf(value);
    return [follow(first, how), ...others];
  };
}

const CHANGES: Record<string, Change> = {
  remove: () => undefined,
  appendStr: (value, { str, joiner }) => wordsOf([value, str], typeof joiner === 'string' ? joiner : ''),
  replaceTxt: (value, how) =>
    inTexts(value, replacing(how), listOf(how.props ?? ['entries', 'headerEntries', 'footerEntries'])),
  replaceName: (value, how) => inTexts(value, replacing(how), ['name']),
  prependArr: (value, { items }) => [...listOf(items), ...listOf(value)],
  appendArr: (value, { items }) => [...listOf(value), ...listOf(items)],
  appendIfNotExistsArr: (value, { items }) => [...without(value, items), ...listOf(items)],
  insertArr: (value, { items, index }) =>
    listOf(value).toSpliced(index === -1 ? Infinity : (numberOf(index) ?? 0), 0, ...listOf(items)),
  replaceArr: (value, { replace, items }) => replaced(value, replace, items),
  replaceOrAppendArr: (value, { replace, items }) => replaced(value, replace, items),
  removeArr: (value, { names, items }) => without(value, names ?? items),
  addSenses: withSenses,
  addSaves: (value, { saves }, record) => trained(value, saves, record),
  addSkills: (value, { skills }, record) => trained(value, skills, record),
  addSpells: inSpellLists((list, given) => [...list, ...given]),
  removeSpells: inSpellLists(without),
  replaceSpells: inSpellLists((list, given) =>
    given.reduce((all: unknown[], one) => replaced(all, at(one, 'replace'), at(one, 'with')), list),
  ),
};

/** The changes that are to the whole creature, and the field that each is about. */
const FIELDS: Record<string, string> = {
  ...{ addSenses: 'senses', addSaves: 'save', addSkills: 'skill' },
  ...{ addSpells: 'spellcasting', removeSpells: 'spellcasting', replaceSpells: 'spellcasting' },
};

/** Fills in what is written as `<$dc__con$>`. */
const filledIn = (text: string, record: Fields) =>
  text.replace(/<\$(\w+?)(?:__([^$]*))?\$>/g, (all, kind: string, ability = '') => {
    const name = wordsOf(record.name);
    const short = record.isNamedCreature ? (name.split(/[ ,]/)[0] ?? '') : `the ${name.toLowerCase()}`;
    const modifier = modifierIn(record, ability as string);
    const bonus = modifier + proficiencyIn(record);
    const values = new Map(
      Object.entries({
        ...{ name, short_name: short, title_short_name: capitalized(short), to_hit: signed(bonus) },
        ...{ dc: `${8 + bonus}`, spell_dc: `${8 + bonus}`, damage_mod: modifier ? signed(modifier) : '' },
      }),
    );
    return values.get(kind) ?? refuse(`It has ${shortened(all)} in it, which is not known here.`);
  });

/** Changes the record, or refuses and leaves it alone. */
export function change(record: Fields, key: string, written: unknown): void {
  const { mode, ...rest } = isFields(written) ? written : { mode: written };
  const kind = wordsOf(mode);
  const made = Object.hasOwn(CHANGES, kind) ? CHANGES[kind] : undefined;
  if (!made || key === '__proto__') refuse(`“${shortened(kind)}” is not known here.`);
  const how = fieldsOf(inTexts(rest, (text) => filledIn(text, record)));
  const fields = key === '*' ? PROSE.filter((one) => record[one]) : [FIELDS[kind] ?? key];
  for (const field of fields) record[field] = made(record[field], how, record);
}
