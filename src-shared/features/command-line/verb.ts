import { refuse } from '../../base/refusal';
import type { Command } from '../../commands/catalogue';
import type { Context, Intent, Reading } from './intent';

export interface Suggestion {
  name: string;
  hint?: string;
  /** The grammar's own words, which never need quotes. */
  isPhrase?: boolean;
}

/** `before` is what has been typed between the verb and the part at hand. */
export type Source = (context: Context, before: string) => Suggestion[];

export interface Verb {
  name: string;
  usage: string;
  example: string;
  summary: string;
  /** `text` is all that follows the verb. */
  read(text: string, context: Context): Reading;
  /** What to offer when the text before the part at hand fits the pattern. */
  offers?: [before: RegExp, source: Source][];
}

export const doing = (command: Command, preview: string): Reading => ({
  intent: { kind: 'command', command },
  preview,
});

/** A verb that is a whole line by itself. */
export function loneVerb(name: string, summary: string, intent: Intent, preview?: (context: Context) => string): Verb {
  return {
    name,
    usage: name,
    example: name,
    summary,
    read(text, context) {
      if (text) refuse(`“${name}” stands alone: take out “${text}”.`);
      return { intent, preview: preview?.(context) ?? summary };
    },
  };
}

export const phrases =
  (...names: string[]): Source =>
  () =>
    names.map((name) => ({ name, isPhrase: true }));
