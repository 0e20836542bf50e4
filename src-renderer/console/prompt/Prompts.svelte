<!-- The waiting prompts: one on show, and the others a click away. None of them blocks the console. -->
<script lang="ts">
  import { session } from '../session.svelte';
  import PromptForm from './PromptForm.svelte';

  let picked = $state<{ procedure: string; newest?: string }>();

  const newest = $derived(session.prompts.at(-1));
  // A pick holds until a newer prompt comes.
  const shown = $derived(
    (picked?.newest === newest?.procedure &&
      session.prompts.find(({ procedure }) => procedure === picked?.procedure)) ||
      newest,
  );
</script>

{#if session.prompts.length > 1}
  <div class="row waiting" role="group" aria-label="Waiting">
    <span class="eyebrow">Waiting</span>
    {#each session.prompts.slice(-20) as { id, procedure, title } (id)}
      <button
        class="chip"
        aria-pressed={id === shown?.id}
        onclick={() => (picked = { procedure, newest: newest?.procedure })}
      >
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
