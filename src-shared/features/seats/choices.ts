// Between a prompt's fields and a seat's choices, in both directions. Only fields that are marked as its own cross.
import type { Id, Json, JsonObject } from '../../base/schemas';
import { isSame } from '../../kernel/changes';
import { Form, type Field, type Option, type Page } from '../../kernel/form';
import type { Campaign } from '../../model/campaign';
import { keyMaker } from './keys';
import type { SeatChoice, SeatOption, SeatValue } from './view';

/** One choice can bring up another, but not without end. */
const MOST_PASSES = 8;

export type SeatValues = Record<string, SeatValue>;

/** What a seat has chosen, in the prompt's own keys. */
export interface Chosen {
  values: JsonObject;
  /** For a list that may have entries which the seat does not know of: those that it was offered. */
  offered: Record<string, string[]>;
}

export interface Filled extends Chosen {
  page: Page;
  choices: SeatChoice[];
  /** Those of a panel's own fields. */
  notes: string[];
  /** Those whom it has picked. */
  people: Id[];
  /** The keys of the choices that a request always names. */
  named: string[];
  /** Something that was given is not on offer. */
  isStale: boolean;
}

export type Fill = (form: Form) => unknown;
type Listing = Extract<Field, { options: unknown }>;

export const openFields = ({ fields, reservedFrom }: Page): Field[] => fields.slice(0, reservedFrom);

const personIn = (state: Campaign, { value, label }: Option) =>
  state.characters[value]?.name === label ? state.characters[value] : undefined;

const SIDES = ['foe', 'party', 'ally'];

/** People come by side and name, since the order in which they were added is nobody's business. */
function optionsOf(state: Campaign, { options }: Listing): (SeatOption & { value: string })[] {
  const all = options.map((option) => ({ ...option, side: personIn(state, option)?.side }));
  const rank = ({ side = '', hint }: { side?: string; hint?: string }) =>
    SIDES.indexOf(side) + (hint ? SIDES.length : 0);
  if (all.every(({ side }) => side))
    all.sort((a, b) => rank(a) - rank(b) || a.label.localeCompare(b.label, 'en', { numeric: true }));
  const keyFor = keyMaker();
  return all.map(({ value, label, hint, die, side }) => ({ value, key: keyFor(label), label, hint, die, side }));
}

class Pass {
  readonly choices: SeatChoice[] = [];
  readonly notes: string[] = [];
  readonly people: Id[] = [];
  readonly named: string[] = [];
  /** What was given, and what is shown, by the prompt's keys. */
  readonly given: JsonObject = {};
  readonly shown: JsonObject = {};
  readonly offered: Chosen['offered'] = {};
  isStale = false;
  private readonly keyFor = keyMaker();

  constructor(
    private readonly state: Campaign,
    private readonly wanted: SeatValues,
    private readonly prefix: string,
  ) {}

  take(field: Field): void {
    if (field.kind === 'roll' || field.kind === 'total') return;
    if (field.kind === 'note') return void this.notes.push(field.label);
    const label = field.row ? `${field.row}: ${field.label}` : field.label;
    const key = this.prefix + this.keyFor(label);
    if (field.kind === 'panel') return this.takePanel(field, key);

    const wanted = Object.hasOwn(this.wanted, key) ? this.wanted[key] : undefined;
    const named = { key, label, help: field.help };
    this.shown[field.key] = field.value;
    if (field.isPublic) this.named.push(key);
    if (field.kind === 'choice' || field.kind === 'several') return this.takeListing(field, named, wanted);
    if (typeof wanted === typeof field.value) this.given[field.key] = wanted;
    else if (wanted !== undefined) this.isStale = true;
    if (field.kind === 'number')
      this.choices.push({ ...named, kind: 'number', value: field.value, min: field.min, max: field.max });
    else if (field.kind === 'toggle') this.choices.push({ ...named, kind: 'toggle', value: field.value });
    else this.choices.push({ ...named, kind: 'text', value: field.value });
  }

