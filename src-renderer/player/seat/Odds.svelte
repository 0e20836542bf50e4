<script lang="ts">
  import type { SeatOdds } from '@shared/features/seats/view';

  interface Props {
    odds: SeatOdds;
    label: string;
  }
  const { odds, label: name }: Props = $props();
</script>

<section class="pile" aria-label={name}>
  {#each odds.chances as { label, percent, share, tone, depth }, at (at)}
    <p class={['line', tone]}>
      <i style:width="{share * 100}%"></i><span style:padding-left={depth && `${depth * 12}px`}>
        {depth ? `of which ${label}` : label}
      </span><b>{percent}</b>
    </p>
  {/each}
  {#each odds.averages as { label, mean }, at (at)}
    <p class="line"><span>{label}, on average</span><b>{mean}</b></p>
  {/each}
  {#if odds.isPartial}<p class="fine">Odds that rest on a secret are left out.</p>{/if}
</section>

<style>
  section.pile {
    gap: 4px;
  }
  .line {
    position: relative;
    display: flex;
    justify-content: space-between;
    padding: 2px 10px;
    overflow: hidden;
    border-radius: 8px;
    background: var(--raised);
    font-size: 15px;
  }
  i {
    position: absolute;
    top: 0;
    bottom: 0;
    left: 0;
    background: var(--magic);
    opacity: 0.25;
    transition: width 200ms;
  }
  .good i {
    background: var(--good);
  }
  .bad i {
    background: var(--bad);
  }
  b {
    flex: none;
    margin-left: 8px;
  }
</style>
