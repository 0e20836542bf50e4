<script lang="ts">
  import { onMount } from 'svelte';
  import type { DiagnosedTrouble } from '@shared/safekeeping/calls';
  import { onStoreBroken } from '../../workspace/kept.svelte';
  import { call, on } from '../bridge';
  import { notices } from '../notices.svelte';
  import TroubleDialog from './TroubleDialog.svelte';

  const FORGETFUL =
    'The theme and what you have typed cannot be remembered on this computer. Campaigns are saved as usual.';

  let trouble = $state.raw<DiagnosedTrouble | null>();

  async function ask() {
    trouble = await notices.reporting(call('trouble'));
    // An earlier notice would lie over the dialog's corner.
    if (trouble) notices.dismiss();
  }

  function dismiss() {
    trouble = null;
    void call('dismissTrouble');
  }

  onMount(() => on('troubled', () => void ask()));
  onMount(() => on('opened', () => (trouble = null)));
  // Main may have met trouble before this page was listening.
  onMount(() => {
    void ask();
    void call('sendHeldNotice');
    onStoreBroken(() => notices.announce({ tone: 'problem', text: FORGETFUL }));
  });

  // The refused step reports the same reason.
  $effect(() => {
    if (trouble && notices.current?.text === trouble.reason) notices.dismiss();
  });
</script>

{#if trouble}
  {#key `${trouble.kind} ${trouble.fileName}`}<TroubleDialog {trouble} onclose={dismiss} />{/key}
{/if}
