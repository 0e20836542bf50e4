<script lang="ts">
  import { edited, ladderOf, type PoolEdits, type Source } from '@shared/games/arylon/dice-pool';
  import { DICE, diceOf, sizeInWords } from '@shared/games/arylon/ratings';
  import Die from '@ui/Die.svelte';
  import type { PanelProps } from '../registry';
  import RatingTile from './RatingTile.svelte';

  const { value, data, onchange }: PanelProps = $props();

  let isOpened = $state(false);

  const edits = $derived(value as PoolEdits);
  const { sources, isFolded } = $derived(data as { sources: Source[]; isFolded: boolean });
  const all = $derived(edited(sources, edits));
  const offers = $derived([
    ...all.filter(({ isIn }) => !isIn).map((source) => ({ ...source, add: () => resize(source, source.size) })),
    ...DICE.map((size) => ({
      name: 'Another',
      size,
      add: () => onchange({ ...edits, extra: [...edits.extra, size] }),
    })),
  ]);
  const isEdited = $derived(edits.extra.length + Object.keys(edits.sizes).length > 0);

  function resize(source: Source, size: number) {
    const at = all.indexOf(source) - sources.length;
    if (at < 0) onchange({ ...edits, sizes: { ...edits.sizes, [source.key]: size } });
    else onchange({ ...edits, extra: size > 0 ? edits.extra.with(at, size) : edits.extra.toSpliced(at, 1) });
  }

  function add(select: HTMLSelectElement) {
    offers[Number(select.value)]?.add();
    select.value = 'none';
  }
</script>

{#if isFolded && !isOpened}
  <div class="row wrap pool folded">
    {#each all.filter(({ isIn }) => isIn) as { key, name, size } (key)}
      {#each diceOf(size) as sides, at (at)}<span class="row" title={name}><Die {sides} size="1.75rem" /></span>{/each}
    {/each}
    <button type="button" class="button quiet small" onclick={() => (isOpened = true)}>Change</button>
  </div>
{:else}
  <div class="row wrap pool">
    {#each all.filter(({ isIn }) => isIn) as source (source.key)}
      <RatingTile
        name={source.name}
        size={source.size}
        ladder={ladderOf(source)}
        onchange={(size) => resize(source, size)}
      />
    {/each}
    <div class="more">
      <select aria-label="Add a die" onchange={(event) => add(event.currentTarget)}>
        <option value="none" hidden selected>Add a die</option>
        {#each offers as { name, size }, at (at)}<option value={at}>{name} {sizeInWords(size)}</option>{/each}
      </select>
      {#if isEdited}
        <button type="button" class="button quiet small" onclick={() => onchange(null)}>As built</button>
      {/if}
    </div>
  </div>
{/if}

<style>
  .pool {
    gap: 0.35rem;
  }
  .folded {
    margin-block: -0.2rem;
  }
  .more {
    display: grid;
    width: 6.6rem;
    font-size: 0.87rem;
  }
</style>
