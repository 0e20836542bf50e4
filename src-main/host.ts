import type { BrowserWindow } from 'electron';
import type { Events, Update } from '@shared/contract/contract';
import type { AppMemory } from './app-memory';
import type { OpenCampaign } from './campaign/open-campaign';

/** What a feature's handlers need from the running app. */
export interface Host {
  readonly memory: AppMemory;
  /** Refuses if none is open. */
  campaign(): OpenCampaign;
  /** The console, as the parent of dialogs. */
  window(): BrowserWindow;
  send<Name extends keyof Events>(name: Name, event: Events[Name]): void;
  /** Tells the console and the players' screens of a committed step. */
  publish(update: Update): void;
}
