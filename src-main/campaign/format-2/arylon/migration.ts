// Arylon's timers, buttons and waiting prompts named procedures of its own, which are now steps.
import type { Json, JsonObject } from '@shared/base/schemas';
import type { Migration } from '../../migrations';
import { finishing, FIRING, glyphNames, type Plan } from './plans';
import { arylonPrompts } from './prompts';

type Command = JsonObject & { type: string };

interface Effect {
  bearer: string | null;
  tags: string[];
  ends: JsonObject;
  data: JsonObject;
  buttons: { label: string; command: Command }[];
  onExpiry: Command | null;
}

interface State {
  settings: { system: string };
  world: { clock: number; effects: Record<string, Effect> };
}

const proceed = (steps: Json[], names: JsonObject) => ({ type: 'proceed', blocks: [{ steps }], names });

const BUTTONS: Partial<Record<string, Command>> = {
  'arylon/interrupt': { type: 'interrupt' },
  'arylon/hurry': { type: 'hurry' },
  'arylon/fire': { type: 'use', action: 'Fire it' },
  'arylon/healBurn': { type: 'use', action: 'Healed' },
};

function whatItRuns({ bearer, data, onExpiry }: Effect): object {
  switch (onExpiry?.type) {
    case 'arylon/complete': {
      const { steps, names } = finishing(onExpiry.plan as Plan);
      return { onExpiry: proceed(steps, names) };
    }
    case 'arylon/fire': {
      const names = glyphNames(onExpiry);
      const { spell, level, margin, effect } = names;
      const actions = { 'Fire it': { do: FIRING } };
      return { data: { ...data, spell, level, margin, effect }, actions, onExpiry: proceed(FIRING, names) };
    }
    case 'arylon/fester': {
      const steps = [{ effect: 'Open to possession', who: 'actor' }];
      return { onExpiry: proceed(steps, { action: 'Spell burn', actor: bearer, targets: [], object: '' }) };
    }
  }
  return {};
}

/** A held spell now lapses an hour after it was last paid for. Those that are running have their hour from now. */
const lapsing = ({ tags, ends, data }: Effect, clock: number) =>
  tags.includes('held') &&
  ends.kind === 'removed' && {
    data: { ...data, lapses: true },
    ends: { kind: 'clock', at: clock + 3600, anchor: null, shownAs: 'time' },
  };

export const arylon: Migration = {
  state(old) {
    if ((old as State).settings.system !== 'arylon') return old;
    const state = (arylonPrompts.state?.(old) ?? old) as State;
    const effects = Object.entries(state.world.effects).map(([id, effect]) => {
      const buttons = effect.buttons.map(({ label, command }) => ({
        label,
        command: BUTTONS[command.type] ?? command,
      }));
      return [id, { ...effect, buttons, ...whatItRuns(effect), ...lapsing(effect, state.world.clock) }] as const;
    });
    return { ...state, world: { ...state.world, effects: Object.fromEntries(effects) } };
  },
};
