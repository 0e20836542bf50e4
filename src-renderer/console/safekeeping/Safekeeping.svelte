<script lang="ts">
  import { onMount } from 'svelte';
  import type { Trouble } from '@shared/safekeeping/calls';
  import { call, on } from '../bridge';
  import { notices } from '../notices.svelte';
  import { checkWorkspace } from './check-workspace';
  import TroubleDialog from './TroubleDialog.svelte';

  let trouble = $state.raw<Trouble | null>();

  async function ask() {
    trouble = await notices.reporting(call('trouble'));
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
    checkWorkspace();
  });

  // The refused step reports the same reason.
  $effect(() => {
    if (trouble && notices.current?.text === trouble.reason) notices.dismiss();
  });
</script>

{#if trouble}<TroubleDialog {trouble} onclose={dismiss} />{/if}
