<script lang="ts">
  import { onMount } from 'svelte';
  import { onStoreBroken } from '../../workspace/kept.svelte';
  import { call } from '../bridge';
  import { notices } from '../notices.svelte';
  import { trouble } from './trouble.svelte';
  import TroubleDialog from './TroubleDialog.svelte';

  const FORGETFUL =
    'The theme and what you have typed cannot be remembered on this computer. Campaigns are saved as usual.';

  // Main may have met trouble before this page was listening.
  onMount(() => {
    void trouble.ask();
    void call('sendHeldNotice');
    onStoreBroken(() => notices.announce({ tone: 'problem', text: FORGETFUL }));
  });

  const shown = $derived(trouble.isPutOff ? null : trouble.current);
</script>

{#each shown ? [shown] : [] as one (`${one.kind} ${one.fileName}`)}
  <TroubleDialog trouble={one} onclose={() => trouble.dismiss()} />
{/each}
