const wordsOf = (text: string) => text.split(/(?=\s)|(?<=\s)|(?=[.,;:!?](?:\s|$))/);

/** A line of the GM's in three parts. The middle one runs from the first word that the players do not read to the last. */
export function splitAtUnshared(gm: string, players: string): [string, string, string] {
  const [own, theirs] = [wordsOf(gm), wordsOf(players)];
  const most = Math.min(own.length, theirs.length);
  let [head, tail] = [0, 0];
  while (head < most && own[head] === theirs[head]) head++;
  while (head + tail < most && own.at(-1 - tail) === theirs.at(-1 - tail)) tail++;
  const end = own.length - tail;
  return [own.slice(0, head).join(''), own.slice(head, end).join(''), own.slice(end).join('')];
}
