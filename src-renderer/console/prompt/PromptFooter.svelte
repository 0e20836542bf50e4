<!-- What stands in a prompt's way, and its buttons. They stay in sight however long the prompt is. -->
<script lang="ts">
  import Hand from '@lucide/svelte/icons/hand';
  import { workspace } from '../../workspace/workspace';
  import type { Reply } from './reply.svelte';

  interface Props {
    reply: Reply;
    onswitchdice: () => void;
  }
  const { reply, onswitchdice }: Props = $props();
</script>

{#if reply.obstacle}
  <div class="row obstacle">
    <p class="problem grow" role="alert">{reply.obstacle.reason}</p>
    {#if reply.obstacle.overridable}
      <button type="button" class="button small" onclick={() => reply.send(true)}>Do it anyway</button>
    {/if}
  </div>
{/if}
<div class="row wrap buttons">
  <button type="submit" class="button primary">
    <span class="clip">{reply.submitLabel}</span><kbd aria-hidden="true">Enter</kbd>
  </button>
  {#if reply.rolls.length > 0}
    <button type="button" class="button" aria-pressed={reply.hasRealDice} onclick={onswitchdice}>
      <Hand />Type real dice<kbd class="if-room" aria-hidden="true">T</kbd>
    </button>
  {/if}
  {#if reply.offersTotals}
    <label class="row" title="What you type has the bonus in it already">
      <input type="checkbox" checked={workspace.typesTotals.value} onchange={() => reply.switchTotals()} />Totals
    </label>
  {/if}
  {#if Object.keys(reply.faces).length > 1}<span class="help if-room blanks">Blanks are rolled</span>{/if}
  <button type="button" class="button quiet" onclick={() => reply.cancel()}>
    Cancel<kbd class="if-room" aria-hidden="true">Esc</kbd>
  </button>
</div>

<style>
  .obstacle {
    flex: none;
    padding: 0.35rem 0.9rem;
    background: color-mix(in srgb, var(--bad) 10%, var(--panel));
  }
  p {
    max-height: 4lh;
    overflow-y: auto;
  }
  .buttons {
    flex: none;
    padding: 0.55rem 0.9rem;
    border-top: 1px solid var(--line);
  }
  .primary {
    max-width: 100%;
  }
  .blanks,
  .quiet {
    margin-left: auto;
  }
  /* There Escape only leaves the field. */
  :global(form:has([data-faces]:focus:not(:placeholder-shown))) .quiet kbd {
    visibility: hidden;
  }
  @media (height < 600px) {
    .buttons {
      padding-block: 0.35rem;
      font-size: 0.9rem;
    }
  }
</style>
