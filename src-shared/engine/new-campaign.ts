import type { GameSystem } from '../kernel/system';
import type { Campaign } from '../model/campaign';
import { HOUR } from '../model/durations';

const [DAWN_HOUR, FIRST_HOUR] = [6, 18];

/** A campaign as it is before its first step. */
export function newCampaign(name: string, system: GameSystem): Campaign {
  return {
    settings: {
      name,
      system: system.id,
      houseRules: {},
      turnOrder: system.turnOrder ?? 'rolled',
      lowestFirst: system.lowestFirst ?? false,
      initiative: system.initiative,
      roundSeconds: system.roundSeconds,
      ties: 'players',
      dawnHour: DAWN_HOUR,
      turnSeconds: 0,
      realDice: false,
      partyHealth: 'number',
      foeHealth: 'word',
    },
    characters: {},
    counters: {},
    secretEffects: {},
    savedRolls: {},
    spareDice: {},
    session: 1,
    scene: '',
    publicLines: 0,
    stageClearedAt: 0,
    nextId: 1,
    world: {
      clock: 0,
      epoch: FIRST_HOUR * HOUR,
      nextDawn: (24 - FIRST_HOUR + DAWN_HOUR) * HOUR,
      dayBegan: 0,
      bodies: {},
      counters: {},
      effects: {},
      encounter: null,
      paused: {},
      procedures: {},
      jump: null,
    },
  };
}
