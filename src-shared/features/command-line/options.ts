// Words that fill in an action's prompt ahead of time: “level 4”, “advantage”, “+2”, “no Bless”.
// They are read against the prompt's own fields, so every game's choices can be typed and none is named here.
import { exactly, findNamed, matching, unquoted } from '../../base/names';
import { refuse } from '../../base/refusal';
import type { Json, JsonObject } from '../../base/schemas';
import { folded, listed } from '../../base/words';
import type { Command } from '../../commands/catalogue';
import { nameKey } from '../../dice/formula';
import type { Field } from '../../kernel/form';
import { readOneOff } from '../../mechanics/check-modifiers';
import { takeNumber } from './amounts';
import type { Context } from './intent';
import { cutsOf } from './reader';
import { rehearse } from './rehearsal';

const ONE_OFF = 'oneOff';
const ONE_OFF_WORD = /^(?:(?:dis)?adv(?:antage)?|dis|[-+−–]\d*(?:d\d+)?(?<=\d))(?![^\s,])/i;
/** The line's own clauses say these. */
const SAID_ELSEWHERE = new Set(['spell', 'attack', 'target', 'targets', 'object', ONE_OFF]);

interface Setting {
  values: JsonObject;
  inWords: string;
  rest: string;
}

const keyOf = ({ key, row }: Field) => (row === undefined ? key : key.slice(key.indexOf('.') + 1));

const isOpen = (field: Field) =>
  !SAID_ELSEWHERE.has(keyOf(field)) &&
  !['note', 'roll', 'panel'].includes(field.kind) &&
  (field.kind !== 'total' || field.adjustable);

const optionsOf = (field: Field) =>
  field.kind === 'choice' || field.kind === 'several'
    ? field.options.map(({ value, label }) => ({ value, name: label }))
    : [];

const optionCalled = (field: Field, text: string) =>
  exactly(optionsOf(field), text) ?? optionsOf(field).find(({ value }) => nameKey(value) === nameKey(text));

/** A field of a grid is set in every row that has it. */
const setEach = (fields: Field[], valueFor: (field: Field) => Json): JsonObject =>
  Object.fromEntries(fields.map((field) => [field.key, valueFor(field)]));

function picking(field: Field, value: string, isWanted = true): Json {
  if (field.kind !== 'several') return value;
  return [...field.value.filter((other) => other !== value), ...(isWanted ? [value] : [])];
}

function byField(alike: Field[], rest: string, isWanted: boolean): Setting | undefined {
  const [field] = alike;
  if (!field || (!isWanted && field.kind !== 'toggle')) return undefined;
  const label = field.label.toLowerCase();
  if (field.kind === 'toggle')
    return { values: setEach(alike, () => isWanted), inWords: isWanted ? label : `no ${label}`, rest };
  if (!rest) refuse(`Something must follow “${label}”.`);
  if (field.kind === 'number' || field.kind === 'total') {
    const number = takeNumber(rest.replace(/\s/, ', '), `${label} ${field.value}`, -Infinity);
    const { min, max } = field.kind === 'number' ? field : { min: -Infinity, max: Infinity };
    if (number.value < min) refuse(`${field.label} must be at least ${min}.`);
    if (number.value > max) refuse(`${field.label} can be at most ${max}.`);
    return { values: setEach(alike, () => number.value), inWords: `${label} ${number.value}`, rest: number.rest };
  }
  const cuts = cutsOf(rest);
  const [word = '', after = ''] = cuts.find(([first]) => optionCalled(field, first)) ?? cuts.at(-1) ?? [];
  if (field.kind === 'text')
    return { values: setEach(alike, () => unquoted(word)), inWords: `${label} ${unquoted(word)}`, rest: after };
  const options = optionsOf(field);
  const names = options.slice(0, 12).map(({ name }) => name);
  if (!optionCalled(field, word) && matching(options, word).length === 0)
    refuse(`${field.label} is ${listed(names, 'or')}, not “${word}”.`);
  const { value, name } = optionCalled(field, word) ?? findNamed(options, word, label);
  const inWords = folded(name).startsWith(label) ? name.toLowerCase() : `${label} ${name}`;
  return { values: setEach(alike, (one) => picking(one, value)), inWords, rest: after };
}

