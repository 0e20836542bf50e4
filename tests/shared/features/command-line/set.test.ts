import { describe, expect, test } from 'vitest';
import { arylon } from '@shared/games/arylon/system';
import { fifthEdition } from '@shared/games/fifth-edition/system';
import { mistrunner } from '@shared/games/mistrunner/system';
import { spellDice } from '@shared/games/spell-dice/system';
import { thedastria } from '@shared/games/thedastria/system';
import { marsh, skirmish, Typist } from './typist';

describe('set', () => {
  test('a new level is previewed with all that it brings', () => {
    const game = new Typist(fifthEdition).type('add Mira pc wizard 6');
    // A wizard gains 4, and 2 for Constitution 14. The first slot of level 4 comes at level 7.
    expect(game.preview('set level 7 Mira')).toBe(
      'Set Mira’s Level to 7 (now 6): Hit points 38 → 44, Level 4 slots 0 → 1, Hit dice 6 → 7, learns Blight',
    );
    expect(game.preview('set level 99 Mira')).toBe('Set Mira’s Level to 99 (now 6)');
  });

  test('a stat changes what follows from it, is logged for the GM alone, and undoes', () => {
    const game = marsh();
    expect(game.preview('set cun 4 Ana')).toBe('Set Ana’s Cunning to 4 (now 2): Breath 5 → 7');
    expect(game.type('set cunning 4 Ana').pool('Ana', 'breath')).toBe(7);
    expect(game.entries.at(-1)).toMatchObject({ text: 'Ana’s Cunning is 4, and was 2' });
    expect(game.publicLog.join()).not.toContain('Cunning');
    expect(game.undo().character('Ana').sheet).toEqual({ cunning: 2, brawn: 1, poise: 0 });
  });

  test('pools, health and defence, for one or for several', () => {
    const game = marsh().type(
      'set breath 1',
      'set tide to 2',
      'set hp 4 kobolds',
      'set max grit 40 Troll',
      'set ac 15 foes',
    );
    expect([game.pool('Ana', 'breath'), game.pool(null, 'tide'), game.pool('Kobold 6')]).toEqual([1, 2, 4]);
    expect(game.character('Troll')).toMatchObject({ maxHealth: 40, defence: 15 });
    expect(() => game.type('set breath 9 Ana')).toThrow('Breath must be at most 5.');
  });

  test('health is the maximum for one who has none', () => {
    expect(skirmish().type('add Rat', 'set health 6 Rat').character('Rat').maxHealth).toBe(6);
  });

  test.each([
    [spellDice, 'set spell resistance 12', { spellResistance: 12 }],
    [spellDice, 'set will -1', { will: -1 }],
    [spellDice, 'set spellcaster yes', { isCaster: true }],
    [thedastria, 'set mind d10', { mind: 10 }],
    [thedastria, 'set class Mage', { class: 'mage' }],
    [thedastria, 'set primal magic d8', { talents: { primal: 8 } }],
    [thedastria, 'set ranks primal 3', { ranks: { primal: 3 } }],
    [mistrunner, 'set essence +2', { essence: 2 }],
    [arylon, 'set psyche d8', { psyche: 8 }],
    [arylon, 'set discipline Hedge witch', { discipline: 'Hedge witch' }],
  ])('in $0.name, “$1”', (system, line, sheet) => {
    expect(new Typist(system).type('add Ana pc', `${line} Ana`).character('Ana').sheet).toEqual(sheet);
  });

  test('a row of a list goes by its name', () => {
    const game = new Typist(spellDice).add('Ana', { sheet: { otherAbilities: [{ name: 'Lore', modifier: 1 }] } });
    expect(game.type('set lore 3 Ana').character('Ana').sheet.otherAbilities).toEqual([{ name: 'Lore', modifier: 3 }]);
  });

  test.each([
    ['set wits 2 Ana', 'There is no stat called “wits”.'],
    ['set cunning high Ana', 'Cunning takes a whole number, not “high”.'],
    ['set cunning 2 Anna', 'There is no character called “Anna”.'],
    ['set cunning', 'A value must follow “cunning”, as in “set level 2 Ana”.'],
  ])('“%s” names its mistake', (line, reason) => {
    expect(marsh().mistake(line)).toBe(reason);
  });
});

describe('in a game whose GM adds the stats', () => {
  test('an unknown one is added, can be tested at once, and is taken back in one step', () => {
    const game = skirmish();
    expect(game.mistake('test wits Ana')).toBe('Nobody here has a trait to test. Add one, as in “set wits 2 Ana”.');
    expect(game.preview('set wits 2 Ana')).toBe('Add the stat Wits to the game, and set it to 2 for Ana');
    game.type('set wits 2 Ana', 'set wits 1 Bo', 'test wits save party dc 12 = 10, 10');
    const totals = game.entries.filter(({ event }) => event?.type === 'check').map(({ event }) => event.total);
    expect(totals).toEqual([12, 11]);
    expect(game.undo().undo().undo().state.settings.stats).toBeUndefined();
  });

  test('its name may be several words, and begin like another’s', () => {
    const game = skirmish().type('set health regen 2 Goblin 1', 'set sleight of hand -1 Ana');
    expect(game.state.settings.stats).toEqual(['Health regen', 'Sleight of hand']);
    expect(game.preview('set sleight 3 Ana')).toBe('Set Ana’s Sleight of hand to 3 (now -1)');
  });

  test('“game” gives it a shipped game’s rules', () => {
    const game = skirmish();
    expect(game.mistake('game Chess')).toContain('There is no game called “Chess”. Name Spell Dice, ');
    expect(game.mistake('game any')).toBe('This campaign already plays Any game.');
    game.type('game thed', 'add Mira pc mage 3');
    expect([game.campaign.system.name, game.pool('Orc')]).toEqual(['Thedastria', 30]);
    expect(game.undo().undo().campaign.system.name).toBe('Any game');
  });
});

describe('a class and a level', () => {
  test('follow the side', () => {
    const game = new Typist(thedastria);
    expect(game.preview('add Mira pc mage 5 init +2')).toBe(
      'Add Mira to the party, a level 5 Mage, initiative bonus +2',
    );
    expect(game.type('add Mira pc mage 5 init +2').character('Mira')).toMatchObject({
      sheet: { class: 'mage', level: 5 },
      initiativeBonus: 2,
    });
  });

  test('are part of the name before any option', () => {
    expect(new Typist(thedastria).type('add Orc warrior').order).toEqual(['Orc warrior']);
  });

  test('a mistake lists the classes', () => {
    expect(new Typist(thedastria).mistake('add Mira pc wizard 5')).toContain('nor a class: Mage, Rogue or Warrior');
    expect(new Typist(thedastria).mistake('add Mira pc mage 50')).toContain('The most is 20');
  });
});
