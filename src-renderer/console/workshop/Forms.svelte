<!-- The draft as forms: its outline, and the page that is open. -->
<script lang="ts">
  import { mistakeInWords } from '@shared/definition/faults';
  import Fields from '../builder/Fields.svelte';
  import EntryPage from './EntryPage.svelte';
  import Outline from './Outline.svelte';
  import Overview from './Overview.svelte';
  import PageHead from './PageHead.svelte';
  import PartPage from './PartPage.svelte';
  import { partsOf } from './parts';
  import type { Workbench } from './workbench.svelte';

  interface Props {
    workbench: Workbench;
  }
  const { workbench }: Props = $props();

  const { draft } = $derived(workbench);
  const parts = $derived(partsOf(draft.layout));
  const [key, name] = $derived(workbench.page);
  const part = $derived(parts.find((one) => one.key === key));
  const [slip] = $derived(draft.mistakes);
</script>

{#if draft.written}
  <div class="forms" inert={draft.isBehind}>
    <Outline {workbench} {parts} />
    {#key workbench.opened}
      <div class="scroll" data-rules>
        <div class="stack page">
          {#if !part}
            <PageHead title="Basics" about="What the game is called, and how its fights run." />
            <Fields
              layout={draft.layout}
              path={[]}
              value={draft.written}
              except={['renamed', ...parts.map((one) => one.key)]}
            />
            <Overview {workbench} {parts} />
          {:else if part.hasPages && typeof name === 'string'}
            <EntryPage {workbench} {part} {name} />
          {:else}
            <PartPage {workbench} {part} />
          {/if}
        </div>
      </div>
    {/key}
  </div>
{:else if slip && !draft.isBehind}
  <div class="empty">
    <p>The forms can be drawn once a slip in the text is mended.</p>
    <p class="problem">{mistakeInWords(slip)}</p>
    <button class="button primary" onclick={() => ([workbench.tab, workbench.offset] = ['text', slip.from])}>
      Go to line {slip.line}
    </button>
  </div>
{/if}

<style>
  .forms {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / clamp(9.5rem, 11vw, 13rem) minmax(0, 1fr);
    min-height: 0;
  }
  .page {
    max-width: 60rem;
    padding: 0.9rem 1rem 3rem 1.1rem;
  }
</style>
