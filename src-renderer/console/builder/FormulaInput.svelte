<!-- A formula, typed or clicked together from dice, the game's names and signs. -->
<script lang="ts">
  import Delete from '@lucide/svelte/icons/delete';
  import Dices from '@lucide/svelte/icons/dices';
  import type { Path } from '@shared/definition/faults';
  import { withPiece, wordsFor } from '@shared/features/workshop/formula-words';
  import Die from '@ui/Die.svelte';
  import Popover from '@ui/Popover.svelte';
  import { getEditing } from './editing';
  import TypedInput from './TypedInput.svelte';

  interface Props {
    label: string;
    path: Path;
    value: string;
    placeholder?: string;
    isInvalid?: boolean;
    /** It is a roll of the tray's kind, in which a name needs its `@`. */
    isNotation?: boolean;
    oninput: (text: string) => void;
  }
  const { label, path, value, placeholder, isInvalid, isNotation = false, oninput }: Props = $props();

  const SIDES = [4, 6, 8, 10, 12, 20, 100];
  const SIGNS = { '+': '+', '-': '−', '*': '×', '/': '÷', '>=': '≥', '<=': '≤', '=': '=', and: 'and', or: 'or' };
  const MOST_WORDS = 24;

  const editing = getEditing();
  const add = (piece: string) => oninput(withPiece(value, piece));
  const groups = () => wordsFor(editing.names(), editing.root(), path, { isNotation });
  const takeBack = () => oninput(value.replace(/\s*(\+\s*)?\S+\s*$/, ''));
</script>

<span class="formula">
  <TypedInput {label} {value} {placeholder} {isInvalid} {oninput} />
  <Popover label="Pieces for {label}" class="pieces">
    {#snippet trigger()}<Dices />{/snippet}
    {#snippet children(close)}
      <div class="row">
        <output class="grow">{value || 'Click the pieces in turn'}</output>
        <button type="button" class="button quiet icon" aria-label="Take the last away" data-repeats onclick={takeBack}>
          <Delete />
        </button>
        <button type="button" class="button primary" onclick={close}>Done</button>
      </div>
      <div class="row wrap" data-repeats>
        {#each SIDES as sides (sides)}
          <button type="button" class="die" onclick={() => add(`d${sides}`)}><Die {sides} size="2.5rem" /></button>
        {/each}
      </div>
      <div class="row wrap signs">
        {#each Object.entries(SIGNS).slice(0, isNotation ? 4 : undefined) as [sign, shown] (sign)}
          <button type="button" class="button small" onclick={() => add(sign)}>{shown}</button>
        {/each}
      </div>
      <div class="words stack scroll">
        {#each groups() as { title, words } (title)}
          <div class="field" role="group" aria-label={title}>
            <span class="eyebrow">{title}</span>
            <div class="row wrap">
              {#each words.slice(0, MOST_WORDS) as { word, label: shown, help }, at (at)}
                <button type="button" class="chip" title={help} onclick={() => add(word)}>
                  {shown}
                </button>
              {/each}
            </div>
          </div>
        {/each}
      </div>
    {/snippet}
  </Popover>
</span>

<style>
  .formula {
    position: relative;
    display: flex;
    min-width: 0;
  }
  span.formula > :global(input[type='text']) {
    padding-right: 1.9rem;
  }
  .formula > :global(.pieces) {
    position: absolute;
    inset: 1px 1px 1px auto;
    display: grid;
    place-items: center;
    width: 1.8rem;
    border-radius: var(--radius);
    color: var(--muted);
    font-size: 0.87rem;
  }
  .formula > :global(.pieces:is(:hover, [aria-expanded='true'])) {
    color: var(--accent);
  }
  output {
    width: 14rem;
    font-size: 1.15rem;
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  .die {
    display: flex;
    border-radius: var(--radius);
  }
  .die:hover {
    background: var(--accent-wash);
  }
  .signs {
    gap: 0.25rem;
  }
  .signs button {
    min-width: 2rem;
  }
  .words {
    gap: 0.5rem;
    max-height: clamp(6rem, var(--bits-floating-available-height) - 10rem, 20rem);
  }
  .words .row {
    gap: 0.25rem;
    padding: 2px;
  }
</style>
