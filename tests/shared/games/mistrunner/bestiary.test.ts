import { expect, test } from 'vitest';
import { SKILLS } from '@shared/games/mistrunner/skills';
import { mistrunner } from '@shared/games/mistrunner/system';
import { rules } from '@shared/model/rules';
import { mistTable } from './table';

const { spellbook, bestiary, encounters } = mistrunner;

test('the rules are valid data', () => {
  expect(rules.safeParse(mistrunner.rules).error).toBeUndefined();
});

test('every skill has two spells, and every encounter’s creatures are in the bestiary', () => {
  for (const skill of SKILLS) expect(spellbook.filter(({ data }) => data.skill === skill)).toHaveLength(2);
  const met = encounters.flatMap(({ data }) => data.troops.map(({ creature }) => creature));
  expect(bestiary.map(({ name }) => name)).toEqual(expect.arrayContaining(met));
  expect([bestiary.length, encounters.length]).toEqual([12, 3]);
});

test.each(bestiary)('$name can wound, and cast each of its spells with no objection', ({ name, data }) => {
  const game = mistTable().run('add', { name });
  game.run('attack', { attacker: game.id(name), target: game.id('Morris') });
  game.answer({}, { roll: '10 10 10'.slice(0, 3 * parseInt(data.attacks[0].toHit)) }).finish();
  expect(game.pool('Morris')).toBeLessThan(30);

  expect(game.character(name).spells).toHaveLength(data.spells?.length ?? 0);
  for (const spell of data.spells ?? []) {
    game.cast(spell, ['Orc'], name).total(12, { time: 'At once' }).finish();
    expect(game.log).toContain(`${name} casts ${spell} at Orc`);
  }
});
