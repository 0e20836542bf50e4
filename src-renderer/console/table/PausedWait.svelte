<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import { untrack } from 'svelte';
  import { LIMITS } from '@shared/base/limits';
  import { grouped } from '@shared/base/words';
  import { spanInWords } from '@shared/model/durations';
  import Meter from '@ui/Meter.svelte';
  import { session } from '../session.svelte';

  const { jump, clock } = $derived(session.state.world);
  // A wait that undo has returned to stays where it is, or going on would throw the redo away.
  const underWay = $derived(session.snapshot?.undoable.redo ? undefined : jump?.underWay);
  const left = $derived(spanInWords(Math.max(0, (jump?.until ?? 0) - clock)));
  let hasStalled = $state(false);

  const isGoing = $derived(!!underWay && !hasStalled);
  const reason = $derived.by(() => {
    if (jump?.underWay) return 'on its way';
    return jump?.awaits.length ? 'for this' : `after ${grouped(LIMITS.eventsPerJump)} events`;
  });

  async function keepGoing() {
    while (isGoing) hasStalled = !(await session.act({ type: 'keepWaiting' }));
  }

  $effect(() => {
    if (isGoing) void untrack(keepGoing);
  });

  function act(type: 'finishWaiting' | 'stopWaiting') {
    hasStalled = false;
    void session.act({ type });
  }
</script>

{#if jump && (jump.until > clock || jump.awaits.length === 0)}
  <div class="panel" role="status">
    <div class="row">
      <Hourglass />
      {#if underWay && isGoing}
        {const share = $derived((clock - underWay.from) / Math.max(1, jump.until - underWay.from))}
        <p>Time is passing</p>
        <span class="row grow" role="progressbar" aria-label="The wait" aria-valuenow={Math.round(share * 100)}>
          <Meter value={share} max={1} tone="accent" />
        </span>
        <p aria-hidden="true"><strong>{left}</strong> to go</p>
      {:else}
        <p class="grow">The clock has paused {reason}, with <strong>{left}</strong> to go.</p>
        <button class="button small" onclick={() => act('finishWaiting')}>Finish with defaults</button>
      {/if}
      <button class="button small" onclick={() => act('stopWaiting')}>Stop here</button>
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
