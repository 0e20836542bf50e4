import { describe, expect, test } from 'vitest';
import { exportsOf } from '../../support/evening';
import { Typist } from '../features/command-line/typist';

const view = (game) => game.campaign.playerView();
const turns = (game) => view(game).order.map(({ members, turn }) => `${members[0].name} ${turn}`);

/** Ana at 20, Bo at 10 and Cy at 5, with a hidden Spy if it has an initiative. */
function played(spyAt, ...lines) {
  const game = new Typist().type('add Ana pc hp 9 init 20', 'add Bo pc hp 9 init 10', 'add Cy pc hp 9 init 5');
  if (spyAt) game.type(`add Spy hidden init ${spyAt}`);
  return game.type(...lines);
}

describe('the players’ screen and copy stand still as a hidden turn comes', () => {
  test.each([
    ['by a hold', 15, ['roll d6'], 'hold'],
    ['by a hold at the end of a round', 25, ['next', 'next', 'next'], 'hold'],
    ['with a round that ends a hold', 25, ['next', 'hold', 'next'], 'next'],
    ['after the defeat of whoever was up', 15, ['defeat Ana'], 'next'],
    ['by its own stepping in', 25, ['hold'], 'resume Spy'],
    ['after a new initiative', 1, ['init 15 Spy'], 'next'],
  ])('%s', async (_, spyAt, lines, last) => {
    const game = played(spyAt, 'start', ...lines);
    const before = [view(game), await exportsOf(game, 'players')];
    expect(game.type(last).active).toBe('Spy');
    expect([view(game), await exportsOf(game, 'players')]).toEqual(before);
  });
});

test('a hold shows once the next turn in sight has come', () => {
  expect(turns(played(15, 'start', 'hold', 'next'))).toEqual(['Ana holding', 'Bo active', 'Cy next']);
});

describe('with nobody to stay on, the screen is as it would be without the hidden one', () => {
  test.each([
    ['at the start', 25, ['effect Haste on Ana for 2 turns', 'start']],
    ['at the start, past one who is defeated', 25, ['defeat Ana', 'start']],
    ['when whoever is up is removed', 15, ['start', 'roll d6', 'remove Ana']],
    ['when they go away', 15, ['start', 'away Ana']],
    [
      'when they are the last of the round',
      1,
      ['start', 'effect Haste on Ana for 3 rounds', 'next', 'next', 'away Cy'],
    ],
    ['when they go during the hidden turn', 15, ['start', 'hold', 'away Ana']],
    ['when a paused fight is taken up', 25, ['start', 'pause', 'resume']],
  ])('%s', (_, spyAt, lines) => {
    const [haunted, plain] = [played(spyAt, ...lines), played(null, ...lines)];
    expect(haunted.active).toBe('Spy');
    expect(view(haunted)).toEqual(view(plain));
    expect(view(haunted.next())).toEqual(view(plain));
  });
});

test('one who hides on their own turn leaves the marker to the next', () => {
  expect(turns(played(null, 'start', 'hide Ana'))).toEqual(['Bo active', 'Cy next']);
});

test('where turns are handed on, a hidden first turn looks like none', () => {
  const game = played(25).run('changeSettings', { changes: { turnOrder: 'picked' } });
  const before = view(game.type('start'));
  expect(view(game.type('next Spy'))).toEqual(before);
});
