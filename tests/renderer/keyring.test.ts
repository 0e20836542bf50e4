import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Keyring } from '../../src-renderer/player/seat/keyring';

beforeEach(() => {
  const stored = new Map([['seat token', 'first']]);
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, value) => stored.set(key, value),
    removeItem: (key) => stored.delete(key),
  });
});
afterEach(() => vi.unstubAllGlobals());

test('a seat in a second campaign leaves the first, each with its own count of messages', () => {
  const before = new Keyring();
  before.messagesSeen = 3;
  before.add('second');
  const keys = new Keyring();
  expect([keys.token, keys.messagesSeen]).toEqual(['second', 0]);
  expect([keys.tryAnother(), keys.token, keys.messagesSeen]).toEqual([true, 'first', 3]);
  keys.confirm();
  expect(new Keyring().token).toBe('first');
});

test('each token is tried once, and again when another campaign opens', () => {
  const keys = new Keyring();
  keys.add('second');
  expect([1, 2, 3, 4].map(() => keys.tryAnother() && keys.token)).toEqual(['first', false, 'second', false]);
});

test('to leave a seat forgets only that one', () => {
  const keys = new Keyring();
  keys.add('second');
  keys.forget();
  expect([keys.token, keys.tryAnother()]).toEqual(['first', false]);
});
