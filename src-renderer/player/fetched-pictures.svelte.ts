// Pictures for a page on the link. Each is fetched once, and one that fails is tried again for as long as it is on show.
const [FIRST_WAIT_MS, LONGEST_WAIT_MS] = [500, 8000];
const PATIENCE_MS = 30_000;

export class FetchedPictures {
  readonly #addresses = $state<Record<string, string>>({});
  #wanted?: ReadonlySet<string>;
  #underWay: string[] = [];

  /** Undefined until it has arrived. */
  addressOf = (hash: string): string | undefined => this.#addresses[hash];

  want(hashes: ReadonlySet<string>): void {
    this.#wanted = hashes;
    for (const hash of hashes) if (!this.#addresses[hash] && !this.#underWay.includes(hash)) void this.#get(hash);
  }

  async #get(hash: string): Promise<void> {
    this.#underWay.push(hash);
    for (let wait = FIRST_WAIT_MS; this.#wanted?.has(hash); wait = Math.min(wait * 2, LONGEST_WAIT_MS)) {
      const picture = await download(`pictures/${hash}`);
      if (picture) {
        this.#addresses[hash] = URL.createObjectURL(picture);
        break;
      }
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
    this.#underWay = this.#underWay.filter((other) => other !== hash);
  }
}

async function download(address: string): Promise<Blob | null> {
  const asking = new AbortController();
  const timer = setTimeout(() => asking.abort(), PATIENCE_MS);
  try {
    const response = await fetch(address, { signal: asking.signal });
    return response.ok ? await response.blob() : null;
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}
