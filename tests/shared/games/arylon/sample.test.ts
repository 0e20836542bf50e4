import { expect, test } from 'vitest';
import { levelLearned, sheetOf } from '@shared/games/arylon/sheet';
import { arylon } from '@shared/games/arylon/system';
import { TestGame } from '../../../support/game';

test('the sample opens in round 2 on Vonn’s turn, with a counter on offer and a held spell two turns on', () => {
  const game = new TestGame(arylon, { sample: true });
  expect([game.round, game.active, game.prompts]).toEqual([2, 'Vonn', []]);
  expect([game.pool('Burgard'), game.pool('Vonn', 'mana'), game.pool('Vonn', 'plot')]).toEqual([21, 28, 2]);

  game.run('cast', { caster: game.id('Vonn') });
  game.answer({}, { veil: '3 3 3' }).answer({}, { dice: '10 5 4 8 3' });
  const counter = game.page().fields.find(({ key }) => key === 'counter');
  expect(counter.options.map(({ label }) => label)).toEqual(['Nobody', 'Goblin hexer']);
  game.answer({}, { effect: '1' });
  expect([game.pool('Goblin 1'), game.effects('Goblin 1')]).toEqual([3, ['Burning']]);

  expect(game.next(2).prompts.map(({ title }) => title)).toEqual(['Isaude’s held spells']);
});

test('a caster from the library knows each spell at the level that its entry gives', () => {
  const game = new TestGame(arylon);
  game.run('add', { name: 'Bog witch' });
  const { sheet } = game.character('Bog witch');
  const levels = ['Poppet Hex', 'Vitriol', 'Mend'].map((name) => levelLearned(sheetOf({ sheet }), game.spell(name)));
  expect(levels).toEqual([10, 8, 6]);
});

test('the sample’s Ward is a real cast, which a new one replaces and a counterspell can aim at', () => {
  const game = new TestGame(arylon, { sample: true });
  const warded = ['Holding Ward', 'Warded'];
  expect([game.effects('Isaude'), game.pool('Isaude', 'mana'), game.pool('Isaude', 'stun')]).toEqual([warded, 26, 1]);
  game.run('cast', { caster: game.id('Isaude'), spell: game.spell('Ward'), targets: game.ids('Isaude') });
  game.answer({ threshold: '3' }).answer({}, { dice: '5 5 5 5 5 5' }).answer();
  expect(game.effects('Isaude')).toEqual(warded);

  const fresh = new TestGame(arylon, { sample: true });
  fresh.run('use', { action: 'Counterspell', by: fresh.id('Goblin hexer') });
  expect(fresh.page().fields.find(({ key }) => key === 'spell').options[0].label).toBe('Isaude’s Ward');
});
