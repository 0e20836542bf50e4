// A prompt is a function that declares its fields and reads their values in one pass, top to bottom.
// The console runs it on every keystroke, for live costs and odds; main runs it again to check the answer.
import type { Breakdown } from '../base/breakdown';
import { LIMITS } from '../base/limits';
import { attempt } from '../base/refusal';
import type { Id, Json, JsonObject } from '../base/schemas';
import { grouped } from '../base/words';
import type { Needs } from '../dice/real-dice';
import type { Die, Roll } from '../dice/roll';
import type { Line } from '../model/line';
import type { KnownRoll } from '../model/public-roll';
import type { Odds } from './odds';

export interface RollRequest {
  /** Heads the roll in the log, as in say`${ana} resists`, and so decides whether the players see it. */
  label: Line;
  dice: string;
  /** Shown in place of notation that would puzzle the table. */
  inWords?: string;
  /** The roll that the players expect, if a secret effect has made it another. Worked out only where it is told. */
  asKnown?: () => KnownRoll | undefined;
  /** Whose roll it is. If they roll real dice, it waits for the faces. */
  by?: Id | null;
  /** It waits for them in any case, since the GM has typed the first of several attacks. */
  isReal?: boolean;
  /** It waits for the roller's seat too, as every roll of an action does. */
  isCalledFor?: boolean;
  needs?: Needs;
  /** A typed total may be 15.5. */
  allowsFraction?: boolean;
  quiet?: boolean;
  /** The procedure logs it itself, with `logRoll`, as when its total depends on a later choice. */
  isLoggedLater?: boolean;
  /** Picks out the dice that a rule cares about, such as a match. */
  mark?: (die: Die, roll: Roll) => boolean;
}

export interface Option<Value extends string = string> {
  value: Value;
  label: string;
  hint?: string;
  /** For an option that is a die. */
  die?: Pick<Die, 'sides'> & { face?: number };
}

interface Labelled {
  label: string;
  help?: string;
  /** Whose choice it is, which their seat can make. A total is only shown to it. With nobody, the field is the GM's. */
  by?: Id;
  /** Seats are shown its value, whoever chooses it, and a request names it. */
  isPublic?: boolean;
  /** A judgement call of the GM's, which no seat's action gets past at its default. */
  isRuling?: boolean;
}

interface Aimed {
  /** Its options are people, and it says whom the action lands on. */
  isAim?: boolean;
}

interface Range {
  min?: number;
  max?: number;
}

/** Fields with the same `row` share a line of the prompt's grid. */
export type Field = { key: string; row?: string } & Labelled &
  (
    | { kind: 'number'; value: number; min: number; max: number }
    | { kind: 'toggle'; value: boolean }
    | { kind: 'text'; value: string; suggestions?: readonly string[] }
    | ({ kind: 'choice'; value: string; options: readonly Option[] } & Aimed)
    | ({ kind: 'several'; value: string[]; options: readonly Option[]; most?: number; none?: string } & Aimed)
    | { kind: 'total'; value: number; breakdown: Breakdown; adjustable: boolean; isGain?: boolean }
    | { kind: 'roll'; request: RollRequest }
    | { kind: 'note' }
    | { kind: 'panel'; value: Json; panel: string; data: Json; plain?: Plain }
  );

/** A panel as ordinary fields, for a seat, which has no game's components. It gives the panel's value. */
type Plain = (form: Form) => Json;

/** A player's options, as the whole table may see them. */
export interface Offering {
  by: Id;
  /** Empty where the options speak for themselves. */
  question: string | Line;
  options: { label: string | Line; hint?: string; cost?: string }[];
  dice?: Pick<Die, 'sides' | 'face'>[];
}

/** All that one run of a prompt's function declared. */
export interface Page {
  fields: Field[];
  /** Values that make no sense. */
  problems: string[];
  /** Reasons that the rules forbid it, which the GM may overrule. */
  objections: string[];
  odds?: () => Odds | null;
  submit?: string;
  /** Whose action it belongs to, and that action's name for the players. */
  purpose?: () => { by: Id | undefined; name: string | null };
  /** Words for someone's seat. The console has no need of them. */
  told?: { to: Id; text: string; isInRequest?: boolean }[];
  /** For the players' screen, which alone works them out. */
  offers?: (() => Offering)[];
  /** Where a ruling begins that no default should make. It waits for the GM, and no seat is shown what follows. */
  reservedFrom?: number;
  /** The GM's own fields have no fair default, so no seat's answer sends it. Seats are still shown all of theirs. */
  isLeftToGm?: boolean;
}

