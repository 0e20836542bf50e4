import type { SampleTable } from '../../kernel/system';
import { shorthandFor } from '../samples';

const TURNS_A_ROUND = 6;

const MENDING_ECHO = {
  name: 'Mending Echo',
  cost: 3,
  school: 'creation',
  text: 'The spell’s warmth heals its caster for 1d4.',
  onCaster: { healing: '1d4' },
};

/** Round 4 in a ruined tower. The next round brings a Harrowing's test and the end of a long cast. */
export function setUpSample(table: SampleTable): void {
  const { play, character, spell } = table;
  const { add, hurt, next } = shorthandFor(table);
  const manaFrom = (...rolls: number[]) => rolls.map((roll) => ({ training: 2, roll }));

  play({ type: 'changeSettings', houseRules: { advancedStunts: 'expertise', stunts: [MENDING_ECHO] } });
  add('Ember Quill', 22, 8, {
    side: 'party',
    defence: 4,
    spells: ['Arcane Bolt', 'Flame Blast', 'Heal', 'Glyph of Paralysis', 'Glyph of Warding'].map(spell),
    attacks: [{ name: 'Staff', toHit: 'd@body', damage: '1d4' }],
    sheet: {
      class: 'mage',
      level: 4,
      armour: 'lightLeather',
      body: 6,
      mind: 8,
      charm: 6,
      talents: { creation: 4, spellExpertise: 4 },
      knowledges: { primal: 4, selfDiscipline: 4 },
      manaByLevel: manaFrom(4, 2, 5, 3),
    },
  });
  add('Bramblehoof', 34, 7, {
    side: 'party',
    defence: 5,
    attacks: [{ name: 'Warhammer', toHit: '{d@body,d@heavy_weapons}kh', damage: '1d8+2' }],
    sheet: {
      class: 'warrior',
      level: 4,
      armour: 'heavyMail',
      body: 10,
      mind: 4,
      charm: 6,
      knowledges: { courage: 6 },
      otherTalents: [{ name: 'Heavy Weapons', die: 6 }],
    },
  });
  add('Slate', 20, 5, {
    side: 'party',
    defence: 4,
    spells: ['Winter’s Grasp', 'Flame Blast', 'Rock Armor'].map(spell),
    sheet: {
      class: 'mage',
      level: 3,
      body: 6,
      mind: 8,
      charm: 4,
      talents: { primal: 6 },
      manaByLevel: manaFrom(3, 6, 2),
    },
  });
  add('Thistledown', 12, 1, {
    side: 'ally',
    defence: 3,
    spells: ['Mind Blast', 'Spell Shield', 'Walking Bomb'].map(spell),
    notes: 'The apprentice whom the party came for. She reached too far into the Fade.',
    sheet: { class: 'mage', body: 4, mind: 8, charm: 6, knowledges: { faith: 6 }, manaByLevel: manaFrom(4) },
  });
  add('Hollow magister', 30, 6, {
    defence: 4,
    spells: ['Drain Life', 'Daze', 'Weakness'].map(spell),
    statBlock: '**Grave chill** deals 1d4 to whoever strikes it in melee.',
    sheet: {
      class: 'mage',
      level: 3,
      body: 6,
      mind: 10,
      charm: 4,
      talents: { entropy: 6 },
      knowledges: { entropy: 4 },
      manaByLevel: manaFrom(5, 4, 4),
    },
  });
  const wolf = { defence: 3, attacks: [{ name: 'Bite', toHit: 'd@body', damage: '1d6' }], sheet: { body: 6 } };
  add('Blight wolf', 9, 4, wolf, { count: 2, grouped: true });
  add('Shade', 14, 2, { defence: 5, attacks: [{ name: 'Cold touch', toHit: 'd8', damage: '2d4' }] }, { hidden: true });

  play({ type: 'scene', name: 'The broken tower' });
  play({ type: 'effect', design: { name: 'Lantern', duration: '45 minutes' } });
  play({ type: 'thedastria/impose', caster: character('Thistledown'), mishap: 'harrowing' });
  play({ type: 'wait', seconds: 60 });
  play({ type: 'start', name: 'The tower fight' });
  hurt('Hollow magister', 5);
  next(3);
  play({ type: 'cast', caster: character('Slate'), spell: spell('Rock Armor') });
  next();
  hurt('Bramblehoof', 6);
  next(TURNS_A_ROUND - 3);
  hurt('Blight wolf 2', 4);
  next(TURNS_A_ROUND);
  hurt('Hollow magister', 6);
  next();
  play({
    type: 'cast',
    caster: character('Hollow magister'),
    spell: spell('Drain Life'),
    targets: [character('Bramblehoof')],
  });
  next(2);
  play({ type: 'attack', attacker: character('Blight wolf 1'), target: character('Bramblehoof') });
  next(2);
}
