// Tests and initiative that the GM calls for, as the phones meet them.
import { expect, test } from 'vitest';
import { initiativeOf } from '@shared/table/order';
import { ArylonGame } from '../../shared/games/arylon/table';
import { anaAndBo, TestTable } from './table';

test.each([false, true])('a secret test sends no phone a byte, with real dice %s', (realDice) => {
  const { game, table, ana, bo } = anaAndBo();
  table.after(() => game.run('editCharacter', { id: game.id('Ana'), changes: { realDice } }));
  const sent = () => [ana.view, ana.bytes, bo.view, bo.bytes];
  const before = sent();
  table.after(() => game.run('test', { character: game.id('Ana'), trait: 'wits', difficulty: 9, secret: true }));
  expect(sent()).toEqual(before);
  table.answer();
  expect([game.prompts, sent()]).toEqual([[], before]);
});

test('a seat ticks a modifier that is offered for its initiative', () => {
  const { game, table, ana, bo } = anaAndBo({ fight: false });
  const modifiers = [{ on: 'initiative', add: 50, offered: true }];
  table.after(() => game.afflict('Ana', 'Ready', '', { modifiers }).run('start'));
  ana.must(ana.answering({ [ana.prompt.choices[0].key]: ['Ready'] }));
  bo.must(bo.answering());
  while (table.requests.length > 0) table.settle();
  expect(initiativeOf(game.state, game.id('Ana'))).toBeGreaterThan(50);
});

test('in Arylon each seat throws its own pool of a group’s test, though someone hidden is in it', () => {
  const game = new ArylonGame().caster('Mara').caster('Spy', {}, { side: 'foe', hidden: true });
  const table = new TestTable(game);
  const phones = [table.seat('Vonn'), table.seat('Mara')];
  const [character, ...others] = game.ids('Spy', 'Vonn', 'Mara');
  table.after(() => game.run('test', { character, others, trait: 'evoking' }));
  expect(phones.map(({ prompt }) => prompt?.rolls.map(({ label }) => label))).toEqual([
    ['Vonn tests Evoking'],
    ['Mara tests Evoking'],
  ]);
  expect(phones.map(({ bytes }) => bytes).join()).not.toContain('Spy');
});
