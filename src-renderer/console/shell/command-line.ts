// What the command bar offers for a line, and what it does with one.
import type { Result } from '@shared/base/refusal';
import { folded } from '@shared/base/words';
import { completions } from '@shared/features/command-line/completions';
import type { Context, Intent } from '@shared/features/command-line/intent';
import { buttonsOf } from '@shared/mechanics/actions';
import type { AnyCommand } from '@shared/model/command';
import { stillHere } from '@shared/model/people';
import { remember } from '../../workspace/kept.svelte';
import { workspace } from '../../workspace/workspace';
import { keysInWords, type Action } from '../action';
import { ACTIONS } from '../actions';
import { call } from '../bridge';
import { exportLog } from '../chronicle/export-log';
import { forecasting } from '../forecast/forecasting.svelte';
import { looking } from '../look/looking.svelte';
import { navigation } from '../navigation.svelte';
import { playersScreen } from '../screen/screen.svelte';
import { selection } from '../selection.svelte';
import { session } from '../session.svelte';

export type Suggestion = { label: string; hint?: string } & ({ text: string } | { run: () => unknown });

export const context = (): Context => ({ game: session, selected: selection.ids, library: session.library });

const MOST_ACTIONS = 4;

/** Completions of the line, then the actions whose names have words that begin as the line does. */
export function suggestionsFor(text: string): Suggestion[] {
  const wanted = folded(text);
  if (!wanted) return [];
  const systemActions = stillHere(session.state, [selection.focus])
    .flatMap((character) => buttonsOf(session, character))
    .map(({ label, command }): Action => ({ label, run: () => session.act(command) }));
  const actions = [...systemActions, ...Object.values<Action>(ACTIONS)]
    .filter(({ label }) => wanted.length > 2 && ` ${folded(label)}`.includes(` ${wanted}`))
    .slice(0, MOST_ACTIONS)
    .map(({ label, keys, run }) => ({ label, hint: keys && keysInWords(keys), run }));
  return [...completions(text, context()).filter((completion) => folded(completion.text) !== wanted), ...actions];
}

/** A note needs no seeing, and the party's grid shows what is done to its sheets. */
const isSeenFromHere = ({ type, side }: AnyCommand) =>
  type === 'note' ||
  (navigation.view === 'prep' && navigation.prepTab === 'party' && (side === 'party' || type === 'set'));

export async function carryOut(intent: Intent, anyway: boolean): Promise<Result<unknown>> {
  switch (intent.kind) {
    case 'command': {
      const result = await session.run({ ...intent.command, anyway });
      if (result.ok && intent.command.type === 'roll') remember(workspace.rollHistory, intent.command.dice);
      if (result.ok && !isSeenFromHere(intent.command)) navigation.view = 'table';
      return result;
    }
    case 'undo':
    case 'redo':
      return call(intent.kind);
    case 'project':
      return call('setScreen', { isProjecting: !playersScreen.status.isProjecting });
    case 'blank':
      return call('setScreen', { isBlank: !playersScreen.status.isBlank });
    case 'look':
      return { ok: true, value: void looking.at(intent.topic) };
    case 'forecast':
      return { ok: true, value: void forecasting.open(intent.encounters) };
    case 'export':
      return { ok: true, value: void exportLog(intent.format, intent.audience) };
    case 'import':
      return { ok: true, value: void ACTIONS.import.run() };
  }
}
