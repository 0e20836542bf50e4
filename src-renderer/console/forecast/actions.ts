import Telescope from '@lucide/svelte/icons/telescope';
import type { Action } from '../action';
import { navigation } from '../navigation.svelte';
import { forecasting } from './forecasting.svelte';

export const FORECAST_ACTIONS = {
  forecast: {
    label: 'Will they win? Forecast the fight',
    keys: 'J',
    icon: Telescope,
    run: () => (forecasting.isOpen && navigation.view === 'table' ? forecasting.close() : forecasting.open([])),
  },
} satisfies Record<string, Action>;
