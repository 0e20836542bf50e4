// What a new step, row or field starts as. As far as it can, it is something that works.
import type { Json, JsonObject } from '../../base/schemas';
import type { Path } from '../../definition/faults';
import { stepLayout, type Layout } from '../../definition/layout';
import type { NameKind } from '../../definition/references';
import { asFields, valueAt } from '../../definition/written';
import { nameKey } from '../../dice/formula';
import { rangeIn } from '../../mechanics/steps/tables';
import type { Verb } from '../../model/steps';
import { HEALTH } from '../../table/pools';
import type { KnownNames } from './known-names';

const BY_KEY: Partial<Record<string, Json>> = {
  'damage step.damage': 'd6',
  'heal step.heal': 'd6',
  'roll step.roll': 'd6',
  'roll step.as': 'rolled',
  'let step.let': 'value',
  'choose step.choose': 'answer',
  'each step.each': 'targets',
  'among step.among': 'targets',
  'defeat step.defeat': 'targets',
  'among step.where': 'target.health > 0',
  'repeat step.repeat': 2,
  'wait step.wait': 60,
  'if step.if': 'health > 0',
  'and.damage': 'd6',
  'outcomes.when': 'total >= 1',
  'effect.name': 'Marked',
  'effects.name': 'Marked',
};

/** Health is seldom what a step spends. */
export function firstOf(names: KnownNames, kind: NameKind): string | undefined {
  const all = names.of(kind);
  return all.find((name) => nameKey(name) !== HEALTH) ?? all[0];
}

export function blankOf(layout: Layout, names: KnownNames): Json {
  const given = BY_KEY[`${layout.holder}.${layout.key}`];
  if (given !== undefined && layout.kind !== 'fields') return given;
  switch (layout.kind) {
    case 'fields':
      return blankFields(layout, names);
    case 'either':
      return layout.options[0] ? blankOf(layout.options[0], names) : '';
    case 'choice':
      return layout.options[0] ?? '';
    case 'steps':
    case 'list':
      return [];
    case 'named':
      return {};
    case 'truth':
      return true;
    case 'formula':
    case 'number':
    case 'value':
      return 1;
    default:
      return (layout.refers && firstOf(names, layout.refers)) ?? '';
  }
}

function blankFields({ id, keys, short }: Layout & { kind: 'fields' }, names: KnownNames): Json {
  if (id === 'modifiers') return { on: names.of('checks')[0] ?? 'check', add: 1 };
  const plain = keys.find(({ key }) => key === short);
  if (plain) return blankOf(plain, names);
  return Object.fromEntries(keys.filter(({ isNeeded }) => isNeeded).map((one) => [one.key, blankOf(one, names)]));
}

const AIMED: Verb[] = ['damage', 'heal', 'effect', 'remove'];

/** Where there are no targets, a step that would land on them lands on the actor. `list` is the path that it is added to. */
export function blankStep(verb: Verb, names: KnownNames, root: Json, list: Path): Json {
  const step = asFields(blankOf(stepLayout(verb), names));
  const stat = verb === 'check' && names.needsTrait(`${step.check as string}`) && firstOf(names, 'stats');
  if (stat) step.with = stat;
  const at = list.findLastIndex((part) => ['actions', 'triggers', 'rows'].includes(`${part}`));
  const holders = list.map((_, end) => asFields(valueAt(root, list.slice(0, end)))).slice(at + 1);
  const hasTargets = at < 0 || holders.some(({ targets, each, among, hidden }) => targets ?? each ?? among ?? hidden);
  if (verb === 'check' && names.lacksAgainst(`${step.check as string}`))
    return { ...step, against: hasTargets && asFields(root).defence ? 'target.defence' : 10 };
  return AIMED.includes(verb) && !hasTargets ? { ...step, who: 'actor' } : step;
}

/** "New check", then "New check 2". */
export function freeName(wanted: string, taken: JsonObject): string {
  const keys = new Set(Object.keys(taken).map(nameKey));
  let name = wanted;
  for (let count = 2; keys.has(nameKey(name)); count++) name = `${wanted} ${count}`;
  return name;
}

export function nextRow(rows: JsonObject): string {
  const ends = Object.keys(rows).flatMap((key) => rangeIn(key)?.filter(Number.isFinite) ?? []);
  return `${ends.reduce((most, end) => Math.max(most, end), 0) + 1}`;
}
