<!-- Real time spent on the present turn. It only shows: nothing happens when it runs out. -->
<script lang="ts">
  import Ring from '@ui/Ring.svelte';
  import { session } from '../session.svelte';

  let elapsed = $state(0);

  const allowed = $derived(session.state.settings.turnSeconds);
  const turn = $derived.by(() => {
    const { encounter } = session.state.world;
    return allowed > 0 && encounter ? `${encounter.round} ${encounter.active.join()}` : null;
  });
  const left = $derived(allowed - elapsed);
  const shown = $derived(
    `${left < 0 ? '+' : ''}${Math.floor(Math.abs(left) / 60)}:${String(Math.abs(left) % 60).padStart(2, '0')}`,
  );

  $effect(() => {
    if (turn === null) return;
    const began = performance.now();
    elapsed = 0;
    const ticker = setInterval(() => (elapsed = Math.round((performance.now() - began) / 1000)), 1000);
    return () => clearInterval(ticker);
  });
</script>

{#if turn !== null}
  <span class={['row', { problem: left < 0 }]} role="timer" aria-label="Turn timer">
    <Ring share={Math.max(0, left / allowed)} size="1.1em" />{shown}
  </span>
{/if}
