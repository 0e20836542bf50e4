import { expect, test } from 'vitest';
import { threeInAFight } from '../../../support/game';

const order = (game) => game.campaign.playerView().order;
const nextIn = (game) => order(game).find(({ turn }) => turn === 'next')?.members[0].name;
const stun = (game, name, duration = '', more = {}) =>
  game.afflict(name, 'Stunned', duration, { tags: ['helpless'], ...more });

test('Next passes over someone who is unconscious, as the turn will', () => {
  const game = stun(threeInAFight(), 'B');
  expect([nextIn(game), order(game)[1].members[0].isHelpless]).toEqual(['C', true]);
  expect(game.next().active).toBe('C');
});

test('a secret effect changes nothing, and nor does a suppressed one', () => {
  expect(order(stun(threeInAFight(), 'B', '', { secret: true }))).toEqual(order(threeInAFight()));
  const game = stun(threeInAFight(), 'B');
  game.run('editEffect', { id: game.effect('Stunned').id, suppressed: true });
  expect(nextIn(game)).toBe('B');
});

test.each([
  '1 round',
  '2 rounds',
  '6 seconds',
  '1 minute',
  'until end of round',
  ...['A', 'B', 'C'].flatMap((name) => [`until start of ${name}'s turn`, `until end of ${name}'s turn`]),
])('whoever is named Next gets the turn, with someone stunned %s', (duration) => {
  for (const name of ['A', 'B', 'C']) {
    const game = stun(threeInAFight(), name, duration);
    for (let turn = 0; turn < 6; turn++) {
      const named = nextIn(game);
      expect(game.next().active, `${name}, turn ${turn}`).toBe(named);
    }
  }
});

test('a character who is down keeps their turn, and is told how far off it is', () => {
  const game = threeInAFight().damage('A', 20).next();
  expect(order(game)[0]).toMatchObject({ turn: 'done', turnsAway: 2, members: [{ condition: 'down' }] });
  expect(order(game.damage('C', 20))[0]).toMatchObject({ turn: 'next', turnsAway: 1 });
});