export class Form {
  constructor(
    readonly values: JsonObject,
    /** While the GM is still editing, a choice that another field has ruled out falls back to its default. */
    private readonly isDraft: boolean,
    readonly page: Page = { fields: [], problems: [], objections: [] },
    private readonly place?: { key: string; label: string },
  ) {}

  /** False for `DEFAULTS`, so that a step can spare itself the wording. */
  get isShown(): boolean {
    return true;
  }

  /** Whether it has any field that is not in its grid. */
  get hasLooseFields(): boolean {
    return this.page.fields.some(({ row }) => row === undefined);
  }

  get hasAim(): boolean {
    return this.page.fields.some((field) => 'isAim' in field && field.isAim);
  }

  has(key: string): boolean {
    return this.page.fields.some((field) => field.key === this.fullKey(key));
  }

  /** The same form, with these values wherever the GM has given none. */
  proposing(values: JsonObject): Form {
    return new Form({ ...values, ...this.values }, this.isDraft, this.page, this.place);
  }

  /** A copy, with only so many of its fields. */
  asItWas(fields: number): Form {
    const page = { fields: this.page.fields.slice(0, fields), problems: [], objections: [] };
    return this.isShown ? new Form(this.values, this.isDraft, page) : this;
  }

  /** The same form, for one line of its grid. The keys of its fields and rolls become `key.field`. */
  row(key: string, label: string): Form {
    return new Form(this.values, this.isDraft, this.page, { key, label });
  }

  /** Whether the answer has a value for the field. One that is folded away must unfold for it, or it would be ignored. */
  isGiven(key: string): boolean {
    return this.given(key) !== undefined;
  }

  number(key: string, initial: number, spec: Labelled & Range): number {
    const { min = -LIMITS.amount, max = LIMITS.amount } = spec;
    const value = this.whole(key, spec.label, Math.min(Math.max(initial, min), max), min, max);
    this.add(key, { ...spec, kind: 'number', value, min, max });
    return value;
  }

  toggle(key: string, initial: boolean, spec: Labelled): boolean {
    const value = (this.given(key) ?? initial) === true;
    this.add(key, { ...spec, kind: 'toggle', value });
    return value;
  }

  /** `read` may refuse the text, and the initial text then stands in while the problem is shown. */
  text(
    key: string,
    initial: string,
    spec: Labelled & { suggestions?: readonly string[]; read?: (text: string) => unknown },
  ): string {
    const given = this.given(key);
    const value = typeof given === 'string' ? given : initial;
    const { label, help, by, isPublic, suggestions } = spec;
    this.add(key, { label, help, by, isPublic, suggestions, kind: 'text', value });
    const reading = attempt(() => spec.read?.(value));
    if (value.length > LIMITS.expressionLength)
      this.problem(`${spec.label} can have at most ${LIMITS.expressionLength} characters.`);
    else if (!reading.ok) this.problem(reading.reason);
    else return value;
    return initial;
  }

  choice<Value extends string>(
    key: string,
    initial: Value,
    spec: Labelled & Aimed & { options: readonly Option<Value>[] },
  ): Value {
    const given = this.given(key);
    const chosen = spec.options.find((option) => option.value === given);
    if (given !== undefined && !chosen && !this.isDraft)
      this.problem(`That choice of “${spec.label}” is no longer open.`);
    const value = chosen?.value ?? initial;
    this.add(key, { ...spec, kind: 'choice', value });
    return value;
  }

  /** Whether the GM chose some for the field, and none of them is among the options any more. */
  hasLostAll(key: string, options: readonly Option[]): boolean {
    const given = this.given(key);
    return Array.isArray(given) && given.length > 0 && !options.some(({ value }) => given.includes(value));
  }

  several<Value extends string>(
    key: string,
    initial: readonly Value[],
    /** `none` tells a seat what it means to tick nothing. */
    spec: Labelled & Aimed & { options: readonly Option<Value>[]; most?: number; none?: string },
  ): Value[] {
    const given = this.given(key);
    const wanted = new Set<Json>(Array.isArray(given) ? given : initial);
    const value = spec.options.filter((option) => wanted.has(option.value)).map((option) => option.value);
    if (Array.isArray(given) && value.length < wanted.size && !this.isDraft) {
      this.problem(`One of those chosen for “${spec.label}” is no longer there.`);
    }
    this.add(key, { ...spec, kind: 'several', value });
    return value;
  }

