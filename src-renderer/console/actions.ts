import { characterOf } from '@shared/model/people';
import { workspace } from '../workspace/workspace';
import type { Action } from './action';
import { call } from './bridge';
import { CHRONICLE_ACTIONS } from './chronicle/actions';
import { exportLog } from './chronicle/export-log';
import AboutDialog from './dialogs/AboutDialog.svelte';
import HelpDialog from './dialogs/HelpDialog.svelte';
import { FORECAST_ACTIONS } from './forecast/actions';
import { importing } from './imports/importing.svelte';
import { navigation, type View } from './navigation.svelte';
import { NOTEBOOK_ACTIONS } from './notebook/actions';
import { notices } from './notices.svelte';
import { SAFEKEEPING_ACTIONS } from './safekeeping/actions';
import { SCREEN_ACTIONS } from './screen/actions';
import { SEAT_ACTIONS } from './seats/actions';
import { selection } from './selection.svelte';
import { session } from './session.svelte';
import { focusPanel } from './shell/panels';
import { TABLE_ACTIONS, withSomeone } from './table/actions';
import { openCharacterMenu } from './table/character-menu';

const shows = (view: View) => () => (navigation.view = view);

/** Every action that the keys, the menus and the command bar know by name. */
export const ACTIONS = {
  ...TABLE_ACTIONS,
  more: {
    label: 'List all that can be done to them',
    keys: 'M',
    run: () => withSomeone(selection.focus, (id) => openCharacterMenu(characterOf(session.state, id))),
  },
  ...FORECAST_ACTIONS,
  ...SCREEN_ACTIONS,
  ...SEAT_ACTIONS,
  ...CHRONICLE_ACTIONS,
  ...NOTEBOOK_ACTIONS,
  ...SAFEKEEPING_ACTIONS,

  undo: { label: 'Undo', keys: '$mod+Z', run: () => notices.reporting(call('undo')) },
  redo: { label: 'Redo', keys: '$mod+Shift+Z', run: () => notices.reporting(call('redo')) },
  showTable: { label: 'Show the table', keys: '$mod+1', run: shows('table') },
  showPrep: { label: 'Show the prep', keys: '$mod+2', run: shows('prep') },
  showChronicle: { label: 'Show the chronicle', keys: '$mod+3', run: shows('chronicle') },
  showNotebook: { label: 'Show the notebook', keys: '$mod+4', run: shows('notebook') },
  settings: {
    label: 'House rules and settings',
    keys: '$mod+,',
    run() {
      navigation.prepTab = 'settings';
      navigation.view = 'prep';
    },
  },
  nextPanel: { label: 'Go to the next panel', keys: 'F6', run: () => focusPanel(1) },
  previousPanel: { label: 'Go to the panel before', keys: 'Shift+F6', run: () => focusPanel(-1) },
  exportLog: { label: 'Export this session’s log', run: () => exportLog('md', 'gm') },
  exportPlayersLog: { label: 'Export the players’ log', run: () => exportLog('md', 'players') },
  import: { label: 'Import a file', run: () => importing.choose() },
  openCampaign: { label: 'Open a campaign', keys: '$mod+O', run: () => notices.reporting(call('openCampaign', {})) },
  closeCampaign: { label: 'New or recent campaign', run: () => notices.reporting(call('closeCampaign')) },
  theme: {
    label: 'Light or dark theme',
    run: () => (workspace.theme.value = workspace.theme.value === 'dark' ? 'light' : 'dark'),
  },
  guide: {
    label: 'Show the guide',
    run() {
      workspace.tipsRead.value = 0;
      navigation.view = 'table';
    },
  },
  help: {
    label: 'Shortcuts and commands',
    keys: '?',
    run: (): void => navigation.open(HelpDialog, { actions: Object.values(ACTIONS) }),
  },
  about: { label: 'About Spellwarden', run: () => navigation.open(AboutDialog, {}) },
} satisfies Record<string, Action>;

export type ActionName = keyof typeof ACTIONS;
