<!-- A list of plain words or numbers, as chips. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Json } from '@shared/base/schemas';
  import type { Layout } from '@shared/definition/layout';
  import Choice from '@ui/Choice.svelte';
  import NamePicker from './NamePicker.svelte';
  import { labelOfName, labelOfOption } from './wording';

  interface Props {
    label: string;
    item: Layout;
    items: Json[];
    onchange: (items: Json[]) => void;
  }
  const { label, item, items, onchange }: Props = $props();

  const add = (word: Json) => word !== '' && !items.includes(word) && onchange([...items, word]);

  function commit({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const word = input.value.trim();
    input.value = '';
    add(item.kind === 'number' && /^-?\d+$/.test(word) ? Number(word) : word);
  }

  function press(event: KeyboardEvent & { currentTarget: HTMLInputElement }) {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    commit(event);
  }
</script>

<span class="row wrap list">
  {#each items as word, at (at)}
    {const text = $derived(labelOfName(item.refers, `${word as string}`))}
    <span class="chip">
      <span class="clip">{text}</span>
      <button type="button" aria-label="Remove {text}" onclick={() => onchange(items.toSpliced(at, 1))}><X /></button>
    </span>
  {/each}
  {#if item.refers}
    <NamePicker label="Add to {label}" kind={item.refers} value="" none="Add" onchange={add} />
  {:else if item.kind === 'choice'}
    {const options = $derived(item.options.map((one) => ({ value: `${one}`, label: labelOfOption(item, `${one}`) })))}
    {#key items}
      <Choice label="Add to {label}" options={[{ value: '', label: 'Add' }, ...options]} value="" onchange={add} />
    {/key}
  {:else}
    <input type="text" aria-label="Add to {label}" placeholder="Add one" onchange={commit} onkeydown={press} />
  {/if}
</span>

<style>
  .list {
    gap: 0.3rem;
  }
  .chip {
    gap: 0.1rem;
    padding-right: 0.2rem;
    cursor: default;
  }
  .chip button {
    display: grid;
    place-items: center;
    width: 1.4rem;
    height: 1.4rem;
    border-radius: 50%;
    color: var(--muted);
    font-size: 0.8rem;
  }
  .chip button:hover {
    color: var(--bad);
  }
  span.list > :global(:is(input[type='text'], select)) {
    width: 6rem;
  }
</style>
