// Examples of our own, since the chapter lists no spells.
import type { z } from 'zod';
import type { SpellText } from '../../kernel/system';
import { spell } from './spells';

const example = (name: string, description: string, data: z.input<typeof spell>): SpellText => ({
  name,
  description: `${description} (A Spellwarden example, not from the rulebook.)`,
  tags: ['Our example'],
  data: { range: '10 m', ...data },
});

export const SPELLBOOK = [
  example('Cinder Lash', 'A whip of embers that bites deeper the better it is cast.', {
    skill: 'fire',
    tn: 7,
    components: 'Brimstone',
    outcome: { damage: '1d6+@margin', damageType: 'fire' },
  }),
  example('Unseen Hand', 'Lifts and holds anything that one strong person could.', {
    skill: 'control',
    tn: 7,
    aim: 'nobody',
    duration: '1 minute',
  }),
  example('Stand Fast', 'One word of command locks a creature’s limbs.', {
    skill: 'control',
    tn: 9,
    duration: '1 round',
    components: 'Iron nail',
    outcome: { effects: [{ name: 'Held', note: 'Cannot move or act.', tags: ['helpless'] }] },
  }),
  example('Dreamt Tool', 'A plain tool takes shape in the hand, flawless for as long as it lasts.', {
    skill: 'creation',
    tn: 6,
    range: 'Touch',
    aim: 'nobody',
    castingTime: '1 round',
    duration: '1 hour',
  }),
  example('Answered Prayer', 'A deity closes the wounds under the caster’s palm.', {
    skill: 'divine',
    tn: 6,
    range: 'Touch',
    aim: 'friend',
    components: 'Blessed oil',
    outcome: { healing: '1d6+1' },
  }),
  example('Bramble Snare', 'Thorns climb a creature’s legs and tighten.', {
    skill: 'druidic',
    tn: 7,
    duration: '2 rounds',
    components: 'Thorn',
    outcome: { effects: [{ name: 'Snared', note: 'Cannot move away.', tick: { amount: '1' } }] },
  }),
  example('Gale Mantle', 'A private wind turns blades and arrows aside.', {
    skill: 'air',
    tn: 6,
    range: 'Touch',
    aim: 'friend',
    duration: '3 rounds',
    components: 'Gull feather',
    outcome: { effects: [{ name: 'Gale Mantle', modifiers: [{ on: 'defence', add: 1 }] }] },
  }),
  example('Grave Chill', 'The cold of the tomb settles in, and saps the will to resist.', {
    skill: 'necromancy',
    tn: 7,
    duration: '5 rounds',
    outcome: {
      effects: [{ name: 'Grave Chill', modifiers: [{ on: 'resistance', add: -1 }], tick: { amount: '1' } }],
    },
  }),
  example('Drowning Dirge', 'The dead sing, and those who hear it breathe water.', {
    skill: 'necromancy',
    tn: 7,
    forms: 'formula',
    castingTime: '1 round',
    rarity: 1,
    components: 'Grave dust',
    outcome: { damage: '1d6' },
  }),
  example('Sealing Rune', 'A door or lid bearing this script will not open.', {
    skill: 'runes',
    tn: 6,
    range: 'Touch',
    aim: 'nobody',
    forms: 'formula',
    doubles: false,
    castingTime: '5 minutes',
    duration: '1 day',
    components: 'Chalk',
  }),
];
