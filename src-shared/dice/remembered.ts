const ROOM = 10_000;

/** Works out each text once. When full it starts afresh, so that a look-up needs no bookkeeping. */
export function remembered<T extends object | string>(workOut: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    let result = known.get(text);
    if (result === undefined) {
      result = workOut(text);
      if (known.size >= ROOM) known.clear();
      known.set(text, result);
    }
    return result;
  };
}

interface Fork<T> {
  result: T | undefined;
  next: Map<string, Fork<T>>;
}

/** The same for a list of words, which would take longer to join than to look up one by one. */
export function rememberedByWords<T extends object>(
  workOut: (words: readonly string[]) => T,
): (words: readonly string[]) => T {
  const root: Fork<T> = { result: undefined, next: new Map() };
  let size = 0;
  return (words) => {
    if (size >= ROOM) {
      root.next.clear();
      size = 0;
    }
    let fork = root;
    for (const word of words) {
      let next = fork.next.get(word);
      if (!next) {
        fork.next.set(word, (next = { result: undefined, next: new Map() }));
        size++;
      }
      fork = next;
    }
    return (fork.result ??= workOut(words));
  };
}
