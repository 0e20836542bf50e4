<!-- The waiting prompts: one on show, and the others a click away. None of them blocks the console. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { seats } from '../seats/seats.svelte';
  import { session } from '../session.svelte';
  import { focusShownPrompt } from './focus';
  import PromptForm from './PromptForm.svelte';
  import { showing } from './showing.svelte';

  const shown = $derived(showing.prompt);

  $effect(() => {
    const { toEdit } = seats;
    const wanted = untrack(() => session.prompts.find(({ id }) => id === toEdit));
    if (!wanted) return;
    untrack(() => showing.pick(wanted.procedure));
    seats.toEdit = undefined;
    void focusShownPrompt();
  });
</script>

{#if session.prompts.length > 1}
  <div class="row waiting" role="group" aria-label="Waiting">
    <span class="eyebrow">Waiting</span>
    {#each session.prompts.slice(-20) as { id, procedure, title } (id)}
      <button class="chip" aria-pressed={id === shown?.id} onclick={() => showing.pick(procedure)}>
        {title}
      </button>
    {/each}
  </div>
{/if}
{#each shown ? [shown] : [] as prompt (prompt.id)}<PromptForm {prompt} />{/each}

<style>
  .waiting {
    flex: none;
    overflow-x: auto;
  }
</style>
