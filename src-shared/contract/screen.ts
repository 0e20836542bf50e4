import { z } from 'zod';
import { grouped } from '../base/words';
import { MARGINS, TEXT_SIZES, type Screenful } from '../features/views/view';
import { call, nothing } from './call';

export const SCREEN_LIMITS = { pictureMegabytes: 20, message: 2_000, viewers: 64 } as const;

const hash = z.hash('sha256');
const message = z
  .string()
  .max(SCREEN_LIMITS.message, `A message can have at most ${grouped(SCREEN_LIMITS.message)} characters.`);

/** Kept in the campaign file, outside undo. */
export const screenSettings = z.object({
  holdsResults: z.boolean(),
  margin: z.int().min(MARGINS.min).max(MARGINS.max),
  textSize: z.int().min(TEXT_SIZES.min).max(TEXT_SIZES.max),
  message,
  /** A message that is written but not put up. */
  draft: message.nullish(),
  picture: hash.nullable(),
  /** The pictures that the GM has ready to put up. */
  gallery: z.array(hash),
});
export type ScreenSettings = z.infer<typeof screenSettings>;

export const USUAL_SETTINGS: ScreenSettings = {
  holdsResults: false,
  margin: 0,
  textSize: 100,
  message: '',
  picture: null,
  gallery: [],
};

export interface PhoneStatus {
  isOn: boolean;
  /** Null while the server is not running. */
  link: string | null;
  /** Why it is not running, though the switch is on. */
  obstacle: string | null;
  viewers: number;
}

export interface ScreenStatus extends ScreenSettings {
  isProjecting: boolean;
  /** Projecting, but with no window until the projector is plugged in again. */
  isUnplugged: boolean;
  isBlank: boolean;
  isFrozen: boolean;
  /** In the middle of a fight. Between fights a recap is the `message`. */
  hasRecap: boolean;
  /** How many wait for the GM's key. */
  heldResults: number;
  phones: PhoneStatus;
}

/** Somewhere that the screen can be shown. */
export interface Outlet {
  value: string;
  label: string;
  hint: string;
  isChosen: boolean;
}

export const SCREEN_CALLS = {
  screenStatus: call<ScreenStatus>().taking(nothing),
  screenOutlets: call<{ displays: Outlet[]; addresses: Outlet[] }>().taking(nothing),
  setScreen: call<void>().taking(
    screenSettings
      .extend({
        isProjecting: z.boolean(),
        isBlank: z.boolean(),
        isFrozen: z.boolean(),
        display: z.string(),
        /** A message that is also shown in a fight, until play goes on. */
        recap: message,
      })
      .partial(),
  ),
  showResult: call<void>().taking(nothing),
  /** While it is on, the console is sent each screenful too. */
  setPreview: call<void>().taking(z.boolean()),
  setPhones: call<void>().taking(z.object({ isOn: z.boolean(), address: z.string() }).partial()),
  replacePhoneLink: call<void>().taking(nothing),
  /** Gives its hash. */
  addPicture: call<string>().taking(z.instanceof(Uint8Array)),
  picture: call<Uint8Array<ArrayBuffer> | null>().taking(hash),
};

export interface ScreenEvents {
  screenStatus: ScreenStatus;
  screenful: Screenful | null;
}
