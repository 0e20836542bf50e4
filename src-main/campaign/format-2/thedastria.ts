// Thedastria's waiting prompts, timers and buttons named procedures of its own, which are now actions in its rules.
import type { Json, JsonObject } from '@shared/base/schemas';
import { withTrap } from '@shared/library/intake/first-traps';
import type { Migration } from '../migrations';
import { namesOf, OldCast, type Pledge } from './thedastria-casts';
import { carryingOver, nameIn, recordOf, type OldState, type OldWaiting, type Resumed } from './waiting';

type Command = JsonObject & { type: string };

interface Effect {
  bearer: string | null;
  buttons: { label: string; command: Command }[];
  onExpiry: Command | null;
  tick: { command?: Command } | null;
}

type State = OldState & { settings: { system: string }; world: { effects: Record<string, Effect> } };

const HARROWING = 'Fend off the demon';
const LOSES = ', and its mana is lost';
const MISHAPS = ['drain', 'burn', 'backlash', 'misfire', 'fade', 'harrowing'];

const COMMANDS: Record<string, Command | undefined> = {
  'thedastria/interrupt': { type: 'interrupt', loses: LOSES },
  'thedastria/hurry': { type: 'hurry' },
  'thedastria/standUp': { type: 'use', action: 'Stand up' },
  'thedastria/courage': { type: 'use', action: 'Test Courage' },
  'thedastria/release': { type: 'use', action: 'Drive the demon out' },
  'thedastria/harrowing': { type: 'use', action: HARROWING },
};

const FINISH = [{ step: 'resume', data: { loses: LOSES } }, { use: 'Casting roll' }];

const finishing = (actor: Json, pledged: Json | undefined): JsonObject => ({
  ...namesOf(pledged as Pledge),
  ...{ actor, fast: false, headline: '{actor} casts {action}' },
});

function withNewCommands(effect: Effect): Effect {
  const { bearer, buttons, onExpiry, tick } = effect;
  const anew = (command: Command) => COMMANDS[command.type] ?? command;
  const isCast = onExpiry?.type === 'thedastria/finishCast';
  return {
    ...effect,
    buttons: buttons.map((button) => ({ ...button, command: anew(button.command) })),
    tick: tick?.command ? { ...tick, command: anew(tick.command) } : tick,
    onExpiry: isCast
      ? { type: 'proceed', blocks: [{ steps: FINISH }], names: finishing(bearer, onExpiry.pledged) }
      : onExpiry,
  };
}

function resumed(waiting: OldWaiting, state: OldState): Resumed | undefined {
  const { type, caster, bearer, character, ...input } = waiting.command;
  const borne = recordOf<{ bearer: string; mindFace: number }>(waiting, 'effect');
  const actor = (caster ?? character ?? borne?.bearer ?? bearer) as string;
  const name = nameIn(state, actor);
  const cast = new OldCast(waiting);
  const as = (title: string, steps: Json[], names: JsonObject): Resumed => ({
    title,
    steps,
    names: { actor, action: title, targets: [], kept: cast.kept, ...names },
  });

  switch (type) {
    case 'cast': {
      const { spell = null, targets = [], object = '' } = input;
      return as(`${name} casts`, cast.steps(), { targets, object, wanted: { spell } });
    }
    case 'thedastria/finishCast':
      return as(
        `${name} finishes casting`,
        recordOf(waiting, 'finish') ? cast.steps() : FINISH,
        finishing(actor, input.pledged),
      );
    case 'thedastria/impose': {
      const row = MISHAPS.indexOf((input.mishap ?? 'drain') as string) + 1;
      const steps = cast.settled('') ?? [{ table: 'Magical Mishaps', row }];
      return as(`A mishap for ${name}`, steps, { spells: cast.spells('spells') });
    }
    case 'thedastria/harrowing': {
      const hasFailed = recordOf(waiting, 'test') !== undefined;
      const minutes = (recordOf<number>(waiting, 'elapsed') ?? 0) / 60;
      const title = hasFailed ? `The demon has ${name}` : `Harrowing: ${name}, ${minutes} minutes into the Fade`;
      const names = { action: HARROWING, this: input.effect ?? null, elapsed: `${minutes} minutes` };
      return as(title, [{ use: hasFailed ? 'Possession' : 'Harrowing test' }], names);
    }
    case 'thedastria/courage':
      return as(`Courage, to attack ${name}`, [{ use: 'Courage of attackers' }], {});
    case 'test': {
      const tested = input.trait as string;
      const action = tested.replaceAll('_', ' ').replace(/(?<=^| )./g, (letter) => letter.toUpperCase());
      const names = { action, tested, difficulty: input.difficulty ?? 0, targets: [actor] };
      return as(`${name}: ${action}`, [{ use: 'test' }], names);
    }
  }
  return undefined;
}

const mapped = <Value>(all: Record<string, Value>, change: (value: Value, id: string) => Value) =>
  Object.fromEntries(Object.entries(all).map(([id, value]) => [id, change(value, id)]));

export const thedastria: Migration = {
  libraryEntry(old, system) {
    const { kind, name, data } = old as { kind: string; name: string; data: object };
    return system === 'thedastria' && kind === 'spell' ? { ...old, data: withTrap(name, data) } : old;
  },
  state(old) {
    const before = old as State;
    if (before.settings.system !== 'thedastria') return old;
    const state = carryingOver(resumed).state?.(old) as State;
    // The clock stops for a command that names this action.
    const procedures = mapped(state.world.procedures, (waiting, id) =>
      before.world.procedures[id]?.command.type === 'thedastria/harrowing'
        ? { ...waiting, command: { ...waiting.command, action: HARROWING } }
        : waiting,
    );
    return { ...state, world: { ...state.world, procedures, effects: mapped(state.world.effects, withNewCommands) } };
  },
};
