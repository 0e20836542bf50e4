<!-- A page with what goes around it: its roll if it is a table, and the pages that link to it. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { attempt } from '@shared/base/refusal';
  import { plural } from '@shared/base/words';
  import type { LibraryEntry } from '@shared/kernel/library';
  import { severalTablesIn } from '@shared/library/headed-tables';
  import { isRandomTable } from '@shared/library/page';
  import { randomTableIn } from '@shared/library/random-table';
  import { findEntries } from '../library/find-entries';
  import { session } from '../session.svelte';
  import { pagesLinkingTo } from './links';
  import { notebook } from './notebook.svelte';
  import PageText from './PageText.svelte';

  interface Props {
    id: string;
  }
  const { id }: Props = $props();

  let page = $state.raw<LibraryEntry>();
  let linking = $state.raw<LibraryEntry[]>([]);
  let results = $state<Record<number, string>>({});

  const tables = $derived.by(() => {
    if (!page || !isRandomTable(page)) return [];
    const several = severalTablesIn(page.description);
    const parts = several.length > 0 ? several : [{ name: '', text: page.description }];
    return parts.map(({ name, text }) => ({ heading: name, table: attempt(() => randomTableIn(text)) }));
  });

  async function read() {
    [page] = await findEntries({ ids: [id] });
    linking = page ? await pagesLinkingTo(page) : [];
  }

  $effect(() => {
    void session.libraryVersion;
    void read();
  });

  async function roll(name: string, heading: string, at: number) {
    const isRolled = (await session.act({ type: 'rollOnPage', table: name, heading })) && session.prompts.length === 0;
    const told = heading ? `${name}#${heading}: ` : `${name}: `;
    results[at] = isRolled ? (session.log.at(-1)?.text.slice(told.length) ?? '') : '';
  }
</script>

{#if page}
  {const { name } = $derived(page)}
  {#each tables as { heading, table }, at (at)}
    {#if table.ok}
      <div class="row wrap table">
        <button class="button primary" data-repeats onclick={() => roll(name, heading, at)}>
          <Dices />Roll {table.value.dice}{heading && ` on ${heading}`}
        </button>
        <p class={['grow', results[at] ? 'display' : 'help']} role="status">
          {results[at] || `${plural(table.value.rows.length, 'row')}. The result goes into the log, in secret.`}
        </p>
      </div>
    {:else}
      <p class="problem">{heading || 'This'} cannot be rolled on yet. {table.reason}</p>
    {/if}
  {/each}
  {#if page.description.trim()}<PageText {page} />{:else}<p class="muted">
      This page is blank. Click Edit to write on it.
    </p>{/if}
  {#if linking.length > 0}
    <div class="row wrap linking" role="group" aria-label="Linked from">
      <span class="eyebrow">Linked from</span>
      {#each linking as other (other.id)}
        <button class="chip" onclick={() => notebook.follow(other.name)}><span class="clip">{other.name}</span></button>
      {/each}
    </div>
  {/if}
{/if}

<style>
  .table {
    gap: 0.4rem 0.9rem;
  }
  .display {
    font-size: 1.15rem;
  }
  .linking {
    padding-top: 0.7rem;
    border-top: 1px solid var(--line);
  }
</style>
