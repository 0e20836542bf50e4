import { expect, test } from 'vitest';
import { keyIn, VERBS } from '@shared/definition/layout';
import { BLANK } from '@shared/definition/system';
import { blankStep } from '@shared/features/workshop/blanks';
import { KnownNames } from '@shared/features/workshop/known-names';
import { adding, presetsFor } from '@shared/features/workshop/presets';
import { SYSTEMS } from '@shared/games/registry';
import { FERRY } from '../../definition/ferry';
import { drafted } from './drafting';

const namesIn = ({ written }) => new KnownNames(written, BLANK, SYSTEMS);

test.each(['game: G\n', FERRY])('whatever one click adds to a game is no mistake: %#', (text) => {
  const game = drafted(text);
  const parts = game.layout.keys.filter(({ item }) => item?.kind === 'fields');
  expect(parts.length).toBeGreaterThan(10);
  for (const part of parts) {
    for (const { title, name = 'New one', value, also = [] } of presetsFor(
      keyIn(game.layout, part.key),
      'one',
      namesIn(game),
    ))
      expect(game.after([...also, adding(part, game.written, name, value)]).mistakes, `${part.key}: ${title}`).toEqual(
        [],
      );
  }
});

test('a new step of any kind works as it is, unless it names the game’s own code', () => {
  const game = drafted(FERRY);
  const list = ['actions', 'Vent', 'do'];
  const edits = VERBS.filter((verb) => verb !== 'step').map((verb) => ({
    does: 'insert',
    path: [...list, 0],
    value: blankStep(verb, namesIn(game), game.written, list),
  }));
  expect(game.after(edits).mistakes).toEqual([]);
});

test.each([
  [['actions', 'Vent', 'do', 1, 'then', 'Rough'], undefined],
  [['spells', 'Ember', 'do'], undefined],
  [['classes', 'Stoker', 'actions', 'Stoke', 'do'], 'actor'],
  [['tables', 'Omen', 'rows', '4', 'do'], 'actor'],
])('new damage under %j lands on the actor only if there are no targets', (list, who) => {
  const game = drafted(FERRY);
  expect(blankStep('damage', namesIn(game), game.written, list).who).toBe(who);
});
