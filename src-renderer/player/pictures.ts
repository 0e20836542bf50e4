import { createContext } from 'svelte';

/** Where a picture is to be found, which differs between the window, a phone and the console's preview. */
export type PictureAddress = (hash: string) => string | undefined;

export const [pictureAddress, providePictureAddress] = createContext<PictureAddress>();
