import { expect, test } from 'vitest';
import { LiveParts } from '../../src-renderer/console/live-parts';

test('the view reads as the latest whole does, as parts come, change and go', () => {
  const live = new LiveParts({ world: { fight: {} } });
  for (const whole of [
    { day: 1, world: { fight: null } },
    { day: 1, world: { fight: { round: 1, chosen: 'a' } } },
    { day: 2, world: { fight: { round: 2 } }, scene: 'The crypt' },
    { day: 2, world: { fight: null } },
    { day: 2, world: { fight: { round: 2, order: ['a'] } } },
  ]) {
    live.follow(whole);
    expect(JSON.parse(JSON.stringify(live.view))).toEqual(whole);
  }
  expect('scene' in live.view).toBe(false);
});

test('a part that is not watched by field is the very same object, so that what is known of it holds', () => {
  const live = new LiveParts({ world: {} });
  const sheet = Object.freeze({ level: 3 });
  live.follow({ world: { sheet } });
  expect(live.view.world.sheet).toBe(sheet);
});
