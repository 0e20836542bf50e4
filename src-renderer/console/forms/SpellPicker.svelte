<script lang="ts">
  import type { LibraryEntry } from '@shared/library/library';
  import type { Id } from '@shared/schemas';
  import Chips from '@ui/Chips.svelte';
  import { call } from '../bridge';
  import { notices } from '../notices.svelte';
  import { session } from '../session.svelte';

  interface Props {
    chosen: Id[];
    onchange: (chosen: Id[]) => void;
  }
  const { chosen, onchange }: Props = $props();

  const MOST_OFFERED = 30;

  let text = $state('');
  let found = $state.raw<LibraryEntry[]>([]);
  let known = $state.raw<LibraryEntry[]>([]);

  $effect(
    () =>
      void notices
        .reporting(call('library', { kind: 'spell', text, limit: MOST_OFFERED }))
        .then((entries) => (found = entries ?? [])),
  );
  $effect(
    () => void notices.reporting(call('library', { ids: [...chosen] })).then((entries) => (known = entries ?? [])),
  );

  const options = $derived(
    [...known.filter(({ id }) => !found.some((other) => other.id === id)), ...found].map(({ id, name, data }) => ({
      value: id,
      label: name,
      hint: session.system.spellSummary(data),
    })),
  );
</script>

<div class="field">
  <span class="label">Spells known: {chosen.length}</span>
  {#if text || found.length === MOST_OFFERED}<input
      type="search"
      aria-label="Find a spell"
      placeholder="Find a spell"
      bind:value={text}
    />{/if}
  <Chips label="Spells known" {options} {chosen} {onchange} />
</div>
