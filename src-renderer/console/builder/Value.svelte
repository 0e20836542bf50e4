<!-- One thing in a list or under a name, whatever its kind, between the controls that name and move it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Json } from '@shared/base/schemas';
  import type { Path } from '@shared/definition/faults';
  import { fitting, type Layout } from '@shared/definition/layout';
  import Block from './Block.svelte';
  import Control from './Control.svelte';
  import { faultsAt, getEditing, placeOf } from './editing';
  import Faults from './Faults.svelte';
  import Fields from './Fields.svelte';
  import { isBlock } from './shown-keys';

  interface Props {
    layout: Layout;
    path: Path;
    value: Json | undefined;
    label: string;
    head?: Snippet;
    tail: Snippet;
  }
  const { layout: outer, path, value, label, head, tail }: Props = $props();

  const editing = getEditing();
  const layout = $derived(fitting(outer, value));
</script>

<div class={layout.kind === 'fields' ? 'rule-card' : 'pair'} role="group" aria-label={label} data-place={placeOf(path)}>
  {#if layout.kind === 'fields'}
    <Fields {layout} {path} {value} {head} {tail} />
  {:else}
    {@render head?.()}
    <div class="grow">
      {#if isBlock(layout, value)}
        <Block {layout} {path} {value} title={label} />
      {:else}
        <Control layout={{ ...layout, isNeeded: true }} {path} {value} {label} />
        <Faults faults={faultsAt(editing.faults(), path, true)} />
      {/if}
    </div>
    {@render tail()}
  {/if}
</div>

<style>
  .pair {
    display: flex;
    align-items: start;
    gap: 0.45rem;
  }
</style>
