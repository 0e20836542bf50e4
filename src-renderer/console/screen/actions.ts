import Eye from '@lucide/svelte/icons/eye';
import ImageOff from '@lucide/svelte/icons/image-off';
import MonitorCog from '@lucide/svelte/icons/monitor-cog';
import MonitorOff from '@lucide/svelte/icons/monitor-off';
import PictureInPicture from '@lucide/svelte/icons/picture-in-picture-2';
import Presentation from '@lucide/svelte/icons/presentation';
import Smartphone from '@lucide/svelte/icons/smartphone';
import Snowflake from '@lucide/svelte/icons/snowflake';
import type { Action } from '../action';
import { call } from '../bridge';
import { navigation } from '../navigation.svelte';
import { notices } from '../notices.svelte';
import { playersScreen } from './screen.svelte';
import ScreenDialog from './ScreenDialog.svelte';

export const SCREEN_ACTIONS = {
  project: {
    label: 'Project, or stop projecting',
    keys: 'P',
    icon: Presentation,
    run: () => playersScreen.toggle('isProjecting'),
  },
  blank: {
    label: 'Blank the players’ screen',
    keys: 'B',
    icon: MonitorOff,
    run: () => playersScreen.toggle('isBlank'),
  },
  freeze: {
    label: 'Freeze the players’ screen',
    keys: 'F',
    icon: Snowflake,
    run: () => playersScreen.toggle('isFrozen'),
  },
  takeDown: {
    label: 'Take down the players’ message and picture',
    icon: ImageOff,
    run: () => playersScreen.set(playersScreen.status.hasRecap ? { recap: '' } : { message: '', picture: null }),
  },
  showResult: {
    label: 'Show the players the next held result',
    keys: 'R',
    icon: Eye,
    run: () => notices.reporting(call('showResult')),
  },
  preview: {
    label: 'Preview the players’ screen',
    keys: 'V',
    icon: PictureInPicture,
    run: () => (playersScreen.isPreviewPinned = !playersScreen.isPreviewPinned),
  },
  setUpScreen: {
    label: 'Set up the players’ screen',
    keys: 'Shift+P',
    icon: MonitorCog,
    run: (): void => navigation.open(ScreenDialog, { opensAt: 'look' }),
  },
  phones: {
    label: 'Phones and TVs',
    icon: Smartphone,
    run: (): void => navigation.open(ScreenDialog, { opensAt: 'phones' }),
  },
} satisfies Record<string, Action>;
