import { z } from 'zod';
import { LIMITS } from '../base/limits';
import { refuse } from '../base/refusal';
import { name, whole } from '../base/schemas';
import { insist, record } from '../kernel/log';
import { instant, procedure } from '../kernel/procedure';
import { calendarTime, comingDawn } from '../model/calendar';
import { DAY, HOUR, MINUTE } from '../model/durations';
import { checkJump, startJump } from '../table/clock';
import { expireWhere } from '../table/effects';
import { cutRestShort } from './rest';

const clockSetting = z.object({
  day: whole(1, 1000 * LIMITS.jumpYears * 365).meta({ title: 'Day' }),
  hour: whole(0, 23).meta({ title: 'Hour' }),
  minute: whole(0, 59).meta({ title: 'Minute' }),
});

export const timeCommands = {
  wait: instant(z.object({ seconds: z.int().min(1, 'The time must be more than nothing.') }), (table, { seconds }) => {
    checkJump(table.state, seconds);
    insist(table, table.system.whyClockStops?.(table));
    record(table, { type: 'time', change: 'wait', seconds });
    startJump(table, seconds);
  }),

  stopWaiting: procedure(z.object({}), (run) => {
    const { onArrival, clock } = run.once('stop', (table) => {
      const { world } = table.state;
      const { onArrival } = world.jump ?? refuse('No wait is under way.');
      world.jump = null;
      record(table, { type: 'time', change: 'cutShort', at: calendarTime(world) });
      return { onArrival, clock: world.clock };
    });
    if (onArrival?.type === 'finishRest') cutRestShort(run, onArrival, clock);
  }),

  /** Changes what the clock reads. No time passes, so timers keep what they have left. */
  setClock: instant(clockSetting, (table, { day, hour, minute }) => {
    const { world, settings } = table.state;
    world.epoch = (day - 1) * DAY + hour * HOUR + minute * MINUTE - world.clock;
    world.nextDawn = comingDawn(world, settings.dawnHour);
    record(table, { type: 'time', change: 'set', at: calendarTime(world) });
  }),

  scene: instant(z.object({ name }), (table, { name }) => {
    expireWhere(table, ({ ends }) => ends.kind === 'scene');
    table.state.scene = name;
    record(table, { type: 'scene', name });
    table.system.reactions.scene?.(table);
    table.react({ on: 'scene' });
    return `Scene: ${name}`;
  }),
};
