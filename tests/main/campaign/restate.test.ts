import { expect, test } from 'vitest';
import { campaign } from '@shared/model/campaign';
import { temporaryFile } from '../../support/folder';
import { threeInAFight } from '../../support/game';
import { copyOf, FIXTURE, gameIn, wholeHistory } from './files';

test('a campaign of format 1 has every later default, at each point of its history', () => {
  const game = gameIn(copyOf(FIXTURE));
  expect([game.state.settings.turnOrder, game.state.world.encounter.turnOrder]).toEqual(['rolled', 'rolled']);
  for (const { state } of wholeHistory(game)) expect(state).toEqual(campaign.parse(state));
});

test('a file from before a field had a default opens with it, and undoes and redoes as it did', () => {
  const path = temporaryFile();
  const game = threeInAFight(undefined, { path }).next(2).run('end').run('start').next().undo();
  const { state } = game;
  const history = wholeHistory(game);
  while (game.campaign.undoable.redo) game.redo();
  const { database } = game.undo().campaign;
  database.write(() => {
    database.run(`UPDATE entities SET value = replace(value, '"turnOrder":"rolled",', '')`);
    database.run(`UPDATE journal SET changes = replace(changes, '"turnOrder":"rolled",', '')`);
  });
  expect(JSON.stringify(database.all('SELECT * FROM entities'))).not.toContain('turnOrder');
  game.campaign.close();

  const reopened = gameIn(path);
  expect(reopened.state).toEqual(state);
  expect(wholeHistory(reopened)).toEqual(history);
});
