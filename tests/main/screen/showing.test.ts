import { describe, expect, test } from 'vitest';
import { addPicture, readPicture } from '@main/screen/pictures';
import { SpellDiceGame } from '../../shared/systems/spell-dice/table';
import { temporaryFile } from '../../support/folder';
import { TestGame, threeInAFight } from '../../support/game';
import { pictureOf, TestScreen } from './screen';

const healthOf = ({ view }, at) => view.order[at].members[0].health.text;
const rollDamage = (game) => game.load(4).damage('A', '1d6');

describe('holding results', () => {
  const holding = (game = threeInAFight()) => {
    const screen = new TestScreen(game);
    return [screen, screen.set({ holdsResults: true })];
  };

  test('nothing of a cast shows, not its cost, its mishap or its wound, until the key', () => {
    const [screen, before] = holding(new SpellDiceGame());
    expect(screen.after((game) => game.cast('Hex', '3 3'))).toEqual(before);
    expect(screen.after((game) => game.finish())).toEqual(before);

    const told = screen.after((_, showing) => showing.showResult());
    expect(told.view.stage.mishaps[0].title).toContain('Life drain');
    expect(healthOf(told, 0)).toBe('19/20');
  });

  test('turns and plain damage are not held, and each new result is', () => {
    const [screen] = holding();
    expect(screen.after((game) => game.next()).view.order[1].turn).toBe('active');
    expect(
      healthOf(
        screen.after((game) => game.damage('A', 1)),
        0,
      ),
    ).toBe('19/20');
    for (const [held, told] of [
      ['19/20', '15/20'],
      ['15/20', '11/20'],
    ]) {
      expect(healthOf(screen.after(rollDamage), 0)).toBe(held);
      expect(
        healthOf(
          screen.after((_, showing) => showing.showResult()),
          0,
        ),
      ).toBe(told);
    }
  });

  test('neither freezing nor a restart lets a held result out', () => {
    const [screen, before] = holding(threeInAFight(undefined, { path: temporaryFile() }));
    screen.after(rollDamage);
    expect(screen.set({ isFrozen: true })).toEqual(before);
    expect(screen.restart()).toEqual(before);
    screen.game.campaign.close();
  });

  test('a result held while frozen does not show what was set up behind the freeze', () => {
    const [screen] = holding();
    const frozen = screen.set({ isFrozen: true });
    screen.after((game) => game.add('Dragon'));
    expect(screen.after(rollDamage)).toEqual(frozen);
  });

  test('undoing the result ends the hold, redoing it holds again, and switching the setting off shows it', () => {
    const [screen, before] = holding();
    screen.after(rollDamage);
    screen.after((game) => game.undo());
    expect(screen.showing.isHolding).toBe(false);
    expect(screen.after((game) => game.redo())).toEqual(before);
    expect(healthOf(screen.set({ holdsResults: false }), 0)).toBe('16/20');
  });

  test('a secret roll holds nothing back', () => {
    const [screen] = holding();
    screen.after((game) => game.run('roll', { dice: 'd20', secret: true }));
    expect(screen.showing.isHolding).toBe(false);
  });
});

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
