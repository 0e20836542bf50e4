<!-- Starts the real fight: the first encounter, or one with those at the table. A fight that is running needs none. -->
<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import { session } from '../session.svelte';
  import { forecasting } from './forecasting.svelte';
  import type { Subject } from './subject';

  interface Props {
    subject: Subject;
    /** Says whether to go on. */
    before?: () => boolean | Promise<boolean>;
  }
  const { subject, before = () => true }: Props = $props();

  const id = $derived(subject.legs[0]?.entry.id);
  const isFighting = $derived(session.state.world.encounter !== null);

  async function start() {
    const encounter = id;
    if (await before()) await forecasting.start(encounter);
  }
</script>

{#if id || !isFighting}
  <button type="button" class="button primary" onclick={start}>
    <Swords />{isFighting ? 'Pause the fight and start this' : 'Start the real fight'}
  </button>
{/if}
