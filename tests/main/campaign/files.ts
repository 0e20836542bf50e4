// Real campaign files, and ways to look into them.
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { OpenCampaign } from '@main/campaign/open-campaign';
import { anyGame } from '@shared/games/any-game';
import { temporaryFile } from '../../support/folder';
import { TestGame } from '../../support/game';

export const FIXTURE = join(import.meta.dirname, '../../fixtures/format-1.spellwarden');

export function copyOf(file) {
  const copy = temporaryFile();
  copyFileSync(file, copy);
  return copy;
}

export function gameIn(path, options) {
  const game = new TestGame(anyGame);
  game.campaign = OpenCampaign.open(path, options);
  onTestFinished(() => game.campaign.close());
  return game;
}

/** The state and the creatures at every point of the history, from the last that can be redone back to the first. */
export function wholeHistory(game) {
  const moment = () => ({ state: game.state, creatures: game.campaign.library.all('creature') });
  while (game.campaign.undoable.redo) game.redo();
  const moments = [moment()];
  while (game.campaign.undoable.undo) moments.push(game.undo() && moment());
  return moments;
}
