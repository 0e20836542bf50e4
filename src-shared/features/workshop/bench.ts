// Tries a rule on two sample characters, in a campaign of their own, through the real engine.
import { attempt, refuse } from '../../base/refusal';
import { fieldsOf } from '../../base/schema-fields';
import type { Id, Json, JsonObject } from '../../base/schemas';
import { capitalized } from '../../base/words';
import { DIE_SIZES } from '../../definition/fields';
import { nameKey } from '../../dice/formula';
import type { FaceSource } from '../../dice/roll';
import { Form, type Field } from '../../kernel/form';
import type { Odds } from '../../kernel/odds';
import type { GameSystem } from '../../kernel/system';
import { mentionsIn } from '../../mechanics/mentions';
import { lookUp } from '../../mechanics/rulebook';
import type { Entry } from '../../model/entry';
import { poolInWords, poolsOf } from '../../table/pools';
import { effectsOn } from '../../table/modifiers';
import { samplesOf, type Sample } from './samples';
import { ScratchGame } from './scratch-game';
import { commandFor, designOf, type Subject } from './subjects';

/** The one who acts, and the one who is acted on. */
export type Seat = 0 | 1;
const SEATS = [0, 1] as const;

export interface Axis {
  seat: Seat;
  stat: string;
}

/** What the GM has set on the bench. Whatever is left out is as the game has it. */
export interface Setup {
  subject: Subject;
  people: { sheet: JsonObject; conditions: string[] }[];
  /** Answers to what the rule asks. */
  values: JsonObject;
  axis?: Axis;
}

export interface Person {
  name: string;
  sheet: JsonObject;
  stats: {
    key: string;
    title: string;
    min?: number;
    max?: number;
    options: { raw: string | number; label: string }[];
    isTruth: boolean;
  }[];
}

export interface BenchRun {
  people: Person[];
  conditions: string[];
  /** The stats that could be charted. */
  axes: { axis: Axis; label: string }[];
  /** What the rule asks, apart from its targets and its dice. */
  fields: Field[];
  dice: string[];
  odds: Odds | null;
  /** Why it could not be tried, or what the rules object to. */
  problem: string;
  chart: { axis: Axis; isDie: boolean; points: { at: number; odds: Odds | null }[] } | null;
}

export interface Rolled {
  entries: Pick<Entry, 'kind' | 'text' | 'title' | 'roll'>[];
  /** How each was left: "Nerve 4/5", "Shaken". */
  after: { name: string; facts: string[] }[];
}

const POINTS = 7;
const ASKED = ['number', 'toggle', 'choice'];
/** The bench has settled these, or has no use for them. */
const SETTLED = /^(targets?|spell|oneOff|object)$/;
const OF_THE_BENCH: FaceSource = (sides) => (sides === 'F' ? 0 : 1);

function personOf({ sheet: schema }: GameSystem, sample: Sample, changes: JsonObject = {}): Person {
  const shape = schema.shape as Record<string, { safeParse(value: unknown): { success: boolean } }>;
  const specs = fieldsOf(schema).filter(({ type }) => ['number', 'enum', 'boolean'].includes(type));
  const sheet = { ...sample.sheet };
  const stats = specs.map((spec) => {
    const { key, title, type, widget } = spec;
    const { minimum: min, maximum: max } = spec as { minimum?: number; maximum?: number };
    const options =
      widget === 'die' ? (spec.sides ?? DIE_SIZES).map((raw) => ({ raw, label: `d${raw}` })) : spec.options;
    const usual =
      spec.default ?? (widget === 'die' ? options[0]?.raw : type === 'number' ? Math.max(min ?? 0, 0) : undefined);
    const fits = (value: Json | undefined) => value !== undefined && shape[key]?.safeParse(value).success;
    sheet[key] = [changes[key], sheet[key], spec.isNullable ? null : usual].find(fits);
    return { key, title, min, max, options, isTruth: type === 'boolean' };
  });
  return { name: sample.name, sheet, stats };
}

const holdsNumber = ({ options, isTruth }: Person['stats'][number]) =>
  !isTruth && options.every(({ raw }) => typeof raw === 'number');

const axesOf = (people: Person[]): BenchRun['axes'] =>
  SEATS.flatMap((seat) => {
    const { name, stats } = people[seat] as Person;
    return stats
      .filter(holdsNumber)
      .map(({ key, title }) => ({ axis: { seat, stat: key }, label: `${name}’s ${title}` }));
  });

/** The first stat that the rule reads, unless the GM has picked one that is still there. */
function axisFor(system: GameSystem, { subject, axis }: Setup, people: Person[]): Axis | undefined {
  const keysOf = (seat: Seat) => people[seat]?.stats.filter(holdsNumber).map(({ key }) => key) ?? [];
  if (axis && keysOf(axis.seat).includes(axis.stat)) return axis;
  const design = designOf(system, subject) ?? {};
  const checks = JSON.stringify(design).match(/(?<="check":")[^"]+/g) ?? [];
  const read = [design, ...checks.map((name) => lookUp(system.rules.checks, name) ?? {})];
  const mentioned = read.flatMap((one) => [...mentionsIn(one)]);
  const stat = mentioned.flatMap((name) => keysOf(0).find((key) => nameKey(key) === name) ?? [])[0] ?? keysOf(0)[0];
  return stat === undefined ? undefined : { seat: 0, stat };
}