/** What follows a comma in its label may be left off: “Formula, TN +1”. */
const optionLabelled = (field: Field, text: string) =>
  exactly(optionsOf(field), text) ?? optionsOf(field).find(({ name }) => folded(name).startsWith(`${folded(text)},`));

function byOption(fields: Field[], text: string, rest: string, isWanted: boolean): Setting | undefined {
  const offering = fields.filter((one) => optionLabelled(one, text) && (isWanted || one.kind === 'several'));
  const [first] = offering;
  const option = first && optionLabelled(first, text);
  if (!option) return undefined;
  const alike = offering.filter((one) => keyOf(one) === keyOf(first));
  const values = setEach(alike, (one) => picking(one, option.value, isWanted));
  return { values, inWords: isWanted ? option.name : `no ${option.name}`, rest };
}

function asOneOff(fields: Field[], text: string, values: JsonObject): Setting | undefined {
  const [typed] = ONE_OFF_WORD.exec(text) ?? [];
  if (!typed || !fields.some(({ key }) => key === ONE_OFF)) return undefined;
  const word = readOneOff(typed)[0]?.roll ?? typed;
  const earlier = typeof values[ONE_OFF] === 'string' ? values[ONE_OFF] : '';
  return { values: { [ONE_OFF]: `${earlier} ${word}`.trim() }, inWords: word, rest: text.slice(typed.length) };
}

/** A field answers to its label, its key, or a word of its label that no other has. */
function fieldsCalled(fields: Field[], text: string): Field[] {
  const key = nameKey(text);
  const called = fields.filter((one) => [one.label, keyOf(one)].some((name) => nameKey(name) === key));
  const found = called.length > 0 ? called : fields.filter(({ label }) => folded(label).split(' ').includes(key));
  return new Set(found.map(keyOf)).size === 1 ? found : called.slice(0, 1);
}

function settingIn(text: string, all: Field[], values: JsonObject): Setting | undefined {
  const fields = all.filter(isOpen);
  const denied = /^(?:no|without)\s+(.+)$/is.exec(text)?.[1];
  for (const [words, isWanted] of [[text, true] as const, ...(denied ? [[denied, false] as const] : [])]) {
    for (const [first, rest] of cutsOf(words)) {
      const setting = byOption(fields, first, rest, isWanted) ?? byField(fieldsCalled(fields, first), rest, isWanted);
      if (setting) return setting;
    }
  }
  return asOneOff(all, text, values);
}

/** What could be typed for these fields. */
function wordsFor(all: Field[]): string[] {
  const words = all
    .filter(isOpen)
    .flatMap((field) =>
      keyOf(field) === 'modifiers' ? optionsOf(field).map(({ name }) => name) : field.label.toLowerCase(),
    );
  return [...new Set([...words, ...(all.some(({ key }) => key === ONE_OFF) ? ['advantage', 'disadvantage'] : [])])];
}

export const optionsFor = (command: Command, context: Context): string[] => wordsFor(rehearse(command, context)({}));

export function readOptions(text: string, command: Command, context: Context): { values: JsonObject; said: string[] } {
  const fieldsWith = rehearse(command, context);
  const values: JsonObject = {};
  const said: string[] = [];
  for (let left = text; (left = left.replace(/^(?:[\s,]|(?:with|and)\s)+/i, ''));) {
    // One choice may bring out another.
    const fields = fieldsWith(values);
    const setting = settingIn(left, fields, values);
    if (!setting) {
      const known = wordsFor(fields).map((word) => `“${word}”`);
      const others = known.length > 0 ? `Try ${listed(known.slice(0, 8), 'or')}.` : 'This takes none.';
      refuse(`“${left.split(/[\s,]/, 1).join('')}” is not an option here. ${others}`);
    }
    Object.assign(values, setting.values);
    said.push(setting.inWords);
    left = setting.rest;
  }
  return { values, said };
}
