<!-- The main parts of a game in the order that they build on each other, with what each has so far. -->
<script lang="ts">
  import { asFields } from '@shared/definition/written';
  import type { Part } from './parts';
  import type { Workbench } from './workbench.svelte';

  interface Props {
    workbench: Workbench;
    parts: Part[];
  }
  const { workbench, parts }: Props = $props();

  const QUESTIONS: Partial<Record<string, string>> = {
    stats: 'What is someone good at?',
    pools: 'What runs out, or builds up?',
    checks: 'How are the dice read?',
    conditions: 'What can befall someone?',
    tables: 'What is left to chance?',
    actions: 'What can a character do?',
  };
  const MOST_NAMED = 12;

  const { draft } = $derived(workbench);
  const namesIn = (key: string) => Object.keys(asFields(draft.lastWritten[key])).slice(0, MOST_NAMED).join(', ');
  const lacking = $derived(draft.base.name ? `as in ${draft.base.name}` : 'none yet');
</script>

<div class="overview">
  {#each parts.filter(({ key }) => key in QUESTIONS) as part (part.key)}
    <button class={{ bare: !namesIn(part.key) }} onclick={() => workbench.open([part.key])}>
      <part.icon />
      <strong class="display">{QUESTIONS[part.key]}</strong>
      <span class="muted clip">{part.title}: {namesIn(part.key) || lacking}</span>
    </button>
  {/each}
</div>

<style>
  .overview {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(17rem, 45%), 1fr));
    gap: 0.45rem;
  }
  button {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    column-gap: 0.7rem;
    padding: 0.6rem 0.8rem;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: color-mix(in srgb, var(--raised) 55%, transparent);
  }
  .bare {
    border-style: dashed;
    border-color: var(--line-strong);
    background: none;
  }
  button:hover {
    border-color: var(--accent);
  }
  button > :global(svg) {
    grid-row: span 2;
    color: var(--accent);
    font-size: 1.3rem;
  }
</style>
