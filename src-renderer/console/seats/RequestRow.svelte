<script lang="ts">
  import type { ListedRequest, Verdict } from '@shared/contract/seats';
  import Stepper from '@ui/Stepper.svelte';
  import { seats } from './seats.svelte';

  interface Props {
    request: ListedRequest;
    /** The keys are for it. */
    isOldest: boolean;
    /** Those that accept it from where the focus is. Empty if none does. */
    keys: string;
  }
  const { request, isOldest, keys }: Props = $props();

  let by = $state<number>();

  const { key, seat, text, detail, edit } = $derived(request);
  const settle = (verdict: Verdict['verdict']) => seats.settle({ request: key, verdict, by });
</script>

<li>
  <p><strong>{text}</strong> <span class="help">{seat}</span></p>
  {#if detail}<p class="muted detail">{detail}</p>{/if}
  <div class="row wrap">
    <button class={['button small', { primary: isOldest }]} onclick={() => settle('accept')}>
      Accept{#if isOldest}<kbd class={{ idle: !keys }} aria-hidden="true">{keys}</kbd>{/if}
    </button>
    {#if by !== undefined}
      <Stepper label="Change by" value={by} min={-9999} max={9999} onchange={(to) => (by = to)} />
    {:else if edit}
      <button class="button small" onclick={() => (edit === 'prompt' ? settle('edit') : (by = edit.by))}>Edit</button>
    {/if}
    <button class="button small quiet" onclick={() => settle('decline')}>Decline</button>
  </div>
</li>

<style>
  li {
    display: grid;
    gap: 0.2rem;
    padding: 0.4rem 0 0.5rem;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  /* A click moves the focus, and so changes the hint. The buttons must not move under it. */
  kbd {
    width: 4em;
    text-align: center;
    white-space: nowrap;
    pointer-events: none;
  }
  .idle {
    visibility: hidden;
  }
  .detail {
    font-size: 0.9rem;
  }
</style>
