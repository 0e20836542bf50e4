// A campaign that format 1 left with a Spell Dice prompt of every kind waiting. Everyone had 20 Life and no modifiers.
// Orc is Entangled at DC 7 and under Avarice at DC 6, and Pell is casting Rite at Eel. Mira rolls real dice.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { copyOf, gameIn } from './files';

const FILE = join(import.meta.dirname, '../../fixtures/format-1-spell-dice.spellwarden');

/** With only the prompt of that title left waiting. */
function at(title) {
  const game = gameIn(copyOf(FILE));
  for (const { id } of game.prompts.filter((prompt) => prompt.title !== title)) game.run('cancel', { prompt: id });
  expect(game.prompts).toHaveLength(title ? 1 : 0);
  return game;
}

const rolls = (game, name, face) => game.answer({}, { [`${game.id(name)}.roll`]: `${face}` });

function press(game, effectName, label) {
  const { id, bearer, buttons } = game.effect(effectName);
  const { command } = buttons.find((button) => button.label === label);
  return game.run(command.type, { ...command, effect: id, bearer });
}

test('a cast that was being planned goes on, with a spell as format 1 stored it', () => {
  const game = at('Mira casts').answer({}, { roll: '1 2' });
  expect([game.effects('Pell'), game.left('Wink')]).toEqual([['Casting Rite', 'Wink'], '3 rounds']);
});

test('a cast between its two pairs has both, and its spell', () => {
  const game = at('Two 6s for Mira').finish();
  expect([game.effects('Mira'), game.pool('Mira'), game.effects('Imp')]).toEqual([['Wracked'], 19, ['Avarice']]);
});

test('a cast that waited for resistance keeps its DC', () => {
  const resisting = (face) => rolls(at('Avarice: 7 on the Spell Dice'), 'Elk', face).effects('Elk');
  expect([resisting(6), resisting(7)]).toEqual([['Avarice'], ['Tight-fisted']]);
});

test('casts that waited for their damage deal it once, and then have their side effects', () => {
  const game = gameIn(copyOf(FILE));
  const power = game.pool('Mira', 'power');
  game.answer({}, { damage: '6 5 4' });
  expect([game.pool('Owl'), game.effects('Owl')]).toEqual([5, []]);
  game.answer({ which: '@highest' }).answer();
  expect([game.pool('Rat'), game.effects('Rat'), game.effects('Mira')]).toEqual([14, ['Entangled'], ['Wracked']]);
  expect(game.pool('Mira', 'power')).toBe(power);
});

test('checks and an imposed side effect go on', () => {
  expect(at('Orc strains against Entangled').answer({}, { roll: '7' }).effects('Orc')).toEqual(['Avarice']);
  expect(rolls(at('Avarice: DC 6'), 'Orc', 5).log.at(-1)).toBe('Orc tries to take the thing');
  expect(rolls(at('Pell: Will'), 'Pell', 9).log.at(-1)).toBe('Pell passes the Will check (12 against 12)');
  expect(at('A side effect for Pell').answer({ result: 'Two 3s' }).pool('Pell')).toBe(19);
});

test('the buttons on its effects work', () => {
  const game = at(null);
  expect(press(game, 'Entangled', 'Break free').answer({}, { roll: '6' }).effects('Orc')).toContain('Entangled');
  expect(rolls(press(game, 'Avarice', 'Tempted'), 'Orc', 6).log.at(-1)).toBe('Orc resists (6 against 6)');
  expect(press(game, 'Casting Rite', 'Finish now').answer({}, { roll: '4' }).pool('Eel')).toBe(16);
  expect(press(at(null), 'Casting Rite', 'Interrupt').effects('Pell')).toEqual([]);
});

test('every prompt can be drawn at every step back to the empty table', () => {
  const game = gameIn(copyOf(FILE));
  while (game.campaign.undoable.undo) {
    if (game.prompts.length > 0) expect(game.page().problems).toEqual([]);
    game.undo();
  }
  expect(game.state.characters).toEqual({});
});
