// What the game brings to the library.
import { describe, expect, test } from 'vitest';
import { spellDice } from '@shared/games/spell-dice/system';
import { SpellDiceGame } from './table';

function knowing(name) {
  const game = new SpellDiceGame();
  return game.run('editCharacter', { id: game.id('Mira'), changes: { spells: [game.spell(name)] } });
}

test.each(spellDice.spellbook)('$name has odds, and changes the table when it lands', ({ name, data }) => {
  const game = knowing(name).damage('Bo', 10);
  const standing = () => JSON.stringify([game.state.world.effects, game.order, game.pool('Orc'), game.pool('Bo')]);
  const before = standing();
  game.begin(name, { friend: ['Bo'], nobody: [] }[data.aim] ?? ['Orc']);
  expect(game.page().odds().chances).not.toEqual([]);
  // Two dice or more beat any d8, and the 1 loses to a single 6.
  game
    .answer({ time: 'At once' }, { roll: [6, 5, 4, 3].slice(0, data.level).join(' ') })
    .load(1)
    .finish();
  expect(standing()).not.toBe(before);
  expect(game.pool('Mira', 'power')).toBe(17 - data.level);
});

test('Marrow Tithe drains past Damage Reduction, and gives back half', () => {
  const game = knowing('Marrow Tithe').editSheet('Orc', { damageReduction: 3 }).damage('Mira', 5);
  game.cast('Marrow Tithe', '2 5').resist({ Orc: 1 });
  expect([game.pool('Orc'), game.pool('Mira')]).toEqual([15, 17]);
});

test('a blow wakes only the sleeper whom it hits', () => {
  const game = knowing('Heavy Lids').cast('Heavy Lids', '4 5 6', ['Orc', 'Imp']).finish().damage('Orc', 1);
  expect([game.effects('Orc'), game.effects('Imp')]).toEqual([[], ['Asleep']]);
});

test('Salt Ring raises what a spell must reach', () => {
  const game = knowing('Salt Ring').cast('Salt Ring', '1 2 3', ['Bo'], { time: 'At once' });
  game.learn('Prod', { full: { damage: '1' } });
  expect(game.cast('Prod', '2', ['Bo']).pool('Bo')).toBe(20);
  expect(game.cast('Prod', '3', ['Bo']).pool('Bo')).toBe(19);
});

describe.each(spellDice.bestiary)('a $name', ({ name, data }) => {
  test('can use all that it has, and is asked for no numbers', () => {
    const game = new SpellDiceGame();
    const { sheet, ...fields } = game.campaign.library.named('creature', name).data;
    game
      .add(name, { ...fields, sheet, initiative: 1 })
      .run('editCharacter', { id: game.id('Bo'), changes: { maxHealth: 999, defence: 0 } });
    const [{ id, spells }, bo] = [game.character(name), game.id('Bo')];
    for (const attack of data.attacks) game.run('attack', { attacker: id, target: bo, attack: attack.name }).finish();
    expect(game.pool('Bo')).toBeLessThan(999);
    for (const action of Object.keys(data.actions ?? {})) {
      game
        .run('use', { action, by: id, targets: [bo] })
        .answer()
        .resist({ Bo: 1 });
      expect(game.effects('Bo')).toHaveLength(1);
    }
    for (const spell of spells) {
      const { objections } = game.run('cast', { caster: id, spell }).page();
      expect(objections).toEqual([]);
      game.undo();
    }
    expect(game.begin('Avarice', [name]).page().odds().assumed).toBeUndefined();
  });
});
