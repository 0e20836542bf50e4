<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { tick } from 'svelte';
  import type { Refused } from '@shared/base/refusal';
  import { folded, shortened } from '@shared/base/words';
  import { interpret } from '@shared/features/command-line/interpret';
  import { closeOverlays } from '@ui/overlays';
  import { remember } from '../../workspace/kept.svelte';
  import { workspace } from '../../workspace/workspace';
  import { keysInWords } from '../action';
  import { chordOf } from '../chords';
  import { forecasting } from '../forecast/forecasting.svelte';
  import { notices } from '../notices.svelte';
  import { carryOut, context, suggestionsFor, type Suggestion } from './command-line';

  /** More than its two lines can show. */
  const LONGEST_PREVIEW = 500;

  const id = $props.id();
  let input = $state<HTMLInputElement>();
  let text = $state('');
  let hasFocus = $state(false);
  let refused = $state<Refused | null>(null);
  let highlighted = $state(-1);
  /** How far back in the history the line is from. */
  let recalled = $state(-1);
  /** The line that has been sent, while it still stands in the bar. */
  let unanswered: string | null = null;

  const reading = $derived(text.trim() ? interpret(text, context()) : null);
  const suggestions = $derived(hasFocus && recalled < 0 && !refused ? suggestionsFor(text) : []);
  /** An action's whole name stands for it, and so does the start of one in a line that is no command. */
  const named = $derived.by(() => {
    const exact = suggestions.find((suggestion) => 'run' in suggestion && folded(suggestion.label) === folded(text));
    const [first] = suggestions;
    if (reading?.ok) return text.trim().includes(' ') ? exact : undefined;
    return exact ?? (first && 'run' in first ? first : undefined);
  });
  const chosen = $derived(suggestions[highlighted] ?? named);

  const mayBeForecast = $derived(/^\s*fo/i.test(text));
  $effect(() => {
    if (mayBeForecast) forecasting.warmUp();
  });

  async function focus(event: Event) {
    event.preventDefault();
    closeOverlays();
    await tick();
    input?.select();
  }

  function setText(line: string) {
    [text, refused, highlighted, recalled, unanswered] = [line, null, -1, -1, null];
  }

  function take(suggestion: Suggestion) {
    setText('text' in suggestion ? suggestion.text : '');
    if ('run' in suggestion) suggestion.run();
  }

  // One at a time, so that each line is read against the game that the one before it left.
  let queue = Promise.resolve();
  function submit(anyway = false) {
    const line = text;
    // A second Enter that comes before the bar is emptied is not a second command.
    if (line === unanswered) return;
    unanswered = line;
    queue = queue.then(async () => {
      const read = interpret(line, context());
      const result = read.ok ? await carryOut(read.value.intent, anyway) : read;
      unanswered = null;
      if (!result.ok) {
        notices.dismiss();
        refused = result;
        return;
      }
      remember(workspace.commandHistory, line);
      if (text === line) setText('');
    });
  }

  function step(by: number) {
    if (suggestions.length > 0) {
      highlighted = (Math.max(highlighted, by > 0 ? -1 : 0) + by + suggestions.length) % suggestions.length;
      return;
    }
    const history = workspace.commandHistory.value;
    const at = Math.min(Math.max(recalled - by, -1), history.length - 1);
    if (at === recalled) return;
    setText(history[at] ?? '');
    recalled = at;
  }

  function press(event: KeyboardEvent) {
    const completion = suggestions[highlighted] ?? suggestions.find((suggestion) => 'text' in suggestion);
    if (event.key === 'Enter' && chosen) take(chosen);
    else if (event.key === 'Enter' && text.trim()) submit();
    else if (event.key === 'Tab' && !event.shiftKey && completion) take(completion);
    else if (event.key === 'ArrowDown' || event.key === 'ArrowUp') step(event.key === 'ArrowDown' ? 1 : -1);
    else if (event.key === 'Escape') input?.blur();
    else return;
    event.preventDefault();
  }
</script>

<svelte:window onkeydowncapture={(event) => chordOf(event) === '$mod+K' && focus(event)} />

<footer>
  <div class={['bar row', { refused }]}>
    <ChevronRight />
    <input
      bind:this={input}
      value={text}
      role="combobox"
      aria-label="Command"
      aria-autocomplete="list"
      aria-expanded={suggestions.length > 0}
      aria-controls={id}
      aria-activedescendant={chosen && `${id}-${suggestions.indexOf(chosen)}`}
      aria-describedby="{id}-preview"
      placeholder="Type a command: damage 2d6 Orc, roll d20+5, wait 10 minutes…"
      autocomplete="off"
      oninput={(event) => setText(event.currentTarget.value)}
      onkeydown={press}
      onfocus={() => (hasFocus = true)}
      onblur={() => (hasFocus = false)}
    />
    <span id="{id}-preview" class="preview row">
      {#if refused}
        <span class="problem" role="alert">{shortened(refused.reason, LONGEST_PREVIEW)}</span>
        {#if refused.overridable}<button class="button small" onclick={() => submit(true)}>Do it anyway</button>{/if}
      {:else if chosen && 'run' in chosen}
        <kbd>Enter</kbd><span>{chosen.label}</span>
      {:else if reading?.ok}
        <kbd>Enter</kbd><span>{shortened(reading.value.preview, LONGEST_PREVIEW)}</span>
      {:else if reading}
        <span class="muted">{shortened(reading.reason, LONGEST_PREVIEW)}</span>
      {:else}
        <kbd class="muted">{keysInWords('$mod+K')}</kbd>
      {/if}
    </span>
  </div>

  <div {id} class="floating" role="listbox" aria-label="Suggestions" hidden={suggestions.length === 0}>
    {#each suggestions as suggestion, at (at)}
      <button
        id="{id}-{at}"
        class="menu-item"
        role="option"
        tabindex="-1"
        aria-selected={suggestion === chosen}
        onmousedown={(event) => event.preventDefault()}
        onclick={() => take(suggestion)}
      >
        <strong class="clip">{suggestion.label}</strong><span class="muted clip grow">{suggestion.hint}</span>
      </button>
    {/each}
  </div>
</footer>

<style>
  footer {
    position: relative;
    padding: var(--gap) 0;
  }
  .bar {
    height: 2.6rem;
    padding: 0 0.7rem;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--sunken);
    color: var(--accent);
  }
  .bar:focus-within {
    border-color: var(--accent);
  }
  .bar.refused {
    border-color: var(--bad);
  }
  .bar input[role] {
    flex: 1;
    padding: 0;
    border: 0;
    outline: none;
    color: var(--text);
    font-size: 1.07rem;
  }
  .preview {
    max-width: 58%;
    line-height: 1.15;
  }
  .preview > span {
    max-height: 2.3em;
    overflow: hidden;
  }
  .floating {
    position: absolute;
    bottom: 100%;
    width: min(38rem, 100%);
  }
  .menu-item {
    width: 100%;
  }
</style>
