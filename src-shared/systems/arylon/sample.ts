import type { SampleTable } from '../../casting/system';
import type { JsonObject } from '../../schemas';
import { MANA, PLOT_POINTS, STUN } from './sheet';

/** Round 2 of a fight in a tunnel, on a pyromancer's turn. A witch holds a ward, and the goblins have a caster. */
export function setUpSample({ play, character, spell }: SampleTable): void {
  const add = (name: string, initiative: number, profile: JsonObject, options: JsonObject = {}) =>
    play({ type: 'add', name, initiative: `${initiative}`, profile, ...options });
  const knows = (levels: Record<string, number>, sheet: JsonObject) => {
    const spellLevels = Object.entries(levels).map(([name, die]) => [spell(name), die] as const);
    return { spells: spellLevels.map(([id]) => id), sheet: { ...sheet, spellLevels: Object.fromEntries(spellLevels) } };
  };
  const give = (name: string, pool: string, amount: number) =>
    play({ type: 'adjustPool', owner: character(name), pool, how: 'gain', amount: `${amount}` });

  add('Vonn', 14, {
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
  add('Burgard', 16, {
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
  add('Isaude', 11, {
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
  add('Goblin', 12, goblin, { count: 3, grouped: true, health: '12' });
  add('Goblin hexer', 9, {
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
  add('Orc slaver', 6, orc, { hidden: true, health: '24' });

  give('Vonn', PLOT_POINTS, 2);
  give('Burgard', PLOT_POINTS, 1);
  give('Isaude', PLOT_POINTS, 1);
  play({ type: 'scene', name: 'The goblin tunnel' });
  play({ type: 'effect', design: { name: 'Lantern', duration: '50 minutes' } });
  play({ type: 'start', name: 'The tunnel fight' });
  play({ type: 'damage', targets: [character('Goblin 3')], amount: '5' });
  play({ type: 'next' });
  play({ type: 'next' });
  play({ type: 'damage', targets: [character('Burgard')], amount: '7' });
  play({ type: 'next' });
  const ward = {
    name: 'Ward',
    note: 'Held, for 3 mana a turn.',
    tags: ['held'],
    modifiers: [{ stat: 'reduction', amount: 3 }],
  };
  play({ type: 'adjustPool', owner: character('Isaude'), pool: MANA, how: 'spend', amount: '6' });
  give('Isaude', STUN, 1);
  play({ type: 'effect', targets: [character('Isaude')], design: ward });
  play({ type: 'next' });
  play({
    type: 'effect',
    place: 'the tunnel',
    design: { name: 'Choking smoke', duration: '4 rounds', modifiers: [{ stat: 'threshold', amount: 1 }] },
  });
  for (let turn = 0; turn < 3; turn++) play({ type: 'next' });
}
