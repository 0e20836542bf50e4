import { current, isDraft, type Draft } from 'immer';

/** A part of the state as it is now, only to be read. Reading a long list through a draft makes a proxy for each item. */
export const snapshot = <T extends object>(part: T): T => (isDraft(part) ? current<T>(part as Draft<T>) : part);
