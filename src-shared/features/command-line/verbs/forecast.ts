// Asking how a fight would go.
import { findNamed, matching } from '../../../base/names';
import type { LibraryEntry } from '../../../kernel/library';
import type { Context, Reading } from '../intent';
import { entriesOf } from '../shelf';
import type { Verb } from '../verb';

const COMMA_OUTSIDE_QUOTES = /,(?=(?:[^"“”]*["“][^"“”]*["”])*[^"“”]*$)/;

/** A whole name wins, even one that has a comma in it. */
function encountersNamed(text: string, all: LibraryEntry[]): LibraryEntry[] {
  const names = matching(all, text).length > 0 ? [text] : text.split(COMMA_OUTSIDE_QUOTES);
  return names.map((name) => findNamed(all, name, 'prepared encounter'));
}

function readForecast(text: string, context: Context): Reading {
  const encounters = text ? encountersNamed(text, entriesOf(context, 'encounter')) : [];
  const names = encounters.map(({ name }) => name).join(', then ');
  return {
    intent: { kind: 'forecast', encounters: encounters.map(({ id }) => id) },
    preview: `Forecast ${encounters.length > 1 ? `a day of ${names}` : names || 'the table as it is now'}`,
  };
}

export const forecastVerbs: Verb[] = [
  {
    name: 'forecast',
    usage: 'forecast [encounters]',
    example: 'forecast',
    summary: 'Play this fight or a prepared one a thousand times, and see how it goes',
    read: readForecast,
    offers: [[/^$|,$/, (context) => entriesOf(context, 'encounter').map(({ name }) => ({ name }))]],
  },
];
