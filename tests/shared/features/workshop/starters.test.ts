import { describe, expect, test } from 'vitest';
import { STARTERS } from '@shared/features/workshop/starters';
import { editedText } from '@shared/features/workshop/text-edits';
import { playing } from '../../../support/game-files';
import { drafted, exactly } from './drafting';

const starter = (title) => drafted(STARTERS.find((one) => one.title.includes(title)).text);
const bearing = (condition) => ({ people: [{ sheet: {}, conditions: [condition] }] });

describe.each(STARTERS)('$title', ({ text }) => {
  test('has no mistakes, and is laid out as the forms would leave it', () => {
    expect(drafted(text).mistakes).toEqual([]);
    expect(editedText(text, [])).toBe(text);
  });

  test('can be played: a fight starts, and each action and stat can be used', () => {
    const game = playing(text).add('Ana', { side: 'party' }).add('Orc').run('start');
    const { actions = {}, stats = {} } = drafted(text).written;
    const [by, targets] = [game.id('Ana'), [game.id('Orc')]];
    for (const action of Object.keys(actions)) game.run('use', { action, by, targets, faces: [], anyway: true });
    for (const trait of Object.keys(stats).slice(0, 1)) game.run('test', { character: by, trait, faces: [] });
    expect(game.prompts).toEqual([]);
  });
});

test('a d20 and 1 miss a defence of 11 on nine faces, and with advantage only if both do', () => {
  const game = starter('d20');

  expect(exactly(game.try('actions', 'Strike').odds)).toMatchObject({
    'Critical: Rival': '1/20',
    'Failure: Rival': '9/20',
  });
  expect(exactly(game.try('actions', 'Strike', bearing('Inspired')).odds)['Failure: Rival']).toBe('81/400');
});

test('2d6 and 1 make 10 in ten ways and less than 7 in ten', () => {
  expect(exactly(starter('2d6').try('actions', 'Wade in').odds)).toMatchObject({
    Triumph: '5/18',
    'At a price': '4/9',
    Setback: '5/18',
    'Damage to Rival': '31/18',
  });
});

test('three dice all miss a 5 or 6 eight times in 27, and two dice four times in nine', () => {
  const game = starter('pool');
  expect(exactly(game.try('actions', 'Brawl').odds)).toMatchObject({ 'Great success': '1/27', Failure: '8/27' });
  expect(exactly(game.try('actions', 'Brawl', bearing('Hurt')).odds).Failure).toBe('4/9');
});

test('a skill of 50 is superb up to 10, and is charted in tens', () => {
  const { odds, chart } = starter('Percentile').try('actions', 'Fight');
  expect(exactly(odds)).toMatchObject({ Fumble: '1/100', Superb: '1/10', Success: '1/2' });
  expect(chart.points.map(({ at }) => at)).toEqual([20, 30, 40, 50, 60, 70, 80]);
});

test('either of two d10 is the higher in 45 ways, and light is gained when it is the Sun', () => {
  // Of the 45, those that make less than 10 are 16.
  expect(exactly(starter('labelled').try('actions', 'Strike').odds)).toMatchObject({
    'Eclipse: Rival': '1/10',
    'Bright success: Rival': '29/100',
    'Dark success: Rival': '29/100',
    'Dark failure: Rival': '4/25',
    'Light gained': '9/20',
  });
});
