import { describe, expect, test } from 'vitest';
import { addPicture, readPicture } from '@main/screen/pictures';
import { temporaryFile } from '../../support/folder';
import { TestGame, threeInAFight } from '../../support/game';
import { pictureOf, TestScreen } from './screen';

describe('the backdrop', () => {
  test('one that is picked during a fight is not sent until the fight ends', () => {
    const screen = new TestScreen(threeInAFight());
    const backdrop = { message: 'The king is dead', picture: screen.addPicture('a tomb') };
    expect(screen.set(backdrop)).toMatchObject({ message: '', picture: null });
    expect(screen.after((game) => game.run('end'))).toMatchObject(backdrop);
  });

  test('it freezes with the screen, and the settings are outside undo and survive a restart', () => {
    const screen = new TestScreen(new TestGame(undefined, { path: temporaryFile() }).add('Ana'));
    screen.set({ message: 'The inn', margin: 4, textSize: 120 });
    screen.set({ isFrozen: true });
    screen.set({ message: 'The crypt' });
    screen.set({ message: 'The ambush' });
    screen.after((game) => game.undo());
    expect(screen.restart()).toMatchObject({ message: 'The inn', margin: 4, textSize: 120 });
    expect(screen.set({ isFrozen: false }).message).toBe('The ambush');
    screen.set({ isBlank: true });
    expect(screen.restart()).toBeNull();
    screen.game.campaign.close();
  });
});

test('a picture is kept once, and what is no picture or is over 20 MB is refused', () => {
  const { database } = new TestGame().campaign;
  const hash = addPicture(database, pictureOf('Ana'));
  expect(addPicture(database, pictureOf('Ana'))).toBe(hash);
  expect(Buffer.from(readPicture(database, hash))).toEqual(pictureOf('Ana'));
  expect(() => addPicture(database, Buffer.from('<svg></svg>'))).toThrow('not a WebP picture');
  expect(() => addPicture(database, pictureOf('x'.repeat(20 * 2 ** 20)))).toThrow('at most 20 MB');
  expect(database.all('SELECT hash FROM pictures')).toEqual([{ hash }]);
});

test('of six timers the four that end soonest are sent, and the rest are counted', () => {
  const { view, moreTimers } = new TestScreen(threeInAFight()).after((game) => {
    for (const rounds of [6, 1, 5, 2, 4, 3])
      game.run('effect', { targets: game.ids('A'), design: { name: `Hex ${rounds}`, duration: `${rounds} rounds` } });
  });
  expect([view.timers.map(({ name }) => name), moreTimers]).toEqual([['Hex 1', 'Hex 2', 'Hex 3', 'Hex 4'], 2]);
});
