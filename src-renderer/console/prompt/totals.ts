// One number for one die is its face, but at initiative players call out their totals.
import type { RollRequest } from '@shared/kernel/form';

/** Whether it is for initiative, which alone may be a fraction. */
export const isCalledOut = ({ allowsFraction }: RollRequest): boolean => allowsFraction === true;

/** What was typed, as the rules read it: "total 17" is "=17", and so is a bare 17 if it `isTotal`. */
export const asRead = (typed: string, isTotal: boolean): string =>
  isTotal && /^\s*[-−]?[\d.]+\s*$/.test(typed) ? `=${typed.trim()}` : typed.replace(/^\s*total\s*/i, '=');
