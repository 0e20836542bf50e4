import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Pacing } from '@main/seats/pacing';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('a sender is heard ten times in any second, whatever the others send', () => {
  const pacing = new Pacing();
  const heard = (sender, tries) => Array.from({ length: tries }, () => pacing.admits(sender)).filter(Boolean).length;
  expect(heard('Ana', 6)).toBe(6);
  vi.advanceTimersByTime(600);
  expect([heard('Ana', 30), heard('Bo', 30)]).toEqual([4, 10]);
  vi.advanceTimersByTime(400);
  expect(heard('Ana', 30)).toBe(6);
});

test('a flood has a fifth of main’s time, and another sender waits for one of its intents only', () => {
  const pacing = new Pacing();
  const began = [];
  const taking5Ms = (sender) => () => {
    began.push(`${sender} at ${performance.now()}`);
    vi.advanceTimersByTime(5);
  };
  for (const sender of ['Ana', 'Ana', 'Ana', 'Ana', 'Bo']) pacing.inTurn(sender, taking5Ms(sender));
  for (let waits = 0; waits < 5; waits++) vi.advanceTimersToNextTimer();
  expect(began).toEqual(['Ana at 0', 'Ana at 25', 'Bo at 50', 'Ana at 75', 'Ana at 100']);
});
