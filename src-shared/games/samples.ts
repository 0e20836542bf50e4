// Shorthand for the commands that every sample is made of.
import type { JsonObject } from '../base/schemas';
import type { SampleTable } from '../kernel/system';

export function shorthandFor({ play, character }: SampleTable) {
  return {
    /** With no health, the sheet gives it. */
    add: (name: string, health: number | null, initiative: number, profile: JsonObject, options: JsonObject = {}) =>
      play({ type: 'add', name, health: `${health ?? ''}`, initiative: `${initiative}`, profile, ...options }),
    hurt: (name: string, amount: number) => play({ type: 'damage', targets: [character(name)], amount: `${amount}` }),
    adjust: (name: string, how: 'gain' | 'spend', amount: number, pool: string) =>
      play({ type: 'adjustPool', owner: character(name), pool, how, amount: `${amount}` }),
    next: (turns = 1) => {
      for (let turn = 0; turn < turns; turn++) play({ type: 'next' });
    },
  };
}
