// Active effects, which change an actor's fields as it loads.
import { isFields } from '../../../../../base/schemas';
import { at, fieldsOf, listOf, numberOf, wordsOf, type Fields } from '../fields';
import { systemOf } from './figures';

const [ADD, UPGRADE, OVERRIDE] = [2, 4, 5];

/** The fields that the reader looks at, and so the only ones whose changes come along. */
const READ =
  /^(?:abilities\.\w+\.(?:value|proficient|bonuses\.save)|skills\.\w+\.(?:value|bonuses\.check)|attributes\.(?:ac\.(?:calc|flat|bonus|formula)|init\.bonus|hp\.(?:max|bonuses\.\w+)|(?:movement|senses)(?:\.ranges)?\.\w+)|traits\.(?:d[irv]|ci|languages)\.value|bonuses\.(?:[mr][ws]ak\.\w+|spell\.dc|abilities\.save))$/;

function changed(before: unknown, mode: number, value: unknown, path: string): unknown {
  if (path.startsWith('traits.')) return [...listOf(before), value];
  const [old, given] = [numberOf(before) ?? 0, numberOf(value) ?? 0];
  if (mode === UPGRADE) return Math.max(old, given);
  if (mode === OVERRIDE) return value;
  return /bonus/.test(path) ? [before, value].filter(Boolean).join('+') : old + given;
}

function withChange(fields: Fields, [key = '', ...rest]: string[], change: (before: unknown) => unknown): Fields {
  return { ...fields, [key]: rest.length > 0 ? withChange(fieldsOf(fields[key]), rest, change) : change(fields[key]) };
}

const isWorking = (item: unknown) => {
  const { equipped, attunement, attuned } = systemOf(item);
  return equipped !== false && attunement !== 1 && (attunement !== 'required' || attuned === true);
};

/** `left` has the names of the effects that do something else. */
export function withEffects(actor: Fields, start: Fields): { system: Fields; left: string[] } {
  // Before version 3, an item's effects were copied to its owner.
  const own = listOf(actor.effects);
  const lent = listOf(actor.items)
    .filter(
      (item) =>
        isWorking(item) && !own.some((one) => wordsOf(at(one, 'origin')).endsWith(`.${wordsOf(at(item, '_id'))}`)),
    )
    .flatMap((item) =>
      listOf(at(item, 'effects')).filter((one) => at(one, 'transfer') && at(one, 'type') !== 'enchantment'),
    );
  let system = start;
  const left = new Set<string>();
  for (const effect of [...own, ...lent].filter(isFields).filter(({ disabled }) => !disabled)) {
    const name = wordsOf(effect.name ?? effect.label);
    if (listOf(effect.statuses).length > 0) left.add(name);
    for (const { key, mode, value } of listOf(effect.changes).map(fieldsOf)) {
      const path = typeof key === 'string' ? key.replace(/^(?:system|data)\./, '') : '';
      if (READ.test(path) && [ADD, UPGRADE, OVERRIDE].includes(Number(mode)))
        system = withChange(system, path.split('.'), (before) => changed(before, Number(mode), value, path));
      else left.add(name);
    }
  }
  return { system, left: [...left] };
}
