import { createContext } from 'svelte';
import type { PublicHealth } from '@shared/features/views/view';

/** Someone's health as the shared view has it, so that a target can be picked without a look at the table. */
export const [publicHealth, providePublicHealth] = createContext<(name: string) => PublicHealth | null>();
