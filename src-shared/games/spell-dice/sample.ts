import type { SampleTable } from '../../kernel/system';
import { shorthandFor } from '../samples';

/** Round 2 of a fight in a vault, on the turn of a caster with Luck to spend. */
export function setUpSample(table: SampleTable): void {
  const { play, character, spell } = table;
  const { add, hurt, next } = shorthandFor(table);
  const spells = ['Dragon Twine', 'Wink', 'Avarice'].map(spell);

  add('Mira', 19, 17, {
    side: 'party',
    defence: 12,
    spells,
    attacks: [{ name: 'Staff', toHit: 'd20+@strength', damage: '1d6' }],
    sheet: {
      isCaster: true,
      level: 4,
      strength: 0,
      dexterity: 1,
      will: 3,
      intuition: 1,
      spellResistance: 7,
      luckDice: 2,
      cantrips: [spell('Wink')],
    },
  });
  add('Brannoc', 28, 19, {
    side: 'party',
    defence: 15,
    attacks: [{ name: 'Greataxe', toHit: 'd20+@strength+2', damage: '1d12+@strength' }],
    sheet: {
      level: 4,
      strength: 3,
      dexterity: 0,
      will: 1,
      intuition: 0,
      spellResistance: 5,
      damageReduction: 1,
      luckDice: 1,
    },
  });
  add('Pell', 21, 11, {
    side: 'party',
    defence: 14,
    spells: ['Wink', 'Avarice', 'Forked Tongue', 'Yesterday’s Skin'].map(spell),
    attacks: [{ name: 'Shortbow', toHit: 'd20+@dexterity+2', damage: '1d6+@dexterity' }],
    sheet: {
      isCaster: true,
      level: 3,
      strength: 0,
      dexterity: 3,
      will: 1,
      intuition: 0,
      spellResistance: 6,
      luckDice: 3,
    },
  });
  add('Ogre warden', 34, 13, {
    defence: 13,
    attacks: [{ name: 'Iron key', toHit: 'd20+5', damage: '2d6+3' }],
    statBlock: '**Sweep** hits all within reach for 1d8+3.\n\n**Bellow**, once: 1d4 goblins come running.',
    sheet: { level: 3, strength: 4, dexterity: -1, will: 0, spellResistance: 6, damageReduction: 2 },
  });
  const goblin = {
    defence: 12,
    attacks: [{ name: 'Spear', toHit: 'd20+3', damage: '1d6+1' }],
    sheet: { level: 1, dexterity: 1, will: -1, spellResistance: 4 },
  };
  add('Goblin', 7, 9, goblin, { count: 3, grouped: true });
  add(
    'Vault lurker',
    16,
    6,
    { defence: 14, attacks: [{ name: 'Claws', toHit: 'd20+4', damage: '2d4+2' }] },
    { hidden: true },
  );

  play({ type: 'saveCounter', design: { name: 'Hero points', start: 2, max: 3 } });
  play({ type: 'scene', name: 'The counting vault' });
  play({ type: 'effect', design: { name: 'Torch', duration: '40 minutes' } });
  play({ type: 'start', name: 'The vault fight' });
  hurt('Ogre warden', 9);
  next();
  play({
    type: 'effect',
    targets: [character('Brannoc')],
    design: { name: 'Blessed', duration: '3 rounds', modifiers: [{ on: 'attack', add: 1 }] },
  });
  next();
  hurt('Brannoc', 10);
  next();
  hurt('Goblin 2', 4);
  next(4);
}
