// The fixture was played in format 1. Each of its mages has 30 mana and d6s, and was left at another point.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { thedastria } from '@shared/games/thedastria/system';
import { temporaryFile } from '../../support/folder';
import { gameIn, wholeHistory } from './files';

const FILE = gunzipSync(readFileSync(join(import.meta.dirname, '../../fixtures/format-1-thedastria.spellwarden.gz')));

/** With only the prompt of that title left waiting, or none. */
function opened(title = 'none') {
  const path = temporaryFile();
  writeFileSync(path, FILE);
  const game = gameIn(path, { systems: [thedastria], faces: () => 2 });
  const other = () => game.prompts.find((prompt) => prompt.title !== title);
  while (other()) game.run('cancel', { prompt: other().id });
  return game;
}

const resisting = (game, name, face) => game.answer({}, { [`${game.id(name)}.roll`]: `${face} 1` });

function press(game, name, label) {
  const { id, bearer, buttons } = game.effect(name);
  const { type, ...input } = buttons.find((button) => button.label === label).command;
  return game.run(type, { ...input, effect: id, bearer });
}

test('all twelve prompts still wait, a Harrowing holds the clock, and everything can be undone', () => {
  const path = temporaryFile();
  writeFileSync(path, FILE);
  const game = gameIn(path, { systems: [thedastria] });
  expect(game.prompts).toHaveLength(12);
  expect(game.refusal('wait', { seconds: 60 })).toContain('The clock has stopped for a Harrowing');
  expect(wholeHistory(game).at(-1).state.characters).toEqual({});
});

test('a cast that was not yet rolled keeps its spell and its two targets', () => {
  const game = opened('Plan casts').answer({}, { roll: '5 1 2' }).finish();
  expect([game.pool('Plan', 'mana'), game.pool('Wolf')]).toEqual([27, 36]);
});

test('the stunt picker has its points, and the spell its Dragon Die', () => {
  const game = opened('Picker casts').answer({ stunts: { shield: 1 } });
  expect([game.effects('Picker'), game.effects('Friend'), game.left('Heroic Offense')]).toEqual([
    ['Mana Shield'],
    ['Heroic Offense'],
    '1 min',
  ]);
});

test('the targets’ test keeps Puissant Casting and Mighty Spell', () => {
  const game = opened('Grid casts');
  const before = game.pool('Ogre');
  expect(before - resisting(game, 'Ogre', 4).pool('Ogre')).toBe(2 + 2 + 2);
});

test('Fast Casting’s second spell lands, and the stunt after it follows', () => {
  const game = resisting(opened('Fast casts'), 'Ogre', 1);
  expect([game.effects('Ogre'), game.effects('Fast'), game.pool('Fast', 'mana')]).toEqual([
    ['Weakened'],
    ['Mana Shield'],
    26,
  ]);
});

test('damage that waited for real dice is dealt, and what was dealt is not dealt again', () => {
  const game = opened('Real casts').answer({}, { damage: '5' });
  expect([game.pool('Ogre'), game.pool('Friend'), game.prompts]).toEqual([33, 15, []]);
});

test('a mishap goes on from its test, from its result, or as it was imposed', () => {
  expect(opened('Astray casts').answer({}, { roll: '2 2' }).answer().pool('Astray')).toBe(10);
  expect(opened('Drained casts').answer().pool('Drained', 'mana')).toBe(15);
  expect(opened('A mishap for Cursed').answer().pool('Cursed')).toBe(10);
});

test('long casts end in their rolls, from a timer or from a prompt', () => {
  expect(press(opened(), 'Casting Rock Armor', 'Finish now').answer({}, { roll: '4 1 2' }).effects('Slow')).toEqual([
    'Rock Armor',
  ]);
  const game = opened('Late finishes casting').answer({}, { roll: '4 1 2' });
  expect(resisting(game, 'Wolf', 1).effects('Wolf')).toEqual(['Paralysed']);
});

test('a Harrowing is tested now and two minutes later', () => {
  const game = opened('Harrowing: Lost, 2 minutes into the Fade').answer({}, { roll: '5 1' });
  press(game, 'Casting Rock Armor', 'Interrupt').run('wait', { seconds: 600 });
  expect(game.prompts.map(({ title }) => title)).toEqual(['Harrowing: Lost, 4 minutes into the Fade']);
});

test('tests of a trait and of Courage are rolled', () => {
  expect(opened('Friend: Body').answer({}, { roll: '5 1' }).log.at(-1)).toContain('Friend passes the Body test');
  const game = opened('Courage, to attack Grand');
  game.answer({ attackers: game.ids('Ogre') }, { [`${game.id('Ogre')}.roll`]: '4 1' });
  expect(game.effects('Ogre')).toEqual(['Cowed']);
});

test('buttons work', () => {
  const game = opened();
  expect(press(game, 'Prone', 'Stand up').effects('Fallen')).toEqual([]);
  expect(press(game, 'Abomination', 'Drive the demon out').character('Taken').side).toBe('party');
  expect(press(game, 'Imposing Spell', 'Test Courage').prompts).toHaveLength(1);
});

test('the built-in spells are as they are shipped now', () => {
  const rulesOf = ({ data }) => thedastria.spell.parse(data);
  for (const old of opened().campaign.library.all('spell'))
    expect(rulesOf(old)).toEqual(rulesOf(thedastria.spellbook.find(({ name }) => name === old.name)));
});
