import { expect, test } from 'vitest';
import text from '@shared/games/fifth-edition/game.yaml?raw';
import manual from '../../../../docs/fifth-edition.md?raw';
import { mistakesIn } from '../../../support/game-files';
import { Fifth } from './table';

test('the file has no mistakes, and would run as a GM’s own', () => {
  expect(mistakesIn(text)).toEqual([]);
});

test('the sample opens on Mira’s turn, with Bless up', () => {
  const game = new Fifth({ sample: true });
  expect([game.active, game.effects('Mira'), game.effects('Odile')]).toEqual([
    'Mira',
    ['Bless'],
    ['Concentrating: Bless'],
  ]);
});

test('the manual’s creature and spells have no mistakes', () => {
  const examples = [...manual.matchAll(/```yaml\n(.*?)```/gs)].map(([, yaml]) => yaml);
  expect(examples).toHaveLength(2);
  expect(mistakesIn(`game: Ours\nextend: Fifth Edition\n${examples.join('')}`)).toEqual([]);
});
