// The chapter has no creatures, so these are ours.
import { OUR_OWN } from '../../kernel/system';
import type { CreatureText, EncounterText } from '../../library/contents';
import type { Step, Steps } from '../../model/steps';
import { SUMMED } from './rules/checks';

const creature = (name: string, tag: string, description: string, data: CreatureText['data']): CreatureText => ({
  ...{ name, description, data },
  tags: [tag],
  source: OUR_OWN,
});

const unlessTheyPass = (trait: string, difficulty: number, Fails: Steps): Step => ({
  ...{ check: 'test', who: 'targets', with: trait, then: { Fails } },
  against: `${difficulty} + (if ${SUMMED} then 7 else 0)`,
  shows: { Fails: 'Affects {target}' },
});

// prettier-ignore
export const BESTIARY: CreatureText[] = [
  creature('Road bandit', 'Pony', 'Hungry, badly shod, and quick to run once the odds turn.', {
    maxHealth: 10, defence: 3, sheet: { body: 6, mind: 4, charm: 4 },
    attacks: [{ name: 'Cudgel', toHit: 'd@body', damage: '1d6' }],
  }),
  creature('Bandit slinger', 'Pony', 'Keeps a hedge or a stream between herself and trouble.', {
    maxHealth: 8, defence: 4, sheet: { body: 6, mind: 6, charm: 4 },
    attacks: [{ name: 'Sling', toHit: 'd@body', damage: '1d4+1', tags: ['ranged'] }],
  }),
  creature('Hedge witch', 'Pony', 'A mage whom no tower ever taught, and who sells curses by the dozen.', {
    maxHealth: 12, defence: 3, spells: ['Arcane Bolt', 'Weakness', 'Rust and Rot'],
    sheet: { class: 'mage', body: 4, mind: 8, charm: 6, manaByLevel: [{ training: 2, roll: 3 }] },
    attacks: [{ name: 'Staff', toHit: 'd@body', damage: '1d4' }],
  }),
  creature('Mage hunter', 'Pony', 'Armoured, patient, and trained to stand in the way of spells.', {
    maxHealth: 26, defence: 5, modifiers: [{ on: 'resistance', add: 1, label: 'Warded barding' }],
    sheet: { class: 'warrior', level: 4, armour: 'heavyMail', body: 8, mind: 8, charm: 4, knowledges: { courage: 8 } },
    attacks: [{ name: 'Lance', toHit: 'd@body', damage: '1d8+1' }],
    actions: { 'Still the air': { text: 'A mage who fails a Mind test loses 1d6 mana.', targets: 1, recharge: 5,
      do: [unlessTheyPass('mind', 5, [{ lose: 'd6', pool: 'mana', who: 'targets' }])] } },
  }),
  creature('Blight wolf', 'Beast', 'Grey sores, no fear, and never alone.', {
    maxHealth: 9, defence: 3, sheet: { body: 6, mind: 4, charm: 4 },
    attacks: [{ name: 'Bite', toHit: 'd@body', damage: '1d6' }],
  }),
  creature('Orchard spider', 'Beast', 'As broad as a cartwheel. It drops from the branches on whatever its web has caught.', {
    maxHealth: 14, defence: 4, sheet: { body: 8, mind: 4, charm: 4 },
    attacks: [{ name: 'Fangs', toHit: 'd@body', damage: '1d6', type: 'poison' }],
    actions: { Web: { text: 'A target that fails a Body test falls prone.', targets: 1, recharge: 5,
      do: [unlessTheyPass('body', 4, [{ effect: 'Prone' }])] } },
  }),
  creature('Tusked blightboar', 'Beast', 'It charges in a straight line, through fences if need be.', {
    maxHealth: 24, defence: 3, sheet: { body: 10, mind: 4, charm: 4 }, modifiers: [{ on: 'reduction', add: 1, label: 'Scabbed hide' }],
    attacks: [{ name: 'Tusks', toHit: 'd@body', damage: '1d8+1' }],
  }),
  creature('Rotting applewood', 'Plant', 'An old tree with something angry living in it. Fire does it double harm.', {
    maxHealth: 36, defence: 2, sheet: { body: 10, mind: 4, charm: 4 }, modifiers: [{ on: 'damage taken', type: 'fire', times: 2, label: 'Dry wood' }],
    attacks: [{ name: 'Bough', toHit: 'd@body', damage: '2d4' }],
  }),
  creature('Restless bones', 'Undead', 'A dead pony’s frame, walked about by a spirit too dim to find better. Cold does it half harm.', {
    maxHealth: 8, defence: 3, sheet: { body: 6, mind: 4, charm: 4 }, modifiers: [{ on: 'damage taken', type: 'cold', times: 0.5, label: 'No flesh' }],
    attacks: [{ name: 'Kick', toHit: 'd@body', damage: '1d4+1' }],
  }),
  creature('Shade', 'Demon', 'A smear of dark that leaked out of the Fade, and wants to be warm.', {
    maxHealth: 14, defence: 5, sheet: { body: 6, mind: 6, charm: 4 },
    attacks: [{ name: 'Cold touch', toHit: 'd8', damage: '2d4', type: 'cold' }],
  }),
  creature('Cinder demon', 'Demon', 'A tantrum with a body of slag. Fire cannot hurt it, and cold does it double harm.', {
    maxHealth: 22, defence: 4, sheet: { body: 8, mind: 4, charm: 4 },
    modifiers: [{ on: 'damage taken', type: 'fire', times: 0, label: 'Molten' }, { on: 'damage taken', type: 'cold', times: 2, label: 'Molten' }],
    attacks: [{ name: 'Burning swipe', toHit: 'd@body', damage: '1d6+2', type: 'fire' }],
  }),
  creature('Tower abomination', 'Demon', 'A mage who lost a Harrowing. It still answers to the old name.', {
    maxHealth: 40, defence: 4, spells: ['Drain Life', 'Daze', 'Mind Blast', 'Leaden Lids'],
    sheet: { class: 'mage', level: 5, body: 8, mind: 10, charm: 6, magicTraining: 8, talents: { entropy: 6 }, knowledges: { entropy: 4 },
      manaByLevel: [4, 3, 4, 3, 4].map((roll) => ({ training: 3, roll })) },
    attacks: [{ name: 'Twisted hoof', toHit: 'd@body', damage: '1d8' }],
  }),
];

// prettier-ignore
export const ENCOUNTERS: EncounterText[] = [
  { name: 'Toll at the ford', source: OUR_OWN, description: 'For level 1. Bandits want a bit for each hoof, and their witch waits in the reeds.',
    data: { troops: [{ creature: 'Road bandit', count: '2', grouped: true }, { creature: 'Bandit slinger' }, { creature: 'Hedge witch', arrives: 'onTurn' }] } },
  { name: 'The blighted orchard', source: OUR_OWN, description: 'For level 3. Wolves drive the party in under the trees, one of which is waiting for them.',
    data: { troops: [{ creature: 'Blight wolf', count: '2', grouped: true }, { creature: 'Orchard spider', arrives: 'onTurn' }, { creature: 'Rotting applewood', arrives: 'hidden' }] } },
  { name: 'Where the Veil is thin', source: OUR_OWN, description: 'For level 5. An abomination holds a tear in the Veil open. Bring in the demon if it is still standing in round 3.',
    data: { troops: [{ creature: 'Tower abomination' }, { creature: 'Restless bones', count: '3', grouped: true }, { creature: 'Shade', arrives: 'onTurn' }, { creature: 'Cinder demon', arrives: 'later' }] } },
];
