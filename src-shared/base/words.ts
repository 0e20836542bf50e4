/** "10,000". `Intl` takes 50 ms to load at launch, and a millisecond a turn with 200 timers. */
export const grouped = (count: number): string =>
  Math.abs(count) < 1000 ? `${count}` : `${count}`.replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));

export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${grouped(count)} ${count === 1 ? one : many}`;

/** "Goblin ×3", or the name alone for one. */
export const withCount = (name: string, count: number): string => (count > 1 ? `${name} ×${count}` : name);

/** "2nd", "11th" */
export function ordinal(place: number): string {
  const isTeen = Math.floor(place / 10) % 10 === 1;
  return `${grouped(place)}${isTeen ? 'th' : (['th', 'st', 'nd', 'rd'][place % 10] ?? 'th')}`;
}

export const signed = (amount: number): string => (amount < 0 ? `${amount}` : `+${amount}`);

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "Ana, Bo and Cy" */
export function listed(items: readonly string[], joiner = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}

/** "Goblin 12" is the kind "Goblin" with the number 12. */
export function splitNumber(name: string): { kind: string; number: number | null } {
  const [, kind, digits] = /^(.*\S) (\d{1,6})$/.exec(name) ?? [];
  return kind ? { kind, number: Number(digits) } : { kind: name, number: null };
}

const SHORTEST_RANGE = 5;

/** Five or more that are numbered in a row become one: "Skeleton 1–37". */
export function withRanges(names: readonly string[]): string[] {
  const runs: string[][] = [];
  const successor = (name: string) => name.replace(/ \d+$/, (number) => ` ${Number(number) + 1}`);
  for (const name of names) {
    const [run, last] = [runs.at(-1), runs.at(-1)?.at(-1)];
    if (run && last && name !== last && name === successor(last)) run.push(name);
    else runs.push([name]);
  }
  return runs.flatMap((run) => (run.length < SHORTEST_RANGE ? run : `${run[0]}–${run.at(-1)?.split(' ').at(-1)}`));
}

const PLAIN_WORDS = /^[!-~]+(?: [!-~]+)*$/;

/** The form in which names are compared: case, spacing and the style of apostrophe do not matter. */
export const folded = (text: string): string =>
  PLAIN_WORDS.test(text)
    ? text.toLowerCase()
    : text.normalize('NFKC').toLowerCase().replaceAll('’', "'").replace(/\s+/g, ' ').trim();

/** So that “zoe” finds Zoë. Only Latin and Greek lose their marks: が is no か, and й is no и. Never store it. */
export const unaccented = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/(?<=[\p{sc=Latin}\p{sc=Greek}])\p{Mn}+/gu, '')
    .normalize();

/** What a search looks for: each must be there, in any order. Words between quotation marks count as one. */
export const wordsSought = (text: string): string[] => [
  ...new Set([...folded(text).matchAll(/["“]([^"“”]+)["”]|\S+/g)].map(([word, phrase]) => phrase ?? word)),
];

/** Cut to fit, though never through the middle of a character. */
export const shortened = (text: string, longest = 60): string =>
  text.length > longest ? `${text.slice(0, longest - 1).replace(/\p{Surrogate}$/u, '')}…` : text;

/** "1 Hero point". A pool's name can be any word in any language, so only nouns that are known lose their ending. */
export const amountOf = (amount: number, pool: string): string =>
  `${amount} ${amount === 1 ? pool.replace(/\b(point|charge|slot|token|save|action|rage|use|chip)s$/i, '$1').replace(/\bdice$/, 'die') : pool}`;
