<!-- The pages, and beside them whatever else a link has opened. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { topicsOf } from '@shared/mechanics/describing/topics';
  import LibraryPage from '../library/LibraryPage.svelte';
  import TopicPage from '../look/TopicPage.svelte';
  import { session } from '../session.svelte';
  import { notebook } from './notebook.svelte';

  let pages = $state<LibraryPage>();

  const topic = $derived.by(() => {
    const { kind, name, entry } = notebook.aside ?? {};
    return topicsOf(session, entry ? [entry] : []).find((one) => one.kind === kind && one.name === name);
  });

  $effect(() => {
    if (!notebook.wanted) return;
    pages?.open(notebook.wanted);
    notebook.wanted = null;
  });
</script>

<div class={['notebook', { beside: topic }]}>
  <LibraryPage bind:this={pages} kind="page" />
  {#if topic}
    <section class="panel" aria-label="Linked">
      <header>
        <h2 class="eyebrow">Linked</h2>
        <button class="button quiet icon small" aria-label="Close" onclick={() => (notebook.aside = null)}>
          <X />
        </button>
      </header>
      {#key notebook.aside}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (so that the keyboard can scroll it) -->
        <div class="scroll stack" tabindex="0"><TopicPage {topic} /></div>
      {/key}
    </section>
  {/if}
</div>

<style>
  .notebook {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--gap);
  }
  .beside {
    grid-template-columns: minmax(0, 1fr) clamp(18rem, 30vw, 32rem);
  }
  .stack {
    gap: 0.6rem;
    padding: 0 0.8rem 0.8rem;
  }
</style>
