// A typical fight and a bad one, kept as scripts and told by playing them again through the table's own reducer.
import { entryOf } from '../../base/maps';
import { refuse } from '../../base/refusal';
import { execute } from '../../engine/execute';
import { NO_HISTORY } from '../../engine/in-memory';
import type { Campaign } from '../../model/campaign';
import type { Entry } from '../../model/entry';
import { healthShareOf } from './field';
import type { Ending } from './fight';
import type { Outing } from './outing';
import type { SavePoint, Rulebooks, Script } from './sandbox';

export type Example = 'typical' | 'bad';

export interface FightLog {
  ending: Ending;
  rounds: number;
  /** As the table's log would have them. */
  entries: Entry[];
}

interface Kept extends Omit<FightLog, 'entries'> {
  script: Script;
  /** How many fights went about as badly. */
  count: number;
}

/** The share of fights that went better. */
const RANKS: Record<Example, number> = { typical: 0.5, bad: 0.95 };
const ENDINGS: Ending[] = ['won', 'stalemate', 'fled', 'lost'];

function badnessOf({ ending, dropped, field: { party, foes } }: Outing): number {
  const dead = party.filter(({ isDefeated }) => isDefeated).length;
  const margin = Math.round(10 * (1 - healthShareOf(party) + healthShareOf(foes)));
  return [ENDINGS.indexOf(ending), dead, dropped.size, margin].reduce((all, part) => all * 1000 + part);
}

export class Examples {
  private readonly byBadness = new Map<number, Kept>();

  add(outing: Outing): void {
    const { ending, rounds, sandbox } = outing;
    entryOf(this.byBadness, badnessOf(outing), () => ({ ending, rounds, script: sandbox.script, count: 0 })).count++;
  }

  pick(which: Example): Kept {
    const all = [...this.byBadness].sort(([a], [b]) => a - b).map(([, kept]) => kept);
    let toPass = RANKS[which] * all.reduce((total, { count }) => total + count, 0);
    return all.find(({ count }) => (toPass -= count) <= 0) ?? refuse('No fight has been played yet.');
  }
}

export function entriesOf({ system, shelf }: Rulebooks, start: SavePoint, { commands, faces }: Script): Entry[] {
  const states: Campaign[] = [start.state];
  const history = {
    ...NO_HISTORY,
    worldAfter: (step: number) => (states[step - start.step + 1] ?? start.state).world,
  };
  let thrown = 0;
  return commands.flatMap((command, at) => {
    const services = { step: start.step + at, faces: () => faces[thrown++] ?? 1, shelf, history, games: [] };
    const step = execute({ state: states[at] as Campaign, system }, command, services);
    if (!step.ok) refuse(step.reason);
    states.push(step.value.state);
    return step.value.entries;
  });
}
