<!-- What a roll on the bench would have put in the log, and what it left. -->
<script lang="ts">
  import type { Rolled } from '@shared/features/workshop/bench';
  import Dice from '@ui/Dice.svelte';

  interface Props {
    rolled: Rolled;
  }
  const { rolled }: Props = $props();

  const MOST_LINES = 100;
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a scrolling region must be reachable by keyboard) -->
<section class="scroll" aria-label="What happened" aria-live="polite" tabindex="0">
  {#each rolled.entries.slice(0, MOST_LINES) as { kind, title, text, roll }, at (at)}
    <p class={kind}>
      {#if kind === 'mishap'}<strong>{title}.</strong>{/if}
      {text}
      {#if roll}<Dice dice={roll.dice} size="1.6rem" most={12} /> <strong class="total">= {roll.total}</strong>{/if}
    </p>
  {:else}
    <p class="muted">Nothing happens yet. Give it a step.</p>
  {/each}
  {#each rolled.after as { name, facts } (name)}
    <p class="row wrap after">
      <span class="label">{name}</span>
      {#each facts as fact, at (at)}<span class="badge">{fact}</span>{/each}
    </p>
  {/each}
</section>

<style>
  section {
    display: grid;
    gap: 0.15rem;
    max-height: 30vh;
    font-size: 0.93rem;
    overflow-wrap: anywhere;
  }
  .total {
    white-space: nowrap;
  }
  .damage,
  .mishap {
    color: var(--bad);
  }
  .healing {
    color: var(--good);
  }
  .effect {
    color: var(--magic);
  }
  .pool {
    color: var(--muted);
  }
  .after {
    gap: 0.25rem;
  }
</style>
