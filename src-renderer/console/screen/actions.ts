import MonitorOff from '@lucide/svelte/icons/monitor-off';
import Presentation from '@lucide/svelte/icons/presentation';
import Snowflake from '@lucide/svelte/icons/snowflake';
import type { Action } from '../action';
import { playersScreen } from './screen.svelte';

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
} satisfies Record<string, Action>;
