<!-- A list of rules, such as modifiers. -->
<script lang="ts">
  import type { Json } from '@shared/base/schemas';
  import { capitalized } from '@shared/base/words';
  import type { Path } from '@shared/definition/faults';
  import type { LayoutOf } from '@shared/definition/layout';
  import { blankOf } from '@shared/features/workshop/blanks';
  import Menu from '@ui/Menu.svelte';
  import AddButton from './AddButton.svelte';
  import { focusPlace, getEditing } from './editing';
  import { listMenu } from './list-menu';
  import Paged from './Paged.svelte';
  import Value from './Value.svelte';
  import { nounOf, withArticle } from './wording';

  interface Props {
    layout: LayoutOf<'list'>;
    path: Path;
    items: Json[];
    /** They are added somewhere else. */
    isClosed?: boolean;
  }
  const { layout, path, items, isClosed = false }: Props = $props();

  const editing = getEditing();
  const noun = $derived(nounOf(layout.key));

  function add() {
    const place = [...path, items.length];
    editing.edit([{ does: 'insert', path: place, value: blankOf(layout.item, editing.names()) }]);
    void focusPlace(place);
  }
</script>

<Paged {items}>
  {#snippet row(value, at)}
    <Value layout={layout.item} path={[...path, at]} {value} label="{capitalized(noun)} {at + 1}">
      {#snippet tail()}
        <Menu small label="Move or remove this {noun}" items={() => listMenu(editing, [...path, at], items.length)} />
      {/snippet}
    </Value>
  {/snippet}
</Paged>
{#if !isClosed}<AddButton label="Add {withArticle(noun)}" onclick={add} />{/if}
