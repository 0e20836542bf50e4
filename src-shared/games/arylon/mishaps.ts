// What goes wrong when a spell fails. `mishap-effects.ts` carries it out.
import type { EffectDesignInput } from '../../model/steps';
import type { Sheet } from './sheet';
import type { Tag } from './tags';

export interface Mishap {
  key: 'backlash' | 'spoiled' | 'fiend' | 'familiar' | 'burn' | 'gm';
  name: string;
  text: string;
  /** Left on the caster. */
  effects: EffectDesignInput[];
}

const SPOILED = { name: 'Spoiled doll or potion', note: 'It must be destroyed.', singleUse: true };

/** Each of them comes with the backlash. All but the first are for a failed invention. */
export const MISHAPS: Mishap[] = [
  { key: 'backlash', name: 'Mana backlash', text: 'The mana snaps back and stuns them.', effects: [] },
  {
    key: 'spoiled',
    name: 'Spoiled doll or potion',
    text: 'The doll or potion is ruined, and must be destroyed.',
    effects: [SPOILED],
  },
  {
    key: 'fiend',
    name: 'A fiend, to be fought',
    text: 'A fiend is in the ruined doll, and the witch must fight it.',
    effects: [SPOILED],
  },
  {
    key: 'familiar',
    name: 'A fiend, given the familiar',
    text: 'A fiend is in the ruined doll, and the witch buys it off with the familiar.',
    effects: [SPOILED, { name: 'Familiar given up', tags: ['noFamiliar' satisfies Tag] }],
  },
  {
    key: 'burn',
    name: 'A burn',
    text: 'A burn spreads on their skin. It must be healed before the second night.',
    effects: [],
  },
];

/** What a failed invention brings in each style, and what the GM may add. */
export const FAILED_INVENTION: Partial<Record<Sheet['style'], { brings: Mishap['key']; note: string }>> = {
  wika: { brings: 'spoiled', note: 'If there is a fiend in the doll, pick what the witch does about it.' },
  earth: { brings: 'backlash', note: 'A failed Earth experiment may also leave a burn, as you say.' },
};

export const hasBacklash = (mishap: Mishap | null): boolean => mishap !== null && mishap.key !== 'gm';
