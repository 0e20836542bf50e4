// The dice tray and the settings.
import { z } from 'zod';
import { refuse } from '../base/refusal';
import { checked, id, jsonObject, shortText } from '../base/schemas';
import { parseDice } from '../dice/notation';
import { record } from '../kernel/log';
import { instant, procedure } from '../kernel/procedure';
import { hasDice, throwDice } from '../kernel/run';
import { newId } from '../kernel/table';
import { comingDawn } from '../model/calendar';
import { savedRoll } from '../model/campaign';
import { say, secretly } from '../model/line';
import { characterOf } from '../model/people';
import { preferences } from '../model/settings';
import { checkInitiative } from '../table/initiative';
import { asDice } from '../table/traits';
import { everyonesPools, keepWhatFits } from '../table/pools';

const trayRoll = z.object({
  dice: z.string(),
  /** Real dice, as typed. */
  faces: z.string().default(''),
  secret: z.boolean().default(false),
  by: id.optional(),
  label: shortText.default(''),
});

const roll = procedure(trayRoll, (run, input) => {
  const roller = input.by ? characterOf(run.state, input.by) : undefined;
  const { dice } = asDice(run, roller, input.dice);
  const purpose = input.label || parseDice(dice).comment;
  const words = roller
    ? say`${roller} rolls${purpose ? ` ${purpose}` : ''}`
    : say`${purpose || (input.secret ? 'Secret roll' : 'Roll')}`;
  const request = { label: secretly(words, input.secret), dice: dice.replace(/#[^\]]*$/, ''), by: input.by };

  const result = input.faces
    ? run.once('typed', (table) => throwDice(table, request, input.faces))
    : run.roll('roll', request);
  // Plain arithmetic is not logged as a roll elsewhere, but here it is what was asked for.
  if (!hasDice(dice) && !result.typed)
    run.once('sum', (table) =>
      record(table, { type: 'roll', who: input.by ?? null, roll: result, told: request.label }),
    );
  return `Roll ${request.dice.trim()}`;
});

const changeSettings = instant(
  z.object({ changes: jsonObject.default({}), houseRules: jsonObject.optional() }),
  (table, input) => {
    const { settings, world } = table.state;
    const before = { ...settings };
    Object.assign(settings, checked(preferences, { ...settings, ...input.changes }));
    if (input.houseRules) {
      const poolsBefore = everyonesPools(table);
      settings.houseRules = { ...settings.houseRules, ...input.houseRules };
      checked(table.system.houseRules, settings.houseRules);
      keepWhatFits(table, poolsBefore);
    }
    if (settings.initiative !== before.initiative) checkInitiative(table);
    if (settings.dawnHour !== before.dawnHour) world.nextDawn = comingDawn(world, settings.dawnHour);
    if (settings.roundSeconds !== before.roundSeconds) {
      for (const { ends, frozenAt } of Object.values(world.effects)) {
        if (ends.kind !== 'clock' || ends.shownAs === 'time') continue;
        const now = frozenAt ?? world.clock;
        ends.at = now + Math.ceil((ends.at - now) / before.roundSeconds) * settings.roundSeconds;
      }
    }
    return 'Change the settings';
  },
);

export const campaignCommands = {
  roll,
  changeSettings,

  saveRoll: instant(savedRoll, (table, roll) => {
    table.state.savedRolls[newId(table)] = roll;
    return `Save the roll ${roll.name}`;
  }),

  deleteRoll: instant(z.object({ id }), ({ state }, { id }) => {
    const { name } = state.savedRolls[id] ?? refuse('That saved roll is already gone.');
    delete state.savedRolls[id];
    return `Delete the roll ${name}`;
  }),
};
