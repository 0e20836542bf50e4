import type { World } from './campaign';
import { DAY, HOUR, MINUTE } from './durations';

/** Seconds since the midnight before day 1. */
export const calendarTime = (world: World): number => world.epoch + world.clock;

export const dayOf = (time: number): number => Math.floor(time / DAY) + 1;

export function timeOfDay(time: number): string {
  const twoDigits = (count: number) => String(Math.floor(count)).padStart(2, '0');
  return `${twoDigits((time % DAY) / HOUR)}:${twoDigits((time % HOUR) / MINUTE)}`;
}

export const timeInWords = (time: number): string => `Day ${dayOf(time)}, ${timeOfDay(time)}`;

/** The clock at the first dawn after now. */
export function comingDawn(world: World, dawnHour: number): number {
  const sinceDawn = (calendarTime(world) - dawnHour * HOUR + DAY) % DAY;
  return world.clock + DAY - sinceDawn;
}
