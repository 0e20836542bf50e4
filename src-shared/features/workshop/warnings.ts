// What a draft says that can be played, but is seldom what was meant. None of it keeps a file from being used.
import { attempt } from '../../base/refusal';
import type { Json, JsonObject } from '../../base/schemas';
import { hasDice } from '../../definition/checking/formulas';
import { nearest, quoted, type Fault } from '../../definition/faults';
import { keyIn, type Layout } from '../../definition/layout';
import { boundIn, PEOPLE } from '../../definition/names';
import { asWord } from '../../definition/new-names';
import { asFields, asItems, valueAt, visitAll, type Place } from '../../definition/written';
import { nameKey, parseFormula } from '../../dice/formula';
import type { Node } from '../../dice/formula-tree';
import { mayRun } from '../../mechanics/mentions';
import { favoursLow } from '../../mechanics/outcome-tones';
import { CORE_TAGS } from '../../model/effect-design';
import type { Steps } from '../../model/steps';
import type { KnownNames } from './known-names';
import { outcomesIn } from './outcomes';

const AMOUNTS = ['damage', 'heal', 'roll', 'lose', 'gain', 'dice', 'add', 'initiative', 'toHit'];

const addendsOf = (node: Node): Node[] =>
  node.kind === 'arithmetic' && '+-'.includes(node.operator) ? [node.left, node.right].flatMap(addendsOf) : [node];

function inAmount({ layout, value }: Place, names: KnownNames): string[] {
  if (!['formula', 'dice'].includes(layout.kind) || !AMOUNTS.includes(layout.key) || typeof value !== 'string')
    return [];
  const formula = attempt(() => parseFormula(value));
  if (!formula.ok) return [];
  const unrolled = addendsOf(formula.value.root).flatMap((node) => {
    if (node.kind !== 'name' || !names.isDie(node.name[Number(PEOPLE.includes(node.name[0] ?? ''))] ?? '')) return [];
    const word = layout.kind === 'dice' ? node.written.replace(/^@?/, '@') : node.written;
    return `${quoted(word)} is only the size of its die, and is not rolled. Write "d(${word})" to roll it, or "(${word})" for the size.`;
  });
  const mistaken = formula.value.names.flatMap(([head = '', part]) => {
    const stat = part === undefined ? names.standInFor(head) : undefined;
    return stat ? `formulas have their own meaning for ${quoted(head)}. For the stat, write "${asWord(stat)}".` : [];
  });
  return [...unrolled, ...mistaken];
}

/** A check that is rolled under, and has not said so, takes a bonus as a penalty. */
function backwardsIn({ layout, value, path }: Place, unsaid: readonly string[]): Fault[] {
  if (layout.kind !== 'fields' || !['modifiers', 'check step'].includes(layout.id)) return [];
  const fields = asFields(value);
  const key = ['add', 'roll'].find((one) => fields[one] !== undefined);
  const phrases = asItems(fields.on ?? fields.check).filter((one: Json) => typeof one === 'string');
  const words = phrases.flatMap((phrase) => [phrase, ...phrase.split(' ')]).map(nameKey);
  const check = unsaid.find((name) => words.includes(nameKey(name)) || words.includes('check'));
  if (!key || !check) return [];
  const cause = `${quoted(check)} is rolled under, so a bonus or advantage makes it harder. Say in that check whether "Lower is better".`;
  return [{ path: [...path, key], cause }];
}

/** Under another check's outcome it has that one's stat, and an earlier step, an action that it uses or a hidden action's user may name a `trait`. */
function statlessIn({ layout, value, path }: Place, names: KnownNames, written: JsonObject): Fault[] {
  const { check, with: stat, dice } = asFields(value);
  if (layout.kind !== 'fields' || layout.id !== 'check step' || typeof check !== 'string') return [];
  if ((stat ?? dice) !== undefined || path.includes('then') || !names.needsTrait(check)) return [];
  const rule = asFields(valueAt(written, path.slice(0, 2)));
  const isUsing = mayRun('use', asItems(rule.do) as Steps);
  if (rule.hidden === true || boundIn(isUsing ? [rule, written.actions] : rule).includes('trait')) return [];
  return [{ path, cause: `${quoted(check)} is made with a stat. Name one as its "With", under More.` }];
}

const STANDING = ['defence', 'reduction', 'health'];

function uncountedIn({ layout, value, path }: Place): Fault[] {
  const { on, add } = asFields(value);
  if (layout.kind !== 'fields' || layout.id !== 'modifiers' || typeof add !== 'string') return [];
  const figure = STANDING.find((one) => asItems(on).includes(one));
  if (!figure || !hasDice(add)) return [];
  const cause = `nobody rolls for ${figure}, so this counts for nothing. For armour that is rolled, take it off in the damage step, as in "d6 - d(target.armour)".`;
  return [{ path: [...path, 'add'], cause }];
}

/** The words of all but the file's lists of tags. */
function wordsRead(written: JsonObject): Set<string> {
  const text = JSON.stringify(written, (key, value: Json) => (key === 'tags' ? undefined : value));
  return new Set([/[\p{L}\d_]+/gu, /[\p{L}\d_ -]+/gu].flatMap((word) => text.match(word) ?? []).map(nameKey));
}

/** An effect may have any tag, so only one that nothing reads can be a slip for one that the app acts on. */
function misspeltIn({ layout, value, path }: Place, names: KnownNames, isRead: (tag: string) => boolean): Fault[] {
  if (layout.kind !== 'fields' || !keyIn(layout, 'tick')) return [];
  return asItems(asFields(value).tags).flatMap((tag) => {
    const meant = typeof tag === 'string' && !names.of('tags').includes(tag) && nearest(tag, Object.keys(CORE_TAGS));
    if (!meant || isRead(tag)) return [];
    return { path: [...path, 'tags'], cause: `nothing acts on the tag ${quoted(tag)}. Did you mean ${quoted(meant)}?` };
  });
}

export function warningsIn(layout: Layout, written: JsonObject, names: KnownNames): Fault[] {
  const unsaid = names.own('checks').filter((name) => {
    const { under, outcomes } = names.check(name);
    return under === undefined && favoursLow(outcomesIn(asFields(outcomes)));
  });
  let words: Set<string> | undefined;
  const isRead = (tag: string) => (words ??= wordsRead(written)).has(nameKey(tag));
  const found: Fault[] = [];
  visitAll(layout, written, [], (place) =>
    found.push(
      ...inAmount(place, names).map((cause) => ({ path: place.path, cause })),
      ...backwardsIn(place, unsaid),
      ...statlessIn(place, names, written),
      ...uncountedIn(place),
      ...misspeltIn(place, names, isRead),
    ),
  );
  return found;
}
