// A phone's tokens, one for each campaign in which it has a seat. A token does not say whose it is, so when the app
// does not know one, the others are tried in turn.
import { keep, recall } from './kept';

/** To try them all stays within the limit on what a phone may send in a second. */
const MOST = 8;

export class Keyring {
  /** The one that last had a seat comes first. */
  #tokens = [recall('token'), ...recall('otherTokens').split(' ')].filter(Boolean);
  #current = this.#tokens[0] ?? '';
  /** Those that the open campaign does not know. */
  readonly #tried = new Set<string>();

  /** Empty if there is none. */
  get token(): string {
    return this.#current;
  }

  get messagesSeen(): number {
    return Number(recall(`messagesSeen ${this.#current}`));
  }

  set messagesSeen(count: number) {
    keep(`messagesSeen ${this.#current}`, `${count}`);
  }

  add(token: string): void {
    this.#current = token;
    this.messagesSeen = 0;
    this.confirm();
  }

  /** The app knows the present token. */
  confirm(): void {
    this.#tried.clear();
    if (this.#tokens[0] !== this.#current) this.#store([this.#current, ...this.#others]);
  }

  /** The app does not know the present token. False once it knows none, and the next call then begins afresh. */
  tryAnother(): boolean {
    this.#tried.add(this.#current);
    const next = this.#tokens.find((token) => !this.#tried.has(token));
    if (next) this.#current = next;
    else this.#tried.clear();
    return next !== undefined;
  }

  forget(): void {
    this.#store(this.#others);
    this.#current = this.#tokens[0] ?? '';
    this.#tried.clear();
  }

  get #others(): string[] {
    return this.#tokens.filter((token) => token !== this.#current);
  }

  #store(tokens: string[]): void {
    const kept = tokens.slice(0, MOST);
    for (const token of this.#tokens) if (!kept.includes(token)) keep(`messagesSeen ${token}`, '');
    this.#tokens = kept;
    keep('token', kept[0] ?? '');
    keep('otherTokens', kept.slice(1).join(' '));
  }
}
