import type { InputOf } from '@shared/contract';
import type { ScreenStatus } from '@shared/player-view/calls';
import { call, on } from '../bridge';
import { notices } from '../notices.svelte';

/** The state of the players' screen, as main reports it. */
class PlayersScreen {
  status = $state.raw<ScreenStatus>({ isProjecting: false, isBlank: false, isFrozen: false });

  constructor() {
    on('screenStatus', (status) => (this.status = status));
    void notices.reporting(call('screenStatus')).then((status) => (this.status = status ?? this.status));
  }

  async set(changes: InputOf<'setScreen'>): Promise<void> {
    await notices.reporting(call('setScreen', changes));
  }

  toggle(what: 'isProjecting' | 'isBlank' | 'isFrozen'): Promise<void> {
    return this.set({ [what]: !this.status[what] });
  }
}

export const playersScreen = new PlayersScreen();
