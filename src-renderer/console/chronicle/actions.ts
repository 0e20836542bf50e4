import type { Action } from '../action';
import { call } from '../bridge';
import { navigation } from '../navigation.svelte';
import { notices } from '../notices.svelte';
import { session } from '../session.svelte';
import { copyRecap, exportLog } from './export-log';
import PreviouslyDialog from './PreviouslyDialog.svelte';
import RecapDialog from './RecapDialog.svelte';

const activity = () => notices.reporting(call('activity'));

export const CHRONICLE_ACTIONS = {
  startSession: {
    label: 'Start the next session',
    async run() {
      const now = await activity();
      if (now) navigation.open(PreviouslyDialog, { next: { endsLast: now.isInSession } });
    },
  },
  endSession: {
    label: 'End this session',
    async run() {
      const number = session.state.session;
      if ((await activity())?.isInSession === false) return notices.tell(`Session ${number} has not started yet.`);
      if (!(await session.act({ type: 'endSession' }))) return;
      const offer = { label: 'Save the players’ PDF', run: () => exportLog('pdf', 'players', number) };
      notices.show({ tone: 'info', text: `Session ${number} has ended.`, offer });
    },
  },
  previously: { label: 'Previously…', run: () => navigation.open(PreviouslyDialog, {}) },
  editRecap: { label: 'Edit the recap…', run: () => navigation.open(RecapDialog, {}) },
  copyRecap: { label: 'Copy a recap for the players’ chat', run: () => copyRecap('players') },
} satisfies Record<string, Action>;
