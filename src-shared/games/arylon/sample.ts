import type { JsonObject } from '../../base/schemas';
import type { SampleTable } from '../../kernel/system';
import { shorthandFor } from '../samples';
import { PLOT_POINTS } from './pools';

/** Round 2 of a fight in a tunnel, on a pyromancer's turn. A witch holds a ward, and the goblins have a caster. */
export function setUpSample(table: SampleTable): void {
  const { play, type, spell } = table;
  const { add, hurt, adjust, next } = shorthandFor(table);
  const knows = (levels: Record<string, number>, sheet: JsonObject) => {
    const spellLevels = Object.entries(levels).map(([name, die]) => [spell(name), die] as const);
    return { spells: spellLevels.map(([id]) => id), sheet: { ...sheet, spellLevels: Object.fromEntries(spellLevels) } };
  };

  add('Vonn', null, 14, {
    side: 'party',
    defence: 7,
    attacks: [{ name: 'Staff', toHit: '2d6', damage: '1d6' }],
    ...knows(
      { Fireball: 10, 'Spectral Ally': 6, 'Thunder Glyph': 8, 'Rite of Sanctuary': 6 },
      {
        ...{ style: 'arcane', styleDie: 10, discipline: 'Wizard', disciplineDie: 8, healthTalent: 6 },
        ...{ strength: 6, agility: 8, psyche: 10, presence: 6 },
        ...{ mysticism: 6, evoking: 8, endurance: 6, athletics: 6 },
        signatures: [{ type: 'fire', die: 8 }],
      },
    ),
  });
  add('Burgard', null, 16, {
    side: 'party',
    defence: 10,
    attacks: [{ name: 'Warhammer', toHit: '@strength+@fight', damage: '1d10+2' }],
    sheet: {
      ...{ discipline: 'Warrior', disciplineDie: 8, healthTalent: 10 },
      ...{ strength: 10, agility: 8, psyche: 4, presence: 6 },
      ...{ fight: 10, shoot: 6, endurance: 8, athletics: 8 },
      assets: [{ name: 'Tower shield', die: 8, helpsSpells: false }],
    },
  });
  add('Isaude', null, 11, {
    side: 'party',
    defence: 8,
    attacks: [{ name: 'Sling', toHit: '@agility+@shoot', damage: '1d4+1' }],
    ...knows(
      { Ward: 8, Mend: 6, 'Animal Form': 8, 'Owl’s Eyes': 6, 'Rite of Sanctuary': 6 },
      {
        ...{ style: 'wika', styleDie: 10, discipline: 'Witch', disciplineDie: 8, healthTalent: 6, bloodMagic: true },
        ...{ strength: 6, agility: 8, psyche: 12, presence: 10 },
        ...{ mysticism: 8, warding: 10, healing: 8, shoot: 6, endurance: 8, athletics: 6 },
        signatures: [{ type: 'ward', die: 8 }],
        assets: [{ name: 'Raven familiar', die: 6 }],
      },
    ),
  });
  const goblin = { defence: 7, attacks: [{ name: 'Rusty spear', toHit: '2d6', damage: '1d6' }] };
  add('Goblin', 12, 12, goblin, { count: 3, grouped: true });
  add('Goblin hexer', null, 9, {
    defence: 7,
    statBlock: 'Counters the first fireball that it sees coming, and answers with its own.',
    ...knows(
      { Fireball: 8, Ward: 6 },
      {
        ...{ style: 'earth', styleDie: 8, discipline: 'Shaman', disciplineDie: 6, healthTalent: 4 },
        ...{ strength: 4, agility: 8, psyche: 8, presence: 8 },
        ...{ mysticism: 6, warding: 8, fight: 6, endurance: 6 },
      },
    ),
  });
  const orc = { defence: 9, attacks: [{ name: 'Cleaver', toHit: '2d8', damage: '1d10' }] };
  add('Orc slaver', 24, 6, orc, { hidden: true });

  adjust('Vonn', 'gain', 2, PLOT_POINTS);
  adjust('Burgard', 'gain', 1, PLOT_POINTS);
  adjust('Isaude', 'gain', 1, PLOT_POINTS);
  play({ type: 'scene', name: 'The goblin tunnel' });
  play({ type: 'effect', design: { name: 'Lantern', duration: '50 minutes' } });
  play({ type: 'start', name: 'The tunnel fight' });
  hurt('Goblin 3', 5);
  next(2);
  hurt('Burgard', 7);
  next();
  type('cast Ward at Isaude by Isaude = 2 3, 6 4 5 3 3 2');
  next();
  play({
    type: 'effect',
    place: 'the tunnel',
    design: { name: 'Choking smoke', duration: '4 rounds', modifiers: [{ on: 'threshold', add: 1 }] },
  });
  next(3);
}
