// What the phone remembers through a reload. Where storage is off, a seat lasts as long as its page.
type Key = 'token' | 'otherTokens' | 'name' | `messagesSeen ${string}`;

export function recall(key: Key): string {
  try {
    return localStorage.getItem(`seat ${key}`) ?? '';
  } catch {
    return '';
  }
}

export function keep(key: Key, value: string): void {
  try {
    if (value) localStorage.setItem(`seat ${key}`, value);
    else localStorage.removeItem(`seat ${key}`);
  } catch {
    // The page goes on with what it has in memory.
  }
}