function valuesAlong({ stats, sheet }: Person, stat: string): number[] {
  const { options = [], min = -Infinity, max = Infinity } = stats.find(({ key }) => key === stat) ?? {};
  if (options.length > 0) return options.map(({ raw }) => Number(raw));
  const now = Number(sheet[stat] ?? 0);
  // A stat that is counted in tens, as a percentage is, shows no slope in steps of one.
  const step = Math.abs(now) >= 25 || (max >= 50 && max <= 200) ? 10 : 1;
  // The window stays put for small numbers, so that the mark moves and the lines do not.
  const wanted = step === 1 && now >= -1 && now < POINTS - 1 ? Math.max(-1, min) : now - 3 * step;
  const along = Array.from({ length: 3 * POINTS }, (_, at) => wanted + (at - POINTS) * step);
  const open = along.filter((value) => value >= min && value <= max);
  const from = Math.max(
    0,
    Math.min(
      open.findIndex((value) => value >= wanted),
      open.length - POINTS,
    ),
  );
  return open.slice(from, from + POINTS);
}

export class Bench {
  private readonly samples: Sample[];
  private readonly empty: ScratchGame;

  /** `others` stand in where the game's file has no sample, as for a game whose sheets are in code. */
  constructor(
    private readonly system: GameSystem,
    others: readonly Sample[] = [],
  ) {
    this.samples = samplesOf(system, others);
    this.empty = ScratchGame.of(system);
  }

  try(setup: Setup): BenchRun {
    const people = this.peopleFor(setup);
    const axis = axisFor(this.system, setup, people);
    const conditions = Object.keys(this.system.rules.conditions ?? {});
    const tried = attempt(() => this.foresee(setup, people, axis));
    const blank = { fields: [], dice: [], odds: null };
    const found = tried.ok ? tried.value : { ...blank, problem: tried.reason };
    const hasOdds = (found.odds?.chances.length ?? 0) + (found.odds?.averages?.length ?? 0) > 0;
    return {
      people,
      conditions,
      axes: axesOf(people),
      ...found,
      chart: axis && hasOdds && setup.subject.part !== 'tables' ? this.chart(setup, people, axis) : null,
    };
  }

  roll(setup: Setup, faces: FaceSource): Rolled {
    const people = this.peopleFor(setup);
    const { game, ids, command } = this.seated(setup, people, axisFor(this.system, setup, people));
    const played = game.playing(faces).run(command).finish(setup.values);
    const after = [...ids, null].map((id) => {
      const before = new Set(factsOf(game, id));
      const name = id === null ? 'The party' : (played.state.characters[id]?.name ?? '');
      return { name, facts: factsOf(played, id).filter((fact) => !before.has(fact)) };
    });
    const entries = played.entries.map(({ kind, text, title, roll }) => ({ kind, text, title, roll }));
    return { entries, after: after.filter(({ facts }) => facts.length > 0) };
  }

  private peopleFor({ people }: Setup): Person[] {
    return SEATS.map((seat) => personOf(this.system, this.samples[seat] as Sample, people[seat]?.sheet));
  }

  private seated({ subject, people: settings }: Setup, people: Person[], axis: Axis | undefined) {
    let game = this.empty.playing(OF_THE_BENCH);
    const { profile, command } = commandFor(game, subject, axis?.seat === 0 ? axis.stat : undefined);
    const ids = SEATS.map((seat) => {
      const { name, sheet } = people[seat] as Person;
      const fields = { ...this.samples[seat]?.profile, sheet, side: seat === 0 ? 'party' : 'foe' };
      game = game.adding(name, { ...fields, ...(seat === 0 && profile) });
      const id = Object.keys(game.state.characters).at(-1) ?? refuse(`${name} could not be added.`);
      const conditions = settings[seat]?.conditions.filter((one) => lookUp(this.system.rules.conditions, one)) ?? [];
      for (const one of conditions)
        game = game.run({ type: 'effect', targets: [id], design: { name: one } }).finish({});
      return id;
    }) as [Id, Id];
    return { game, ids, command: command(...ids) };
  }

  /** The first prompt that has odds. Any before it take their defaults. */
  private foresee(setup: Setup, people: Person[], axis: Axis | undefined) {
    const { game, command } = this.seated(setup, people, axis);
    const pages = game.run(command).pages(setup.values);
    const fields: Field[] = [];
    const objections = new Set<string>();
    let page = new Form({}, true).page;
    for (page of pages) {
      fields.push(...page.fields);
      for (const reason of [...page.problems, ...page.objections]) objections.add(reason);
      if (page.odds) break;
    }
    const isAsked = ({ kind, key }: Field) => ASKED.includes(kind) && !SETTLED.test(key);
    return {
      fields: [...new Map(fields.filter(isAsked).map((field) => [field.key, field])).values()],
      dice: fields.flatMap((field) => (field.kind === 'roll' ? (field.request.inWords ?? field.request.dice) : [])),
      odds: page.odds?.() ?? null,
      problem: [...objections].join(' '),
    };
  }

  private chart(setup: Setup, people: Person[], axis: Axis): BenchRun['chart'] {
    const person = people[axis.seat] as Person;
    const points = valuesAlong(person, axis.stat).map((at) => {
      const changed = people.with(axis.seat, { ...person, sheet: { ...person.sheet, [axis.stat]: at } });
      const tried = attempt(() => this.foresee(setup, changed, axis));
      return { at, odds: tried.ok ? tried.value.odds : null };
    });
    const isDie = fieldsOf(this.system.sheet).some(({ key, widget }) => key === axis.stat && widget === 'die');
    return { axis, isDie, points };
  }
}

const factsOf = (game: ScratchGame, id: Id | null): string[] => [
  ...poolsOf(game, id).map((pool) => `${capitalized(pool.name)} ${poolInWords(pool)}`),
  ...(id === null ? [] : effectsOn(game.state, id).map(({ name }) => name)),
];
