// The moment between a step and its broadcast.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { threeInAFight } from '../../support/game';
import { TestScreen } from './screen';

beforeEach(() => vi.useFakeTimers({ toFake: ['setImmediate', 'clearImmediate'] }));
afterEach(() => vi.useRealTimers());

const hide = (game) => game.run('hide', { ids: game.ids('B') });
const reveal = (game) => game.run('reveal', { ids: game.ids('B') });

/** Watches a fight in which B is hidden. `sent` ends the wait, and gives all that has gone out since. */
function watched() {
  const screen = new TestScreen(hide(threeInAFight()));
  const messages = [];
  screen.broadcast.watch(() => messages.push(screen.broadcast.screenful));
  const sent = () => {
    vi.runAllTimers();
    return messages.slice(1);
  };
  return { screen, sent };
}
const namesIn = ({ view }) => view.order.map(({ members }) => members[0].name).join('');

test('quick steps go out as one', () => {
  const { screen, sent } = watched();
  screen.justAfter(reveal);
  screen.justAfter((game) => game.next());
  expect(sent().map(namesIn)).toEqual(['ABC']);
});

test('someone revealed and hidden again is never sent', () => {
  const { screen, sent } = watched();
  screen.justAfter(reveal);
  screen.justAfter(hide);
  expect(sent()).toEqual([]);
});

test('a blank overtakes the step before it', () => {
  const { screen, sent } = watched();
  screen.justAfter(reveal);
  screen.set({ isBlank: true });
  expect(sent()).toEqual([null]);
});

test('a freeze shows the step before it, and not the one after', () => {
  const { screen, sent } = watched();
  screen.justAfter((game) => game.damage('A', 1));
  screen.set({ isFrozen: true });
  screen.justAfter(reveal);
  expect(sent().map(namesIn)).toEqual(['AC']);
});

test('an undo that would reveal someone freezes the screen in time', () => {
  const { screen, sent } = watched();
  screen.justAfter((game) => game.undo());
  expect(sent()).toEqual([]);
});

test('a held result does not ride out on the step before it', () => {
  const { screen, sent } = watched();
  screen.set({ holdsResults: true });
  screen.justAfter(reveal);
  screen.justAfter((game) => game.run('roll', { dice: 'd20' }));
  expect(sent()).toMatchObject([{ view: { roll: null } }]);
});

test('a phone that arrives meanwhile gets neither the name nor the face of someone just hidden', async () => {
  const screen = await new TestScreen(threeInAFight()).serve();
  const portrait = screen.givePortrait('B');
  screen.justAfter(hide);
  expect(await screen.picture(portrait)).toEqual([404, '']);

  screen.after(reveal);
  screen.justAfter(hide);
  const phone = await screen.phone();
  await phone.until('"A"');
  expect(phone.text).not.toContain('"B"');
});

test('a campaign that can no longer be read leaves the screen dark, and says so', () => {
  const { screen, sent } = watched();
  const failed = vi.fn();
  screen.broadcast.on('failed', failed);
  screen.justAfter(reveal);
  screen.game.campaign.close();
  expect(sent()).toEqual([null]);
  expect(failed).toHaveBeenCalledOnce();
});
