// Creatures and encounters of our own. Life and mana come from their dice, as a hero's do.
import { OUR_OWN } from '../../kernel/system';
import type { CreatureText, EncounterText } from '../../library/contents';

const creature = (name: string, tag: string, description: string, data: CreatureText['data']): CreatureText => ({
  ...{ name, description, data },
  ...{ tags: [tag], source: OUR_OWN },
});

const MELEE = '@strength+@fight';
const RANGED = '@agility+@shoot';

export const BESTIARY = [
  creature('Goblin', 'Goblinkin', 'Brave in a tunnel, and nowhere else.', {
    defence: 7,
    sheet: { strength: 6, agility: 6, fight: 6, shoot: 6, endurance: 6, athletics: 6 },
    attacks: [
      { name: 'Rusty spear', toHit: MELEE, damage: '1d6' },
      { name: 'Sling', toHit: RANGED, damage: '1d4' },
    ],
  }),
  creature('Goblin hexer', 'Goblinkin', 'Counters the first spell that it sees coming, and answers with fire.', {
    defence: 7,
    sheet: {
      ...{ style: 'earth', styleDie: 8, discipline: 'Shaman', disciplineDie: 6, healthTalent: 4 },
      ...{ strength: 4, agility: 8, psyche: 8, presence: 8, mysticism: 6, warding: 8, fight: 6, endurance: 6 },
      spellLevels: { Ward: 8 },
    },
    spells: ['Fireball', 'Ward', 'Biting Swarm'],
    attacks: [{ name: 'Bone knife', toHit: MELEE, damage: '1d4' }],
  }),
  creature('Orc slaver', 'Goblinkin', 'Would rather take a prisoner than a head.', {
    defence: 9,
    sheet: { strength: 8, agility: 6, fight: 8, shoot: 8, endurance: 8, athletics: 6, healthTalent: 8 },
    attacks: [
      { name: 'Cleaver', toHit: MELEE, damage: '1d10' },
      {
        name: 'Weighted net',
        toHit: RANGED,
        damage: '1',
        do: [{ effect: { name: 'Netted', duration: '2 rounds', modifiers: [{ on: 'defence', add: -2 }] } }],
      },
    ],
  }),
  creature('Bandit', 'Folk', 'Runs once the odds are even.', {
    defence: 8,
    sheet: { strength: 6, agility: 8, fight: 6, shoot: 8, endurance: 6, athletics: 6 },
    attacks: [
      { name: 'Short bow', toHit: RANGED, damage: '1d6' },
      { name: 'Hatchet', toHit: MELEE, damage: '1d6' },
    ],
  }),
  creature('Oathless knight', 'Folk', 'Good armour, sold to whoever feeds the horse.', {
    defence: 11,
    sheet: {
      ...{ discipline: 'Warrior', disciplineDie: 8, healthTalent: 8 },
      ...{ strength: 10, agility: 6, presence: 8, fight: 10, endurance: 10, athletics: 6 },
    },
    modifiers: [{ label: 'Plate', on: 'reduction', add: 2 }],
    attacks: [{ name: 'Longsword', toHit: MELEE, damage: '1d10+1' }],
  }),
  creature('Bog witch', 'Folk', 'Keeps a doll for each of her neighbours.', {
    defence: 7,
    sheet: {
      ...{ style: 'wika', styleDie: 10, discipline: 'Witch', disciplineDie: 8, healthTalent: 6, bloodMagic: true },
      ...{ agility: 6, psyche: 10, presence: 8, mysticism: 8, alchemy: 10, endurance: 8 },
      assets: [{ name: 'Toad familiar', die: 6 }],
      spellLevels: { 'Poppet Hex': 10, Vitriol: 8, 'Grasping Roots': 8 },
    },
    spells: ['Poppet Hex', 'Vitriol', 'Grasping Roots', 'Mend'],
  }),
  creature('Kabal acolyte', 'Folk', 'Has been promised a great deal.', {
    defence: 7,
    sheet: {
      ...{ style: 'lesserKabal', styleDie: 6, discipline: 'Cultist', disciplineDie: 6 },
      ...{ strength: 6, agility: 6, presence: 8, mysticism: 6, fight: 6, endurance: 6 },
    },
    spells: ['Storm Hand', 'Ward'],
    attacks: [{ name: 'Ritual knife', toHit: MELEE, damage: '1d4' }],
  }),
  creature('Kabal magister', 'Folk', 'Silences the strongest caster first.', {
    defence: 8,
    sheet: {
      ...{ style: 'greaterKabal', styleDie: 10, discipline: 'Magister', disciplineDie: 10, healthTalent: 6 },
      ...{ agility: 6, psyche: 8, presence: 12, mysticism: 8, evoking: 8, warding: 10, endurance: 8 },
      signatures: [{ type: 'frost', die: 8 }],
      spellLevels: { 'Rime Lance': 10, 'Word of Silence': 8, 'Grave Touch': 8 },
    },
    spells: ['Rime Lance', 'Word of Silence', 'Grave Touch', 'Spectral Ally'],
  }),
  creature('Grey wolf', 'Beast', 'Pulls its prey down for the pack.', {
    defence: 8,
    sheet: { strength: 6, agility: 8, fight: 8, endurance: 6, athletics: 10 },
    attacks: [
      {
        name: 'Bite',
        toHit: MELEE,
        damage: '1d6',
        do: [{ effect: { name: 'Prone', duration: '1 round', modifiers: [{ on: 'defence', add: -1 }] } }],
      },
    ],
  }),
  creature('Bog troll', 'Beast', 'Its wounds close as it fights, and it dreads fire.', {
    defence: 8,
    sheet: { strength: 16, agility: 4, fight: 6, endurance: 12, athletics: 4, healthTalent: 12 },
    modifiers: [{ label: 'Dry as peat', on: 'damage taken', type: 'fire', times: 1.5 }],
    triggers: [
      { on: 'turn start', name: 'Knitting flesh', if: 'health < health.max', do: [{ heal: 2, who: 'actor' }] },
    ],
    attacks: [{ name: 'Fist', toHit: 'd12+d6', damage: '2d6' }],
  }),
  creature('Barrow shade', 'Spirit', 'Steel passes through it as through smoke, but spells bite.', {
    defence: 12,
    sheet: { agility: 10, psyche: 8, presence: 8, fight: 6, endurance: 4, athletics: 8 },
    modifiers: [{ label: 'Of the grave', on: 'damage taken', type: ['frost', 'shadow', 'poison'], times: 0 }],
    attacks: [{ name: 'Chill grasp', toHit: '@agility+@fight', damage: '1d8', type: 'shadow' }],
  }),
  creature('Fiend', 'Spirit', 'What comes out of a spoiled doll. It bargains if it is losing.', {
    defence: 9,
    sheet: { strength: 8, agility: 10, psyche: 8, presence: 10, fight: 8, endurance: 8, athletics: 8, healthTalent: 6 },
    modifiers: [{ label: 'Pit-born', on: 'damage taken', type: 'fire', times: 0.5 }],
    attacks: [{ name: 'Talons', toHit: MELEE, damage: '1d8+1' }],
  }),
];

const encounter = (name: string, description: string, troops: EncounterText['data']['troops']): EncounterText => ({
  ...{ name, description },
  ...{ source: OUR_OWN, data: { troops } },
});

export const ENCOUNTERS = [
  encounter('Toll at the ford', 'An easy fight for three. The knight rides up if the toll is refused twice.', [
    { creature: 'Bandit', count: '3', grouped: true },
    { creature: 'Grey wolf', arrives: 'onTurn' },
    { creature: 'Oathless knight', arrives: 'later' },
  ]),
  encounter('The witch’s causeway', 'A fair fight. She hexes from the reeds while the troll holds the path.', [
    { creature: 'Bog troll' },
    { creature: 'Bog witch', arrives: 'onTurn' },
  ]),
  encounter('The rite in the barrow', 'A hard fight. The fiend comes through if the acolytes are left to finish.', [
    { creature: 'Kabal magister' },
    { creature: 'Kabal acolyte', count: '2' },
    { creature: 'Barrow shade', arrives: 'hidden' },
    { creature: 'Fiend', arrives: 'later' },
  ]),
];
