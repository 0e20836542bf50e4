import { createSubscriber } from 'svelte/reactivity';
import type { InputOf } from '@shared/contract/contract';
import { USUAL_SETTINGS, type ScreenStatus } from '@shared/contract/screen';
import type { Screenful } from '@shared/features/views/view';
import { call, on } from '../bridge';
import { notices } from '../notices.svelte';

/** The state of the players' screen, as main reports it. */
class PlayersScreen {
  status = $state.raw<ScreenStatus>({
    ...USUAL_SETTINGS,
    isProjecting: false,
    isUnplugged: false,
    isBlank: false,
    isFrozen: false,
    hasRecap: false,
    heldResults: 0,
    phones: { isOn: false, link: null, obstacle: null, viewers: 0 },
  });
  /** The small preview that floats over the console. */
  isPreviewPinned = $state(false);

  #screenful = $state.raw<Screenful | null>(null);
  readonly #watch = createSubscriber(() => {
    void call('setPreview', true);
    return () => void call('setPreview', false);
  });

  constructor() {
    on('screenStatus', (status) => (this.status = status));
    on('screenful', (screenful) => (this.#screenful = screenful));
    void notices.reporting(call('screenStatus')).then((status) => (this.status = status ?? this.status));
  }

  /** Exactly what the players are sent. Main sends it here only while something shows it. */
  get screenful(): Screenful | null {
    this.#watch();
    return this.#screenful;
  }

  /** Says whether it was done. */
  async set(changes: InputOf<'setScreen'>): Promise<boolean> {
    const setting = call('setScreen', changes);
    await notices.reporting(setting);
    return (await setting).ok;
  }

  toggle(what: 'isProjecting' | 'isBlank' | 'isFrozen'): Promise<boolean> {
    return this.set({ [what]: !this.status[what] });
  }
}

export const playersScreen = new PlayersScreen();
