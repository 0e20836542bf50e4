import { describe, expect, test } from 'vitest';
import { skirmish } from './typist';

function withEncounters(...names) {
  const game = skirmish();
  for (const name of names) game.campaign.run({ type: 'saveEntry', kind: 'encounter', name });
  return game;
}

describe('forecast', () => {
  const game = withEncounters('Bridge', 'The crypt', 'Fire, and more fire');
  const idOf = (name) => game.campaign.library.named('encounter', name).id;

  test.each([
    ['forecast', [], 'the table as it is now'],
    ['forecast bri', ['Bridge'], 'Bridge'],
    ['forecast Fire, and more fire', ['Fire, and more fire'], 'Fire, and more fire'],
    [
      'forecast Bridge, crypt, Bridge',
      ['Bridge', 'The crypt', 'Bridge'],
      'a day of Bridge, then The crypt, then Bridge',
    ],
    [
      'forecast "Fire, and more fire", Bridge',
      ['Fire, and more fire', 'Bridge'],
      'a day of Fire, and more fire, then Bridge',
    ],
  ])('%s', (line, names, preview) => {
    expect(game.reading(line)).toEqual({
      intent: { kind: 'forecast', encounters: names.map(idOf) },
      preview: `Forecast ${preview}`,
    });
  });

  test('names the encounter that is not there, and offers those that are', () => {
    expect(game.mistake('forecast Bridge, Tower')).toBe('There is no prepared encounter called “Tower”.');
    expect(game.offers('forecast Bridge, the').map(({ text }) => text)).toEqual(['forecast Bridge, The crypt']);
  });
});
