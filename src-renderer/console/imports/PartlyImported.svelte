<!-- Says so for as long as the latest step is an import that was stopped, cut short by a crash, or half undone. -->
<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { partlyImported } from '@shared/library/intake/parts';
  import Banner from '@ui/Banner.svelte';
  import { call } from '../bridge';
  import { notices } from '../notices.svelte';
  import { session } from '../session.svelte';
  import { work } from '../work.svelte';

  const undoable = $derived(session.snapshot?.undoable);
  const file = $derived(work.progress ? null : partlyImported(undoable?.undo ?? null));
</script>

{#if file}
  <section aria-label="Part of an import">
    <Banner isProblem>
      <TriangleAlert />
      <span class="grow">
        Only part of {file} is imported.
        {#if !undoable?.redo}Import it again to bring in the rest.{/if}
      </span>
      {#if undoable?.redo}
        <button class="button small" onclick={() => notices.reporting(call('redo'))}>Bring in the rest</button>
      {/if}
      <button class="button primary small" onclick={() => notices.reporting(call('undo'))}>Take it all back</button>
    </Banner>
  </section>
{/if}

<style>
  section {
    margin-bottom: var(--gap);
  }
</style>
