import { importing } from './importing.svelte';

export const startImport = (): void => void importing.choose();
