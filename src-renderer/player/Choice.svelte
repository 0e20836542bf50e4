<!-- What a player has to choose from, for the whole table to weigh. -->
<script lang="ts">
  import type { PublicChoice } from '@shared/features/views/view';
  import Die from '@ui/Die.svelte';

  interface Props {
    choice: PublicChoice;
  }
  const { choice }: Props = $props();
</script>

<div class="choice" role="group" aria-label="Choice">
  <p class="caption">{choice.who} chooses</p>
  {#each choice.questions as { text, options, dice }, at (at)}
    {#if text}<p class="display question">{text}</p>{/if}
    {#if dice.length > 0}
      <p class="dice">
        {#each dice as die, place (place)}<Die {...die} size="1em" />{/each}
      </p>
    {/if}
    <div class="options">
      {#each options as { label, hint, cost }, place (place)}
        <p class="option">
          {#if cost}<span class="cost">{cost}</span>{/if}
          <span>
            <b>{label}</b>
            {#if hint}<span class="hint">{hint}</span>{/if}
          </span>
        </p>
      {/each}
    </div>
  {/each}
</div>

<style>
  .choice {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3em;
    width: 100%;
    padding-top: 0.5em;
    border-top: 0.05em solid var(--edge);
  }
  .choice.choice .caption {
    color: var(--accent);
  }
  .question {
    font-size: 1.1em;
  }
  .dice {
    --raised: oklch(0.34 0.025 var(--hue));
    --line-strong: var(--dim);
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.12em;
    font-size: 2.6em;
  }
  .options {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(11.5em, 1fr));
    gap: 0.25em;
    text-align: start;
  }
  .option {
    display: flex;
    align-items: center;
    gap: 0.5em;
    padding: 0.25em 0.6em;
    border: 0.05em solid var(--edge);
    border-radius: 0.5em;
    background: var(--glass);
  }
  .cost {
    flex: none;
    min-width: 1.5em;
    padding: 0.15em 0.3em;
    border-radius: 1em;
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 700;
    text-align: center;
  }
  .hint {
    display: block;
    color: var(--dim);
    font-size: var(--fine);
  }
</style>