  private takeListing(field: Listing, named: { key: string; label: string }, wanted: SeatValue | undefined): void {
    const all = optionsOf(this.state, field);
    const options = all.map(({ key, label, hint, die, side }) => ({ key, label, hint, die, side }));
    const ticked = all.filter(({ value }) => [field.value].flat().includes(value));
    const keys = ticked.map(({ key }) => key);
    this.people.push(...ticked.flatMap(({ side, value }) => (side ? value : [])));
    const picked = all.filter(({ key }) => [wanted].flat().includes(key)).map(({ value }) => value);
    const isList = field.kind === 'several';
    if (wanted !== undefined) {
      this.isStale ||= Array.isArray(wanted) !== isList || picked.length !== [wanted].flat().length;
      if (isList || picked.length > 0) this.given[field.key] = isList ? picked : picked[0];
    }
    if (!isList) return void this.choices.push({ ...named, kind: 'choice', value: keys[0] ?? '', options });
    if (!all.some(({ side }) => side)) this.offered[field.key] = all.map(({ value }) => value);
    this.choices.push({ ...named, kind: 'several', value: keys, options, most: field.most, none: field.none });
  }

  private takePanel({ key: own, plain }: Extract<Field, { kind: 'panel' }>, key: string): void {
    if (!plain) return;
    let value: Json = null;
    const inner = settled(
      this.state,
      (form) => (value = plain(form)),
      () => true,
      this.wanted,
      `${key}/`,
    );
    this.choices.push(...inner.pass.choices);
    this.notes.push(...inner.pass.notes, ...inner.page.problems);
    this.isStale ||= inner.pass.isStale || inner.page.problems.length > 0;
    this.given[own] = this.shown[own] = value;
  }
}

/** Fills the form until the seat's values have all found their fields. */
function settled(state: Campaign, fill: Fill, isOwn: (field: Field) => boolean, wanted: SeatValues, prefix = '') {
  let values: JsonObject = {};
  for (let passes = 1; ; passes++) {
    const form = new Form(values, true);
    fill(form);
    const pass = new Pass(state, wanted, prefix);
    for (const field of openFields(form.page).filter(isOwn)) pass.take(field);
    if (passes === MOST_PASSES || isSame(pass.given, values)) return { page: form.page, pass };
    values = pass.given;
  }
}

export const isOneOf = (own: readonly Id[], { by }: Field): boolean => by !== undefined && own.includes(by);

/** `state` and `fill` are of the game as the seat knows it. It is not asked for the field that it `settles`. */
export function fillAsSeat(
  state: Campaign,
  fill: Fill,
  own: readonly Id[],
  wanted: SeatValues,
  settles?: string,
): Filled {
  const { page, pass } = settled(state, fill, (field) => isOneOf(own, field) && field.key !== settles, wanted);
  const { choices, notes, people, named, shown: values, offered } = pass;
  const isStale = pass.isStale || Object.keys(wanted).some((key) => !choices.some((one) => one.key === key));
  return { page, choices, notes, people, named, values, offered, isStale };
}

/** The values for the real prompt. Whatever it proposes that the seat could not see stays ticked. */
export function inTruth(fill: Fill, own: readonly Id[], { values, offered }: Chosen): JsonObject {
  const form = new Form(Object.fromEntries(Object.entries(values).filter(([key]) => !(key in offered))), true);
  fill(form);
  const fields = form.page.fields.filter((field) => isOneOf(own, field) && field.key in values);
  return Object.fromEntries(
    fields.map((field) => {
      const [value, seen] = [values[field.key], offered[field.key]];
      if (field.kind !== 'several' || !seen || !Array.isArray(value)) return [field.key, value];
      const kept = field.options.filter((one) => (seen.includes(one.value) ? value : field.value).includes(one.value));
      return [field.key, kept.map((one) => one.value)];
    }),
  );
}
