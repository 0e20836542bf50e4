// A player's answer to one page, from the first tap until it is sent. Main works the page out again after each tap.
import type { SeatChoice, SeatPage, SeatReply, SeatValue } from '@shared/features/seats/view';

export type Values = Record<string, SeatValue>;

/** Keeps a fast thumb well within the limit on intents. */
const PAUSE_MS = 150;

function stillFits(choice: SeatChoice | undefined, value: SeatValue): boolean {
  if (choice?.kind === 'number') return Number(value) >= choice.min && Number(value) <= choice.max;
  if (!choice || !('options' in choice)) return !!choice;
  return [value].flat().every((key) => choice.options.some((option) => option.key === key));
}

export class Draft {
  /** Real dice as typed, by roll. */
  faces = $state<Record<string, string>>({});
  refusal = $state<string | null>(null);
  #touched = $state.raw<Values>({});
  #tried = $state.raw<SeatPage | null>(null);
  #trying: Promise<void> | null = null;
  #isBehind = false;
  readonly #proposed: () => SeatPage;
  readonly #try: (values: Values) => Promise<SeatReply>;

  constructor(proposed: () => SeatPage, tryOut: (values: Values) => Promise<SeatReply>) {
    this.#proposed = proposed;
    this.#try = tryOut;
  }

  get page(): SeatPage {
    return this.#tried ?? this.#proposed();
  }

  get isTouched(): boolean {
    return Object.keys(this.#touched).length > 0;
  }

  valueOf({ key, value }: SeatChoice): SeatValue {
    return this.#touched[key] ?? value;
  }

  set(key: string, value: SeatValue): void {
    this.#touched = { ...this.#touched, [key]: value };
    this.refresh();
  }

  /** Also for when the game has changed under it. */
  refresh(): void {
    this.refusal = null;
    this.#isBehind = true;
    this.#trying ??= this.#catchUp().finally(() => (this.#trying = null));
  }

  /** All that is on show, so that no default can change on the way. */
  async values(): Promise<Values> {
    await this.#trying;
    return Object.fromEntries(this.page.choices.map((choice) => [choice.key, this.valueOf(choice)]));
  }

  async #catchUp(): Promise<void> {
    while (this.#isBehind) {
      this.#isBehind = false;
      const reply = await this.#try(this.#touched);
      if (!reply.ok) this.refusal = reply.reason;
      else if (reply.page) this.#take(reply.page);
      if (this.#isBehind) await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
  }

  /** A choice that another has ruled out goes back to its default. */
  #take(page: SeatPage): void {
    this.#tried = page;
    const touched = Object.entries(this.#touched);
    const fitting = touched.filter(([key, value]) =>
      stillFits(
        page.choices.find((one) => one.key === key),
        value,
      ),
    );
    if (this.#isBehind || fitting.length === touched.length) return;
    this.#touched = Object.fromEntries(fitting);
    this.#isBehind = true;
  }
}
