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
