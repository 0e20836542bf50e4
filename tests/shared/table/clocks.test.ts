import { expect, test } from 'vitest';
import { Typist } from '../features/command-line/typist';

const withPool = (design) => new Typist().run('saveCounter', { design: { name: 'Alarm', max: 4, ...design } });

test('a clock says so once when it fills, and only the GM reads what follows', () => {
  const game = withPool({ style: 'clock', whenFull: 'The guards arrive' });
  game.type('gain 3 Alarm', 'gain 2 Alarm', 'gain 1 Alarm');
  expect(game.log.filter((line) => line.includes('is full'))).toEqual(['Alarm is full: The guards arrive']);
  expect(game.publicLog.filter((line) => line.includes('is full'))).toEqual(['Alarm is full']);
});

test('a secret clock fills in secret, and plain pips with no word', () => {
  const secret = withPool({ style: 'clock', secret: true }).type('gain 4 Alarm');
  expect([secret.log.at(-1), secret.publicLog]).toEqual(['Alarm is full', []]);
  expect(withPool({}).type('gain 4 Alarm').log.join()).not.toContain('is full');
});

test('a rest offers to fill a pool, but a clock only if a rest refills it', () => {
  const offered = (design) =>
    withPool({ start: 0, ...design })
      .run('rest', { seconds: 3600 })
      .page()
      .fields.some(({ label }) => label === 'Alarm +');
  expect([{}, { style: 'clock' }, { style: 'clock', refill: 'rest', refillBy: '1' }].map(offered)).toEqual([
    true,
    false,
    true,
  ]);
});
