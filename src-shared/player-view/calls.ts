import { z } from 'zod';
import { call, nothing } from '../call';
import type { Projection } from './view';

export interface ScreenStatus {
  isProjecting: boolean;
  isBlank: boolean;
  isFrozen: boolean;
}

export const SCREEN_CALLS = {
  screenStatus: call<ScreenStatus>().taking(nothing),
  setScreen: call<void>().taking(
    z.object({ isProjecting: z.boolean(), isBlank: z.boolean(), isFrozen: z.boolean() }).partial(),
  ),
  projection: call<Projection>().taking(nothing),
};

export interface ScreenEvents {
  screenStatus: ScreenStatus;
  projection: Projection;
}
