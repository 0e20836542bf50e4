import { notices } from '../notices.svelte';

/** The console runs without its workspace store, but the GM should know why things are forgotten. */
export function checkWorkspace(): void {
  const request = indexedDB.open('workspace-check');
  request.onsuccess = () => request.result.close();
  request.onerror = () =>
    notices.show({
      tone: 'problem',
      text: 'The theme and what you have typed cannot be remembered on this computer. Campaigns are saved as usual.',
    });
}
