// The game that is being written. Its text is the truth, and is stored at every change. The forms run a moment ahead of it.
import { z } from 'zod';
import type { JsonObject } from '@shared/base/schemas';
import type { Mistake } from '@shared/definition/faults';
import { gameLayout } from '@shared/definition/layout';
import { asFields } from '@shared/definition/written';
import { edited, type Edit } from '@shared/features/workshop/edits';
import { baseOf, KnownNames, spellSchemaOf } from '@shared/features/workshop/known-names';
import { SYSTEMS } from '@shared/games/registry';
import { Kept } from '../../workspace/kept.svelte';
import { StudyThread } from './study-thread';

const stored = z.object({ text: z.string(), isChanged: z.boolean() });

/** Changes in one field that follow each other this closely undo together. */
const ONE_BREATH_MS = 1500;
const MOST_REMEMBERED = 20_000_000;

export class Draft {
  /** Null until it has been read, and while it is not sound YAML. */
  written = $state.raw<JsonObject | null>(null);
  mistakes = $state.raw<Mistake[]>([]);
  warnings = $state.raw<Mistake[]>([]);
  /** The text that the mistakes were found in. */
  readText = $state<string>();
  /** The text has been typed or replaced, and the forms have yet to catch up. */
  isBehind = $state(true);
  past = $state.raw<string[]>([]);
  future = $state.raw<string[]>([]);
  changedAt = -Infinity;

  readonly #kept: Kept<z.infer<typeof stored> | null>;
  /** Those that were changed and then left for another, latest first. */
  readonly earlier: Kept<string[]>;
  #thread?: StudyThread;
  #edits: Edit[] = [];
  #lastPlace = '';
  #isAnother = false;
  #isWanted = false;
  #working?: Promise<void>;

  /** The last that could be read, for completion in a text that is half typed. */
  lastWritten = $state.raw<JsonObject>({});
  readonly base = $derived(baseOf(this.lastWritten, SYSTEMS));
  readonly names = $derived(new KnownNames(this.lastWritten, this.base, SYSTEMS));
  readonly #spellFields = $derived(JSON.stringify({ 'spell fields': this.lastWritten['spell fields'] }));
  readonly layout = $derived(gameLayout(spellSchemaOf(JSON.parse(this.#spellFields), this.base)));

  constructor(campaign: string) {
    this.#kept = new Kept(`draft of ${campaign}`, null, stored.nullable());
    this.earlier = new Kept(`earlier drafts of ${campaign}`, [], z.array(z.string()));
  }

  get text(): string | undefined {
    return this.#kept.value?.text;
  }

  get thread(): StudyThread {
    return (this.#thread ??= new StudyThread());
  }

  async open(): Promise<void> {
    this.#isWanted = true;
    // It starts while the GM picks what to begin from.
    this.#thread ??= new StudyThread();
    await Promise.all([this.#kept.loaded, this.earlier.loaded]);
    if (this.text !== undefined) await this.#read();
  }

  /** What is still on its way into the text gets there first. */
  async close(): Promise<void> {
    this.#isWanted = false;
    await this.settled();
    if (this.#isWanted) return;
    this.#thread?.close();
    this.#thread = undefined;
  }

  async settled(): Promise<void> {
    while (this.#working) await this.#working;
  }

  /** `isChanged` for a text that exists nowhere else. */
  async begin(text: string, isChanged = false): Promise<void> {
    await this.settled();
    const left = this.#kept.value?.isChanged ? [this.#kept.value.text] : [];
    this.earlier.value = [...left, ...this.earlier.value].filter((other) => other !== text);
    this.#kept.value = { text, isChanged };
    [this.past, this.future, this.written, this.mistakes, this.warnings] = [[], [], null, [], []];
    this.isBehind = this.#isAnother = true;
    await this.#read();
  }

  edit(edits: Edit[]): void {
    if (!this.written || this.isBehind || edits.length === 0) return;
    this.lastWritten = this.written = asFields(edited(this.written, edits));
    this.#edits.push(...edits);
    this.#run();
  }

  type(text: string): void {
    if (text === this.text) return;
    this.#change(text, 'text');
    this.isBehind = true;
    void this.#read();
  }

  async undo(): Promise<void> {
    await this.settled();
    if (this.past.length > 0) [this.past, this.future] = this.#travel(this.past, this.future);
  }

  async redo(): Promise<void> {
    await this.settled();
    if (this.future.length > 0) [this.future, this.past] = this.#travel(this.future, this.past);
  }

  #travel(from: string[], to: string[]): [string[], string[]] {
    const left = this.text ?? '';
    this.#kept.value = { text: from.at(-1) ?? '', isChanged: true };
    [this.isBehind, this.#lastPlace] = [true, ''];
    void this.#read();
    return [from.slice(0, -1), [...to, left]];
  }

  #change(text: string, place: string): void {
    const isMore = place !== '' && place === this.#lastPlace && performance.now() - this.changedAt < ONE_BREATH_MS;
    const most = Math.max(5, Math.floor(MOST_REMEMBERED / (text.length + 1)));
    if (!isMore) this.past = [...this.past, this.text ?? ''].slice(-most);
    [this.future, this.#lastPlace, this.changedAt] = [[], place, performance.now()];
    this.#kept.value = { text, isChanged: true };
  }

  #read(): Promise<void> {
    this.readText = undefined;
    this.#run();
    return this.settled();
  }

  #run(): void {
    this.#working ??= this.#catchUp().finally(() => (this.#working = undefined));
  }

  async #catchUp(): Promise<void> {
    while (this.text !== undefined && (this.#edits.length > 0 || this.readText !== this.text)) {
      const [text, edits, isAnother] = [this.text, this.#edits.splice(0), this.#isAnother];
      this.#isAnother = false;
      const reading = await this.thread.ask('read', { text, edits, isAnother }).catch((error: unknown) => {
        // The forms must not go on showing an edit that the text never got.
        reportError(error);
        return this.thread.ask('read', { text, edits: [] });
      });
      // It has been typed in meanwhile.
      if (this.text !== text) continue;
      const [place = '', ...others] = edits.map(({ does, path }) => (does === 'set' ? path.join('\n') : ''));
      if (reading.text !== text) this.#change(reading.text, others.every((one) => one === place) ? place : '');
      if (this.#edits.length > 0) continue;
      [this.written, this.mistakes, this.readText] = [reading.written, reading.mistakes, reading.text];
      this.warnings = reading.warnings;
      this.lastWritten = reading.written ?? this.lastWritten;
      this.isBehind = false;
    }
  }
}
