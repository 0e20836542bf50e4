<!-- Any rule, spell or creature, read beside the fight. -->
<script lang="ts">
  import List from '@lucide/svelte/icons/list';
  import X from '@lucide/svelte/icons/x';
  import { topicsOf } from '@shared/mechanics/describing/topics';
  import { session } from '../session.svelte';
  import { looking } from './looking.svelte';
  import TopicList from './TopicList.svelte';
  import TopicPage from './TopicPage.svelte';

  const topics = $derived(topicsOf(session, session.library));
  const topic = $derived(topics.find(({ kind, name }) => kind === looking.topic?.kind && name === looking.topic.name));

  function closeOnEscape(event: KeyboardEvent) {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    looking.isOpen = false;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (the key comes from its controls) -->
<section class="panel" aria-label="Look up" onkeydown={closeOnEscape}>
  <header>
    <h2 class="eyebrow">Look up</h2>
    {#if topic}<button class="button quiet small" onclick={() => looking.at(null)}><List />All</button>{/if}
    <button class="button quiet icon small" aria-label="Close" title="Close" onclick={() => (looking.isOpen = false)}>
      <X />
    </button>
  </header>
  {#key looking.topic}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (so that the keyboard can scroll it) -->
    <div class="scroll stack" tabindex="0">
      {#if topic}<TopicPage {topic} />{:else}<TopicList {topics} />{/if}
    </div>
  {/key}
</section>

<style>
  section {
    flex: 1;
    border-color: var(--line-strong);
  }
  .stack {
    gap: 0.6rem;
    padding: 0 0.8rem 0.8rem;
  }
</style>
