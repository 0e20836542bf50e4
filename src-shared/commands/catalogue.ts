// Every command of the core. A command is `{ type, ...input }`, with the type as its key here.
import type { z } from 'zod';
import type { JsonObject } from '../base/schemas';
import type { CommandOf } from '../kernel/procedure';
import { effectTest } from '../mechanics/effect-tests';
import type { answering, cancelling } from '../kernel/run';
import type { GameFile } from '../model/campaign';
import { correct } from '../table/corrections';
import { reorder } from '../table/reordering';
import { refill, tick } from '../table/upkeep';
import { actionCommands, proceed } from './actions';
import { campaignCommands } from './campaign';
import { chronicleCommands } from './chronicle';
import { effectCommands } from './effects';
import { libraryCommands } from './library';
import { notebookCommands } from './notebook';
import { poolCommands } from './pools';
import { recoverFoes } from './recovery';
import { finishRest, rest } from './rest';
import { rosterCommands } from './roster';
import { set } from './sheet-values';
import { timeCommands } from './time';
import { turnCommands } from './turns';
import { countUnseen } from './unseen-fallen';

const commands = {
  ...rosterCommands,
  ...turnCommands,
  ...poolCommands,
  ...effectCommands,
  ...timeCommands,
  ...campaignCommands,
  ...chronicleCommands,
  ...libraryCommands,
  ...notebookCommands,
  ...actionCommands,
  correct,
  countUnseen,
  rest,
  set,
};

/** With those that only the rules themselves begin. */
export const CORE_PROCEDURES = { ...commands, tick, effectTest, refill, reorder, finishRest, recoverFoes, proceed };

export type Command = (
  | CommandOf<typeof commands>
  | ({ type: 'answer' } & z.input<typeof answering>)
  | ({ type: 'cancel' } & z.input<typeof cancelling>)
  | { type: 'finishWaiting' | 'keepWaiting' }
  | { type: 'adoptGame'; game: { shipped: string } | { file: GameFile } }
  | { type: 'addStat' | 'removeStat'; name: string }
  | ({ type: `${string}/${string}` } & JsonObject)
) & {
  /** "Do it anyway". */
  anyway?: boolean;
};
