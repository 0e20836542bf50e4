import { expect, test } from 'vitest';
import { lineUp } from '../../src-renderer/player/line-up';
import { actorsIn, foldedAlike, nameOfAll } from '../../src-renderer/player/names';
import { Replays } from '../../src-renderer/player/replays';
import { whereWeAre } from '../../src-renderer/player/seat/where-we-are';
import { listedHue } from '../../src-renderer/ui/hues';
import { TestGame, threeInAFight } from '../support/game';

const view = (game) => game.campaign.playerView();
const pinnedIn = (game) =>
  lineUp(view(game).order).flatMap(({ slot, isPinned }) => (isPinned ? slot.members[0].name : []));

test('a small fight is one column; in a crowd the party stays, with its allies while they are few', () => {
  const game = threeInAFight().add('Hound', { side: 'ally', initiative: 1 });
  expect(pinnedIn(game)).toEqual(['A', 'B', 'C', 'Hound']);
  expect(pinnedIn(game.add('Rat', { count: 25, initiative: 12 }))).toEqual(['A', 'Hound']);
  expect(pinnedIn(game.add('Guard', { side: 'ally', count: 20, initiative: 2 }))).toEqual(['A']);
});

test('the queue runs from whoever is up to those who have acted, and ends with the defeated', () => {
  const game = new TestGame()
    .add('Rat', { count: 10, health: 1, initiative: 5 })
    .run('start')
    .next(7)
    .damage('Rat 9', 1);
  const queue = lineUp(view(game).order).sort((a, b) => a.rank - b.rank);
  expect(queue.map(({ slot }) => slot.members[0].name.slice(4)).join(' ')).toBe('8 10 1 2 3 4 5 6 7 9');
});

test('a large group folds those who look alike, and is named for those who can act', () => {
  const game = new TestGame().add('Rat', { count: 9, health: 4, initiative: 5, grouped: true }).run('start');
  const [slot] = view(game.damage('Rat 6', 4).afflict('Rat 7', 'Prone').afflict('Rat 8', 'Prone')).order;
  expect(foldedAlike(slot.members).map(({ name }) => name)).toEqual(['Rat 1–5 and 9', 'Rat 6', 'Rat 7 and 8']);
  expect(nameOfAll(actorsIn(slot))).toBe('Rat ×8');
});

test('dice land only for a result that is new while the page is watching', () => {
  const [game, replays] = [threeInAFight(), new Replays()];
  const roll = (face) => view(game.load(face).run('roll', { dice: 'd20' }));
  const seen = [roll(1), roll(2), view(game.undo()), roll(3), null, roll(4)];
  expect(seen.map((one) => replays.isOld(one, 'wall') && one !== null)).toEqual([
    true,
    false,
    true,
    false,
    false,
    true,
  ]);
  expect([replays.isOld(roll(5), 'wall'), replays.isOld(view(game), 'handheld')]).toEqual([false, true]);
});

test('every hue is one of those that are listed for older browsers', () => {
  expect([-10, -4, 14, 356].map(listedHue)).toEqual([350, 0, 10, 0]);
});

test('a seat’s header has the scene, or else the round and whoever else is up', () => {
  const game = new TestGame().add('Ana', { side: 'party', initiative: 9 });
  game.add('Rat', { count: 3, health: 4, initiative: 5, grouped: true });
  const line = (turn) => whereWeAre(view(game), turn);
  expect([whereWeAre(null, undefined), line()]).toEqual(['', view(game).time]);
  game.run('start');
  expect([line('now'), line('ended'), line()]).toEqual(['Round 1', 'Round 1', 'Round 1 · Ana']);
  game.next();
  expect(line('next')).toBe('Round 1 · Rat ×3');
  game.damage('Rat 1', 4);
  expect(line()).toBe('Round 1 · Rat ×2');
  game.run('hide', { ids: game.ids('Rat 2') });
  expect(line()).toBe('Round 1 · Rat 3');
});
