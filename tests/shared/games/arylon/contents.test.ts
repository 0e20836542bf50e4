// Everything in the library can be played.
import { expect, test } from 'vitest';
import { SPECIALTIES } from '@shared/games/arylon/sheet';
import { STYLE_KEYS } from '@shared/games/arylon/styles';
import { arylon } from '@shared/games/arylon/system';
import { OUR_OWN } from '@shared/kernel/system';
import { ArylonGame } from './table';

const { spellbook, bestiary, encounters } = arylon;
const FOUR = '5 5 2 2';

test('there is enough to play with, and all but Fireball is marked as ours', () => {
  expect(spellbook.length).toBeGreaterThanOrEqual(20);
  expect([bestiary.length, encounters.length]).toEqual([12, 3]);
  expect(new Set(spellbook.map(({ data }) => data.specialty))).toEqual(new Set(SPECIALTIES));
  expect(new Set(spellbook.flatMap(({ data }) => data.styles))).toEqual(new Set(STYLE_KEYS));
  const others = [...spellbook, ...bestiary, ...encounters].filter(({ source }) => source !== OUR_OWN);
  expect(others.map(({ name }) => name)).toEqual(['Fireball']);
});

test.each(spellbook.map(({ name }) => name))('%s has odds, works and leaves its mark, at d6 and at d12', (name) => {
  for (const die of [6, 12]) {
    const game = new ArylonGame({ levels: { [name]: die }, maxima: { mana: 60 } });
    game.damage('Vonn', 10).set('Vonn', 'stun', 5).begin(name);
    expect(game.page().odds().chances[0].label).toBe('Success');
    game.answer({ threshold: '2' }).load(10, 8, 6, 10).answer({ time: '' });
    const before = game.log.length;
    game.finish();
    // The roll and the verdict, and then what the spell did.
    expect(game.log.slice(before + 1)).toEqual(
      expect.arrayContaining([expect.stringContaining(`${name} works`), expect.not.stringContaining(' works')]),
    );
  }
});

test.each(bestiary.map(({ name, data }) => [name, data]))('%s has Life, and can attack or cast', (name, data) => {
  const game = new ArylonGame({ defence: 1 });
  game.run('saveEntry', { kind: 'encounter', name: 'One', data: { troops: [{ creature: name }] } });
  game.run('startPrepared', { id: game.campaign.library.named('encounter', 'One').id }).finish();
  expect(game.pool(name)).toBeGreaterThanOrEqual(12);
  for (const attack of data.attacks ?? []) {
    game.set('Vonn', 'health', 30);
    game.run('attack', { attacker: game.id(name), target: game.id('Vonn'), attack: attack.name }).finish();
    expect(game.pool('Vonn')).toBeLessThan(30);
  }
  for (const spell of data.spells ?? [])
    expect(game.begin(spell, undefined, name).page().odds().chances[0].chance.numerator).toBeGreaterThan(0n);
});

test('Grave Touch heals its caster, and Clear the Head lifts stun', () => {
  const game = new ArylonGame().damage('Vonn', 10).cast('Grave Touch', 5, FOUR);
  expect([game.pool('Orc'), game.pool('Vonn'), game.pool('Vonn', 'stun')]).toEqual([33, 21, 2]);
  game.load(3).cast('Clear the Head', 2, FOUR);
  expect(game.pool('Vonn', 'stun')).toBe(0);
});

test('one whom a Slumber Glyph catches wakes when hurt', () => {
  const game = new ArylonGame().cast('Slumber Glyph', 4, FOUR).press('Slumber Glyph', 'Fire it').answer();
  expect([game.effects('Orc'), game.damage('Orc', 1).effects('Orc')]).toEqual([['Asleep'], []]);
});
