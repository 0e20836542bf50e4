import type { JsonObject } from '../../base/schemas';
import type { SampleTable } from '../../kernel/system';
import { shorthandFor } from '../samples';
import { ALLOWANCE, PA } from './pools';
import { RAW_MAGIC } from './raw-magic';

/** Round 2 of a fight on a causeway. Ysolde holds raw magic, and the witch is halfway through an unknown formula. */
export function setUpSample(table: SampleTable): void {
  const { play, character, spell } = table;
  const { add, hurt, adjust, next } = shorthandFor(table);
  const give = (name: string, design: JsonObject) =>
    play({ type: 'mistrunner/gainItem', holder: character(name), design });

  add('Ysolde', 18, 10, {
    side: 'party',
    defence: 6,
    spells: ['Cinder Lash', 'Gale Mantle'].map(spell),
    attacks: [{ name: 'Knife', toHit: '1d10', damage: '1d4' }],
    sheet: {
      essence: 1,
      fire: 3,
      air: 2,
      enchantment: 2,
      control: 1,
      formulas: ['Cinder Lash', 'Gale Mantle'].map(spell),
    },
  });
  add('Odo', 22, 8, {
    side: 'party',
    defence: 7,
    spells: [spell('Answered Prayer')],
    attacks: [{ name: 'Pilgrim’s staff', toHit: '2d10kh1', damage: '1d6' }],
    sheet: { essence: 0, divine: 3, necromancy: 2, formulas: [spell('Answered Prayer')] },
  });
  add('Marsh witch', 26, 7, {
    defence: 6,
    spells: ['Grave Chill', 'Drowning Dirge'].map(spell),
    statBlock: '**Bell of the drowned** holds her raw magic. If it is smashed, it bursts.',
    sheet: { essence: 1, necromancy: 3, water: 2, fire: 1, formulas: [spell('Drowning Dirge')] },
  });
  add('Kestrel', 27, 5, {
    side: 'party',
    defence: 8,
    attacks: [{ name: 'Boathook', toHit: '3d10kh1+2', damage: '1d8+2' }],
    sheet: { essence: -1, otherSkills: [{ name: 'Boating', level: 3, attribute: 2 }] },
  });
  const drowned = { defence: 5, attacks: [{ name: 'Grasp', toHit: '2d10kh1', damage: '1d6' }], sheet: { essence: -2 } };
  add('Drowned', 8, 4, drowned, { count: 3, grouped: true });
  add(
    'Mist eel',
    14,
    2,
    { defence: 7, attacks: [{ name: 'Bite', toHit: '2d10kh1+1', damage: '2d4' }] },
    { hidden: true },
  );

  give('Ysolde', { kind: 'fetish', name: 'Rowan wand', points: 3, bonus: 1 });
  give('Ysolde', { kind: 'vessel', name: 'Amber bead', points: 2 });
  give('Ysolde', { kind: 'component', name: 'Brimstone', count: 1 });
  give('Odo', { kind: 'component', name: 'Blessed oil', count: 2 });
  give('Kestrel', { kind: 'vessel', name: 'Storm glass', points: 4 });
  give('Marsh witch', { kind: 'fetish', name: 'Bell of the drowned', points: 3, standsFor: 'Grave dust' });

  play({ type: 'scene', name: 'The sunken causeway' });
  play({ type: 'effect', design: { name: 'Lantern', duration: '25 minutes' } });
  adjust('Ysolde', 'spend', 23, PA);
  adjust('Odo', 'spend', 41, PA);
  play({ type: 'start', name: 'The causeway ambush' });

  const raw = { type: 'effect', targets: [character('Ysolde')], design: { ...RAW_MAGIC, stacks: true } };
  for (let point = 0; point < 2; point++) play(raw);
  adjust('Ysolde', 'spend', 2, ALLOWANCE);
  next();
  hurt('Drowned 1', 5);
  next();
  const witch = character('Marsh witch');
  play({ type: 'mistrunner/place', caster: witch, spell: spell('Grave Chill'), targets: [character('Kestrel')] });
  play({
    type: 'cast',
    caster: witch,
    spell: spell('Drowning Dirge'),
    targets: ['Ysolde', 'Odo'].map(character),
  });
  next();
  hurt('Marsh witch', 6);
  next();
  hurt('Kestrel', 7);
  next(2);
}
