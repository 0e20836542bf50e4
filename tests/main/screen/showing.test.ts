import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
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

describe('a recap', () => {
  const recap = 'Previously, the bridge fell';
  function midFight() {
    const screen = new TestScreen(threeInAFight().run('roll', { dice: 'd6' }));
    expect(screen.set({ recap })).toMatchObject({ message: recap, view: { round: 1, stage: null, roll: null } });
    return screen;
  }

  test('is the message between fights', () => {
    const screen = new TestScreen(new TestGame().add('Ana'));
    screen.set({ recap });
    expect(screen.after((game) => game.run('roll', { dice: 'd6' })).message).toBe(recap);
  });

  test.each([
    ['turn', (game) => game.next()],
    ['roll', (game) => game.run('roll', { dice: 'd6' })],
    ['wound', (game) => game.damage('A', 1)],
    ['end of the fight', (game) => game.run('end')],
  ])('in a fight gives way to the next %s, and Undo does not bring it back', (_, step) => {
    const screen = midFight();
    expect([screen.after(step).message, screen.after((game) => game.undo()).message]).toEqual(['', '']);
  });

  test('in a fight can be taken down, which leaves the message that waits for its end', () => {
    const screen = midFight();
    screen.set({ message: 'Back soon' });
    expect(screen.showing.recap).toBe(recap);
    expect([screen.set({ recap: '' }).message, screen.showing.recap]).toEqual(['', '']);
    expect(screen.after((game) => game.run('end')).message).toBe('Back soon');
  });

  test('outlasts the start of a session, and whatever is secret', () => {
    const screen = midFight();
    screen.after((game) => game.run('startSession', { title: '', endsLast: true }));
    screen.after((game) => game.run('roll', { dice: 'd6', secret: true }));
    expect(screen.after((game) => game.add('Lurker', { hidden: true, initiative: 1 })).message).toBe(recap);
  });

  test('freezes with the screen, and cannot be put on one that is frozen', () => {
    const screen = midFight();
    screen.set({ isFrozen: true });
    expect(screen.after((game) => game.next()).message).toBe(recap);
    expect(() => screen.set({ recap: 'Another' })).toThrow('frozen');
    expect(screen.set({ isFrozen: false }).message).toBe('');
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

test('all of six timers are sent, soonest first', () => {
  const { view } = new TestScreen(threeInAFight()).after((game) => {
    for (const rounds of [6, 1, 5, 2, 4, 3])
      game.run('effect', { targets: game.ids('A'), design: { name: `Hex ${rounds}`, duration: `${rounds} rounds` } });
  });
  expect(view.timers.map(({ name }) => name)).toEqual([1, 2, 3, 4, 5, 6].map((rounds) => `Hex ${rounds}`));
});

describe('between fights a result', () => {
  beforeEach(() => vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] }));
  afterEach(() => vi.useRealTimers());

  const note = (game) => game.run('note', { text: 'The bridge is out', isPublic: true });
  const atTheInn = () => new TestScreen(new TestGame().add('Ana'));

  test('leaves the stage after 20 seconds, for those who watch and for any who come later', () => {
    const screen = atTheInn();
    const stop = screen.broadcast.watch(() => {});
    screen.after(note);
    vi.advanceTimersByTime(19_000);
    expect(screen.broadcast.json).toContain('The bridge is out');
    vi.advanceTimersByTime(1000);
    expect(screen.broadcast.json).not.toContain('The bridge is out');
    stop();
    expect(new TestScreen(screen.game).showing.screenful().view.stage).toBeNull();
    expect(screen.after((game) => game.run('roll', { dice: 'd6' }).undo()).view.stage).toBeNull();
  });

  test('has its 20 seconds from when it is told, if it was held', () => {
    const screen = atTheInn();
    screen.set({ holdsResults: true });
    screen.after((game) => game.run('roll', { dice: 'd6' }));
    vi.advanceTimersByTime(60_000);
    expect(screen.after((_, showing) => showing.showResult()).view.roll).not.toBeNull();
    vi.advanceTimersByTime(20_000);
    expect(screen.showing.screenful().view.roll).toBeNull();
  });

  test('gives way at once to a new message, and the next covers that', () => {
    const screen = atTheInn();
    screen.after(note);
    expect(screen.set({ message: 'The inn' }).view.stage).toBeNull();
    expect(screen.after(note).view.stage.headline).toBe('The bridge is out');
  });
});
