// The Magical Mishaps table, by the Dragon Die of the failed Self-Discipline test. `mishap-effects.ts` carries it out.
import type { EffectDesignInput } from '../../model/steps';

export type Mishap = { die: number; key: string; name: string; text: string } & (
  | { does: 'takeTwiceTheCost'; from: 'mana' | 'health' }
  | { does: 'afflictCaster'; effect: Omit<EffectDesignInput, 'name'> & { duration: string } }
  | { does: 'misfire' }
);

export const HARROWING_TEST = 'thedastria/harrowing';
export const HARROWING_DIFFICULTY = 5;

const TRANCE = { duration: '2d6 minutes', tags: ['helpless'] };

// prettier-ignore
export const MISHAPS: Mishap[] = [
  { die: 1, key: 'drain', name: 'Mana Drain', text: 'Twice the spell’s cost in mana bleeds away, beyond what was paid.',
    does: 'takeTwiceTheCost', from: 'mana' },
  { die: 2, key: 'burn', name: 'Mana Burn', text: 'The magic scorches its caster, for twice the spell’s cost in Stamina.',
    does: 'takeTwiceTheCost', from: 'health' },
  { die: 3, key: 'backlash', name: 'Backlash', text: 'No spell will come for a while.',
    does: 'afflictCaster', effect: { duration: '1d6 rounds', tags: ['cannotCast'] } },
  { die: 4, key: 'misfire', name: 'Misfire', text: 'The spell happens, but to the wrong side or the wrong way round.',
    does: 'misfire' },
  { die: 5, key: 'fade', name: 'Lost in the Fade', text: 'A trance takes the caster, who is helpless and open to a coup de grace.',
    does: 'afflictCaster', effect: TRANCE },
  { die: 6, key: 'harrowing', name: 'Harrowing', text: 'In a trance and open to a coup de grace, the caster must fend off a demon every two minutes.',
    does: 'afflictCaster', effect: { ...TRANCE, tick: { when: 'interval', every: '2 minutes', does: 'test', amount: '', command: { type: HARROWING_TEST } } } },
];
