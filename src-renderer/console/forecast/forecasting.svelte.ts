// What is being forecast, and where it shows. All else of the forecast is loaded only once it is wanted.
import type { Component } from 'svelte';
import type { Id } from '@shared/base/schemas';
import { HOUR } from '@shared/model/durations';
import { workspace } from '../../workspace/workspace';
import { looking } from '../look/looking.svelte';
import { navigation } from '../navigation.svelte';
import { session } from '../session.svelte';
import { thread } from './thread';

/** A prepared encounter, and the seconds for which the party rests before it. */
export interface Leg {
  id: Id;
  rest: number;
}

export const USUAL_REST = HOUR;

class Forecasting {
  /** Beside the table, it shows only its headline and leaves the other panels their room. */
  isFolded = $state(false);
  isOfTable = $state(true);
  Panel = $state.raw<Component>();

  readonly #file = $derived(session.snapshot?.fileName ?? '');
  #openIn = $state<string>();

  readonly isOpen = $derived(this.#openIn === this.#file);
  readonly fillsColumn = $derived(this.isOpen && !this.isFolded);

  get day(): Leg[] {
    return workspace.forecastDays.value[this.#file] ?? [];
  }

  set day(day: Leg[]) {
    workspace.forecastDays.value = { ...workspace.forecastDays.value, [this.#file]: day };
  }

  /** At the first sign that a forecast is about to be asked for. */
  warmUp(): void {
    this.#load();
    void import('./head-start').then(({ takeHeadStart }) => takeHeadStart());
  }

  #load(): void {
    thread.load();
    void import('./ForecastPanel.svelte').then((panel) => (this.Panel = panel.default));
  }

  /** With no encounters, it is the table as it is now. */
  choose(encounters: readonly Id[]): void {
    this.isOfTable = encounters.length === 0;
    if (!this.isOfTable) this.day = encounters.map((id, at) => ({ id, rest: at === 0 ? 0 : USUAL_REST }));
  }

  /** Beside the table, unless its own page is already in view. */
  open(encounters: readonly Id[]): void {
    this.choose(encounters);
    if (navigation.view === 'prep' && navigation.prepTab === 'forecast') return;
    this.showAtTable({ isFolded: false });
  }

  showAtTable({ isFolded }: { isFolded: boolean }): void {
    this.#load();
    this.isFolded = isFolded;
    this.#openIn = this.#file;
    looking.isOpen = false;
    navigation.view = 'table';
  }

  showInFull(): void {
    navigation.prepTab = 'forecast';
    navigation.view = 'prep';
  }

  close(): void {
    this.#openIn = undefined;
  }

  /** A forecast that is beside the table goes on to follow the real fight. */
  async start(encounter: Id | undefined): Promise<void> {
    if (!(await session.act(encounter ? { type: 'startPrepared', id: encounter } : { type: 'start' }))) return;
    this.isOfTable = this.isFolded = true;
    navigation.view = 'table';
  }
}

export const forecasting = new Forecasting();
