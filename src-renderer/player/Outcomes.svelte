<!-- One line for each target, ending in what it came to. -->
<script lang="ts">
  import type { Outcome } from '@shared/features/views/view';
  import { foldedAlike } from './names';

  interface Props {
    outcomes: Outcome[];
  }
  const { outcomes }: Props = $props();

  /** Beyond this, namesakes who fared alike share a line, whatever they rolled. */
  const MOST_UNFOLDED = 8;

  const lines = $derived(
    outcomes.length > MOST_UNFOLDED ? foldedAlike(outcomes.map((one) => ({ ...one, roll: null }))) : outcomes,
  );
</script>

<div class="outcomes" role="table" aria-label="Outcomes">
  {#each lines as { name, roll, parts }, at (at)}
    <div class="outcome" role="row">
      <span role="rowheader">
        <span class="display">{name}</span>
        {#if roll !== null}<small>{roll}</small>{/if}
      </span>
      <span class="parts" role="cell">
        {#each parts as { text, tone }, part (part)}{part > 0 ? ', ' : ''}<span class={tone}>{text}</span>{/each}
      </span>
    </div>
  {/each}
</div>

<style>
  .outcomes {
    display: grid;
    gap: 0.18em;
    width: 100%;
    max-width: 34em;
    font-size: max(var(--least), var(--outcome, 1em));
    text-align: start;
  }
  .outcome {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.7em;
    padding: 0.22em 0.6em;
    border-radius: 0.45em;
    background: var(--glass);
  }
  small {
    padding: 0 0.35em;
    border: 0.07em solid var(--line-strong);
    border-radius: 0.35em;
    color: var(--dim);
    font-size: var(--fine);
    white-space: nowrap;
  }
  .parts {
    flex: 1 1 auto;
    color: var(--dim);
    text-align: end;
  }
  .damage,
  .healing,
  .effect,
  .fall {
    font-weight: 700;
  }
  .damage {
    color: var(--text);
    white-space: nowrap;
  }
  .healing {
    color: var(--good);
  }
  .effect {
    color: var(--accent);
  }
  .fall {
    color: var(--bad);
  }
</style>