  /** Shows a derived number with its parts, and lets the GM put another in its place. */
  adjustable(
    key: string,
    breakdown: Breakdown,
    { min = 0, max = LIMITS.amount, by, isGain }: Range & { by?: Id; isGain?: boolean } = {},
  ): number {
    const value = this.whole(key, breakdown.label, breakdown.total, min, max);
    this.add(key, { kind: 'total', label: breakdown.label, by, value, breakdown, adjustable: true, isGain });
    return value;
  }

  show(breakdown: Breakdown): void {
    const { label, total } = breakdown;
    this.add(`#${this.page.fields.length}`, { kind: 'total', label, value: total, breakdown, adjustable: false });
  }

  note(text: string): void {
    this.add(`#${this.page.fields.length}`, { kind: 'note', label: text });
  }

  /** Rolled when the prompt is answered, unless its faces were typed. */
  roll(key: string, request: RollRequest): void {
    this.add(key, { kind: 'roll', label: request.label.gm, request });
  }

  /** A field drawn by one of a system's own components. `read` checks its value, and may refuse it. */
  panel<Value extends Json>(
    key: string,
    initial: Value,
    { read, ...spec }: Labelled & { panel: string; data: Json; plain?: Plain; read: (value: Json) => Value },
  ): Value {
    const reading = attempt(() => read(this.given(key) ?? initial));
    if (!reading.ok) this.problem(reading.reason);
    const value = reading.ok ? reading.value : initial;
    this.add(key, { ...spec, kind: 'panel', value });
    return value;
  }

  /** Worked out only where they are shown. */
  odds(odds: () => Odds | null): void {
    this.page.odds = () => {
      const worked = attempt(odds);
      return worked.ok ? worked.value : { chances: [], lacking: worked.reason };
    };
  }

  submitAs(label: string): void {
    this.page.submit = label;
  }

  /** What `isInRequest` is also put to the GM with that seat's answer. */
  tell(to: Id, text: string, { isInRequest = false } = {}): void {
    if (this.page.reservedFrom === undefined) (this.page.told ??= []).push({ to, text, isInRequest });
  }

  leaveToGm(): void {
    this.page.isLeftToGm = true;
  }

  offer(offering: () => Offering): void {
    if (this.page.reservedFrom === undefined) (this.page.offers ??= []).push(offering);
  }

  reserve(): void {
    this.page.reservedFrom ??= this.page.fields.length;
  }

  problem(text: string): void {
    this.page.problems.push(this.place ? `${this.place.label}: ${text}` : text);
  }

  object(reason: string | null | undefined): void {
    if (reason) this.page.objections.push(reason);
  }

  private whole(key: string, label: string, initial: number, min: number, max: number): number {
    const given = this.given(key);
    if (given === undefined) return initial;
    if (typeof given !== 'number' || !Number.isInteger(given)) this.problem(`${label} must be a whole number.`);
    else if (given < min) this.problem(`${label} must be at least ${grouped(min)}.`);
    else if (given > max) this.problem(`${label} can be at most ${grouped(max)}.`);
    else return given;
    return initial;
  }

  private fullKey(key: string): string {
    return this.place ? `${this.place.key}.${key}` : key;
  }

  private given(key: string): Json | undefined {
    return this.values[this.fullKey(key)] ?? undefined;
  }

  protected add(key: string, field: Unplaced<Field>): void {
    const { place, page } = this;
    // A later step may add to a line of the grid, after other fields have been declared.
    // Two steps that ask for one thing get the same answer, so it is shown once.
    if (this.has(key)) return;
    const last = place ? page.fields.findLastIndex((one) => one.key.startsWith(`${place.key}.`)) : -1;
    page.fields.splice(last < 0 ? page.fields.length : last + 1, 0, {
      ...field,
      key: this.fullKey(key),
      row: place?.label,
    });
  }
}

/** It keeps no fields, but still has its complaints. */
export class UnseenForm extends Form {
  override get isShown(): boolean {
    return false;
  }

  override row(): Form {
    return this;
  }

  override odds(): void {}
  override submitAs(): void {}
  override tell(): void {}
  override offer(): void {}
  override reserve(): void {}
  override leaveToGm(): void {}
  protected override add(): void {}
}

class Defaults extends UnseenForm {
  override problem(): void {}
  override object(): void {}
}

/** Stands in where no prompt is open: every field takes its default, and nothing is kept. */
export const DEFAULTS: Form = new Defaults({}, true);

type Unplaced<Kind> = Kind extends unknown ? Omit<Kind, 'key' | 'row'> : never;
