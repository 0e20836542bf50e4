// The GM's answer to one prompt, from the first keystroke until it is sent.
import { attempt, type Refused } from '@shared/base/refusal';
import type { Json, JsonObject } from '@shared/base/schemas';
import type { Prompt } from '@shared/engine/waiting';
import { Form, type Field } from '@shared/kernel/form';
import { rollsRealDice, type Answer } from '@shared/kernel/run';
import { workspace } from '../../workspace/workspace';
import { call } from '../bridge';
import { seats } from '../seats/seats.svelte';
import { session } from '../session.svelte';
import { draftAt, draftKeyOf, forgetDraft, keepDraft } from './drafts';
import { asRead, isCalledOut } from './totals';

export class Reply {
  readonly #prompt: () => Prompt;
  readonly #key: string;
  #refused = $state<Refused | null>(null);
  /** Null follows each roller's own setting. */
  #typesDice = $state<boolean | null>(null);
  #isSending = false;
  #isHeld = false;

  /** The prompt is read anew as the game changes under it. */
  constructor(prompt: () => Prompt) {
    this.#prompt = prompt;
    this.#key = draftKeyOf(prompt());
  }

  readonly #draft = $derived.by(() => draftAt(this.#key));
  // Apart from the draft, so that typing a face does not work the odds out again.
  readonly #drafted = $derived(this.#draft.values);
  readonly #fromSeats = $derived.by(() => seats.status.prompts[this.#prompt().id]);
  readonly #own = $derived(
    Object.fromEntries(Object.entries(this.#drafted).filter(([key]) => !this.#fromSeats?.overtaken?.includes(key))),
  );
  readonly #values = $derived({ ...this.#fromSeats?.values, ...this.#own });

  /** The dice that seats have thrown already, by key. */
  readonly thrown = $derived(this.#fromSeats?.thrown ?? {});

  readonly page = $derived.by(() => {
    const form = new Form(this.#values, true);
    const filled = attempt(() => this.#prompt().fill(form));
    if (!filled.ok) form.problem(filled.reason);
    return form.page;
  });

  /** The time that they take is told to whoever observes it, as the benchmark and the developer tools do. */
  readonly odds = $derived.by(() => {
    const { page } = this;
    const start = performance.now();
    const odds = page.odds?.();
    performance.measure('odds', { start });
    performance.clearMeasures('odds');
    return odds;
  });

  readonly rolls = $derived(this.page.fields.filter((field) => field.kind === 'roll'));

  /** What is typed so far for each roll of real dice, by its key. The app rolls the others. */
  readonly faces: Answer['faces'] = $derived.by(() => {
    const { faces } = this.#draft;
    const real = this.rolls.filter(
      ({ key, request }) =>
        this.#typesDice ?? (!!faces[key] || (rollsRealDice(session.state, request) && !this.thrown[key])),
    );
    return Object.fromEntries(real.map(({ key }) => [key, faces[key] ?? '']));
  });

  readonly hasRealDice = $derived(Object.keys(this.faces).length > 0);

  readonly offersTotals = $derived(this.rolls.some(({ key, request }) => key in this.faces && isCalledOut(request)));

  readonly submitLabel = $derived(
    this.page.submit ?? (this.rolls.every(({ key }) => key in this.faces || key in this.thrown) ? 'Continue' : 'Roll'),
  );

  /** Why it cannot be sent as it stands. */
  readonly obstacle: Pick<Refused, 'reason' | 'overridable'> | null = $derived.by(() => {
    const { problems, objections } = this.page;
    if (this.#refused) return this.#refused;
    if (problems[0]) return { reason: problems[0], overridable: false };
    return objections.length > 0 ? { reason: objections.join(' '), overridable: true } : null;
  });

  /** Whether the GM has changed that field. */
  hasValue(key: string): boolean {
    return key in this.#values;
  }

  setValue(key: string, value: Json): void {
    this.#change({ values: { ...this.#own, [key]: value } }, { [key]: value });
  }

  setFaces(key: string, text: string): void {
    this.#change({ faces: { ...this.#draft.faces, [key]: text } });
  }

  switchDice(): void {
    this.#typesDice = !this.hasRealDice;
    this.#refused = null;
  }

  switchTotals(): void {
    workspace.typesTotals.value = !workspace.typesTotals.value;
    this.#refused = null;
  }

  async send(anyway = false): Promise<void> {
    if (this.#isSending || this.page.problems.length > 0) return;
    // A choice that another has ruled out is sent as it is shown, not as it was made.
    const shown = (field: Field) =>
      field.kind === 'choice' || field.kind === 'several' ? field.value : this.#values[field.key];
    const values = Object.fromEntries(this.page.fields.map((field) => [field.key, shown(field)]));
    const faces = Object.fromEntries(
      this.rolls
        .filter(({ key }) => key in this.faces)
        .map(({ key, request }) => [
          key,
          asRead(this.faces[key] ?? '', workspace.typesTotals.value && isCalledOut(request)),
        ]),
    );
    this.#isSending = true;
    const result = await session.run({ type: 'answer', prompt: this.#prompt().id, values, faces, anyway });
    this.#isSending = false;
    if (result.ok) forgetDraft(this.#key);
    else this.#refused = result;
  }

  cancel(): void {
    forgetDraft(this.#key);
    void session.act({ type: 'cancel', prompt: this.#prompt().id });
  }

  #change(changes: Partial<Answer>, changed?: JsonObject): void {
    // Phones show the roll as it is set, and a player's tap must not send it away from under the GM's hands.
    if ((changed || !this.#isHeld) && seats.status.seats.length > 0) {
      void call('holdPrompt', { prompt: this.#prompt().id, values: { ...this.#own, ...changed } });
      this.#isHeld = true;
    }
    keepDraft(this.#key, { ...this.#draft, ...changes });
    this.#refused = null;
  }
}
