<script lang="ts">
  import { signed } from '@shared/base/words';
  import type { SeatPool } from '@shared/features/seats/view';
  import Drawer from './Drawer.svelte';
  import type { Seat } from './seat.svelte';

  interface Props {
    seat: Seat;
    character: string;
    pool: SeatPool;
    onclose: () => void;
  }
  const { seat, character, pool, onclose }: Props = $props();

  let wanted = $state(0);
  let isSending = $state(false);

  const within = (change: number) => Math.min(Math.max(change, pool.min - pool.value), pool.ceiling - pool.value);
  const by = $derived(within(wanted));

  async function apply() {
    isSending = true;
    if (await seat.act({ type: 'adjust', character, pool: pool.key, from: pool.value, by })) onclose();
    isSending = false;
  }
</script>

<Drawer title={pool.isShared ? `The party’s ${pool.name}` : pool.name} {onclose}>
  <p class="display" role="status">
    {pool.text}{#if by !== 0}<span class={by < 0 ? 'less' : 'more'}> → {pool.value + by}</span>{/if}
  </p>
  <div class="steps">
    {#each [-5, -1, 1, 5] as step (step)}
      <button class="key" disabled={within(by + step) === by} onclick={() => (wanted = by + step)}>
        {signed(step)}
      </button>
    {/each}
  </div>
  <button class="key main" disabled={by === 0 || isSending} onclick={apply}>
    {by === 0 ? 'Change it' : `${by < 0 ? 'Take' : 'Add'} ${Math.abs(by)}`}
  </button>
</Drawer>

<style>
  p {
    font-size: 40px;
    text-align: center;
  }
  span {
    margin-left: 10px;
  }
  .less {
    color: var(--bad);
  }
  .more {
    color: var(--good);
  }
  .steps {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 8px;
  }
  .steps .key {
    min-height: 60px;
    font-size: 22px;
  }
</style>
