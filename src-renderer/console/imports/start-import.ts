import { notices } from '../notices.svelte';

export function startImport(): void {
  notices.tell('This version cannot import files.');
}
