<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { timeLeft } from '@shared/table/endings';
  import EffectDialog from '../dialogs/EffectDialog.svelte';
  import { navigation } from '../navigation.svelte';
  import { session } from '../session.svelte';
  import EffectRow from './EffectRow.svelte';
  import { timersOf } from './timers';

  const PAGE = 12;
  let shown = $state(PAGE);

  const running = $derived(timersOf(session.live.state));
  const timers = $derived(
    running
      .map((effect) => ({ effect, seconds: timeLeft(session.state, effect).seconds }))
      .sort((a, b) => a.seconds - b.seconds)
      .map(({ effect }) => effect),
  );
</script>

<section class={['panel', { idle: timers.length === 0 }]} aria-label="Timers">
  <header>
    <h2 class="eyebrow">Timers</h2>
    <button class="button quiet small" onclick={() => navigation.open(EffectDialog, { targets: [] })}>
      <Plus />Timer
    </button>
  </header>
  {#if timers.length > 0}
    <div class="scroll">
      {#each timers.slice(0, shown) as effect (effect.id)}<EffectRow {effect} />{/each}
      {#if timers.length > shown}<button class="button quiet small" onclick={() => (shown += PAGE)}>
          {timers.length - shown} more
        </button>{/if}
    </div>
  {:else}
    <p class="help">Nothing is running. Press <kbd>E</kbd> to start an effect.</p>
  {/if}
</section>

<style>
  section {
    flex: 1 1 0;
    min-height: 7rem;
  }
  .scroll {
    padding: 0 0.3rem 0.4rem 0.8rem;
  }
  .idle {
    flex: none;
    min-height: 0;
  }
  .help {
    padding: 0 0.8rem 0.5rem;
  }
</style>
