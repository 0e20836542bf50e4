/** Gives a function that makes a key of some public words. Words that come again are numbered. */
export function keyMaker(): (words: string) => string {
  const taken = new Set<string>();
  return (words) => {
    let key = words;
    for (let count = 2; taken.has(key); count++) key = `${words} (${count})`;
    taken.add(key);
    return key;
  };
}
