// Creatures and encounters of our own, since the chapter has none. A roll to hit is a skill's pool plus an attribute.
import { OUR_OWN } from '../../kernel/system';
import type { CreatureText, EncounterText } from '../../library/contents';

const ours = <Data>(name: string, description: string, data: Data) => ({ name, description, source: OUR_OWN, data });

export const BESTIARY: CreatureText[] = [
  ours('Toll-road cutpurse', 'Brave in a crowd, and gone when the first of it falls.', {
    maxHealth: 10,
    defence: 6,
    initiativeBonus: 1,
    attacks: [{ name: 'Knife', toHit: '2d10kh1', damage: '1d4+1' }],
    sheet: { essence: -1, otherSkills: [{ name: 'Sneaking', level: 2, attribute: 1 }] },
  }),
  ours('Caravan sellsword', 'Fights for whoever paid last, and no harder than was paid for.', {
    maxHealth: 22,
    defence: 8,
    attacks: [
      { name: 'Broadsword', toHit: '3d10kh1+1', damage: '1d8+1' },
      { name: 'Crossbow', toHit: '2d10kh1', damage: '1d8' },
    ],
    sheet: { essence: 0 },
  }),
  ours('Hedge pyromancer', 'Self-taught and singed. The bead at her neck bursts if it is broken.', {
    maxHealth: 16,
    defence: 6,
    attacks: [{ name: 'Poker', toHit: '1d10', damage: '1d4' }],
    spells: ['Cinder Lash', 'Smouldering Brand'],
    sheet: {
      essence: 0,
      fire: 2,
      formulas: ['Cinder Lash'],
      startingItems: [
        { name: 'Ember bead', kind: 'vessel', points: 2 },
        { name: 'Brimstone', kind: 'component', count: 2 },
      ],
    },
  }),
  ours('Bog skeleton', 'Peat-brown bones, too empty for a spell to find much resistance.', {
    maxHealth: 8,
    defence: 5,
    initiativeBonus: -1,
    attacks: [{ name: 'Rusted spear', toHit: '2d10kh1', damage: '1d6' }],
    modifiers: [{ on: 'damage taken', type: 'bludgeoning', times: 2, label: 'Brittle' }],
    sheet: { essence: -3 },
  }),
  ours('Barrow cantor', 'Sings the dead awake. Break its long dirge before the last verse.', {
    maxHealth: 24,
    defence: 6,
    attacks: [{ name: 'Cold hand', toHit: '2d10kh1', damage: '1d6', type: 'cold' }],
    spells: ['Grave Chill', 'Drowning Dirge', 'Stand Fast'],
    sheet: {
      essence: 2,
      necromancy: 3,
      control: 1,
      formulas: ['Drowning Dirge'],
      startingItems: [{ name: 'Jawbone rattle', kind: 'fetish', points: 2, standsFor: 'Grave dust' }],
    },
  }),
  ours('Lantern wisp', 'A light that is always a little further on.', {
    maxHealth: 5,
    defence: 9,
    initiativeBonus: 2,
    attacks: [{ name: 'Spark', toHit: '2d10kh1', damage: '1d4', type: 'fire' }],
    spells: ['Half a Step Away', 'Led Astray'],
    sheet: { essence: 1, mistrunning: 2 },
  }),
  ours('Fog hound', 'Hunts in threes, and is heard on one side while it comes from the other.', {
    maxHealth: 12,
    defence: 7,
    initiativeBonus: 2,
    attacks: [{ name: 'Bite', toHit: '2d10kh1+1', damage: '1d6' }],
    sheet: { essence: 0, otherSkills: [{ name: 'Tracking', level: 3, attribute: 2 }] },
  }),
  ours('Thornback boar', 'Brambles have rooted in its hide, and neither seems to mind.', {
    maxHealth: 26,
    defence: 6,
    attacks: [{ name: 'Tusks', toHit: '2d10kh1+2', damage: '1d8+2' }],
    modifiers: [{ on: 'damage taken', type: 'fire', times: 2, label: 'Dry thorns' }],
    sheet: { essence: -1 },
  }),
  ours('Grove warden', 'Gives one warning to those who carry axes.', {
    maxHealth: 20,
    defence: 7,
    attacks: [{ name: 'Blackthorn staff', toHit: '2d10kh1', damage: '1d6' }],
    spells: ['Bramble Snare', 'Moss Poultice', 'Scree Volley'],
    sheet: { essence: 1, druidic: 3, earth: 2, formulas: ['Bramble Snare'] },
  }),
  ours('Weir naiad', 'Takes a toll of every boat, and is not particular about the coin.', {
    maxHealth: 18,
    defence: 7,
    initiativeBonus: 1,
    spells: ['Rime Needle', 'Undertow', 'Stolen Breath'],
    attacks: [{ name: 'Dragging grip', toHit: '2d10kh1', damage: '1d4' }],
    modifiers: [{ on: 'damage taken', type: 'fire', times: 0.5, label: 'Made of water' }],
    sheet: { essence: 2, water: 3, air: 1 },
  }),
  ours('Runebound sentinel', 'A door-post that was told to let nobody by, some centuries ago.', {
    maxHealth: 34,
    defence: 5,
    initiativeBonus: -2,
    attacks: [{ name: 'Stone fist', toHit: '2d10kh1+1', damage: '2d6', type: 'bludgeoning' }],
    modifiers: [{ on: 'reduction', add: 2, label: 'Stone' }],
    sheet: { essence: 1 },
  }),
  ours('Fetish pedlar', 'Every charm on the cart is real, which is why nobody dares upset it.', {
    maxHealth: 16,
    defence: 6,
    attacks: [{ name: 'Cudgel', toHit: '1d10', damage: '1d6' }],
    spells: ['Leaden Charm', 'Whetted Edge', 'Dreamt Shield'],
    sheet: {
      essence: 1,
      enchantment: 3,
      creation: 2,
      startingItems: [
        { name: 'Hazel rod', kind: 'fetish', points: 3, bonus: 1 },
        { name: 'Jar of sparks', kind: 'vessel', points: 4 },
      ],
    },
  }),
];

export const ENCOUNTERS: EncounterText[] = [
  ours('Toll at the broken bridge', 'An easy fight for three or four. The cutpurses run if the pyromancer falls.', {
    troops: [
      { creature: 'Toll-road cutpurse', count: '3', grouped: true },
      { creature: 'Hedge pyromancer', arrives: 'onTurn' },
    ],
  }),
  ours('Lights in the fog', 'A fair fight. The wisp draws someone off the path, where the hounds are waiting.', {
    troops: [{ creature: 'Lantern wisp' }, { creature: 'Fog hound', count: '3', arrives: 'onTurn', grouped: true }],
  }),
  ours('The singing barrow', 'A hard fight. The sentinel holds the door while the cantor begins its dirge.', {
    troops: [
      { creature: 'Barrow cantor' },
      { creature: 'Runebound sentinel' },
      { creature: 'Bog skeleton', count: '1d4+1', arrives: 'later', grouped: true },
    ],
  }),
];
