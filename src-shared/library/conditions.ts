import type { EffectDesignInput } from '../model/steps';

/** The conditions that every library has, unless its game has its own of the same name. */
export const COMMON_CONDITIONS: EffectDesignInput[] = [
  { name: 'Bleeding', note: 'Loses health at the start of each turn.', stacks: true, tick: { amount: '1' } },
  { name: 'Blinded', note: 'Cannot see.' },
  { name: 'Burning', note: 'Takes fire damage at the start of each turn.', tick: { amount: '1d4' } },
  { name: 'Charmed', note: 'Treats the charmer as a friend.' },
  { name: 'Frightened', note: 'Keeps away from what it fears.' },
  { name: 'Grappled', note: 'Held, and cannot move away.' },
  { name: 'Invisible', note: 'Cannot be seen.' },
  { name: 'Paralysed', note: 'Cannot move or act.', tags: ['helpless'] },
  { name: 'Poisoned', note: 'Sickened and weak.' },
  { name: 'Prone', note: 'On the ground until it stands up.' },
  { name: 'Silenced', note: 'Cannot speak or cast.', tags: ['cannotCast'] },
  { name: 'Stunned', note: 'Loses its turns.', tags: ['helpless'] },
  { name: 'Unconscious', note: 'Cannot act.', tags: ['helpless'] },
];
