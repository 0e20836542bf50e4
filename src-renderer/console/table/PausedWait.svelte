<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import { LIMITS } from '@shared/limits';
  import { spanInWords } from '@shared/table/durations';
  import { grouped } from '@shared/words';
  import { live } from '../live-game.svelte';
  import { session } from '../session.svelte';

  const { jump, clock } = $derived(live.state.world);
</script>

{#if jump && (jump.until > clock || jump.awaits.length === 0)}
  <div class="panel" role="status">
    <div class="row">
      <Hourglass />
      <p class="grow">
        The clock has paused {jump.awaits.length > 0 ? 'for this' : `after ${grouped(LIMITS.eventsPerJump)} events`},
        with
        <strong>{spanInWords(Math.max(0, jump.until - clock))}</strong> to go.
      </p>
      <button class="button small" onclick={() => session.act({ type: 'finishWaiting' })}>Finish with defaults</button>
      <button class="button small" onclick={() => session.act({ type: 'stopWaiting' })}>Stop here</button>
    </div>
  </div>
{/if}

<style>
  .panel {
    flex: none;
    padding: 0.4rem 0.5rem 0.4rem 0.8rem;
    border-color: var(--warn);
  }
</style>
