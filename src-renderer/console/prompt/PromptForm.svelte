<script lang="ts">
  import type { Prompt } from '@shared/engine/waiting';
  import SeatsInPrompt from '../seats/SeatsInPrompt.svelte';
  import { session } from '../session.svelte';
  import { aiming, isAimField, pickTarget } from './aiming.svelte';
  import { borrowFocus } from './focus';
  import OddsView from './OddsView.svelte';
  import { pressElsewhere, pressInside, switchDice } from './prompt-keys';
  import PromptFields from './PromptFields.svelte';
  import PromptFooter from './PromptFooter.svelte';
  import { Reply } from './reply.svelte';
  import { showing } from './showing.svelte';

  interface Props {
    prompt: Prompt;
  }
  const { prompt }: Props = $props();

  let form = $state<HTMLFormElement>();
  const reply = new Reply(() => prompt);

  const actor = $derived(showing.actor && session.state.characters[showing.actor]?.name);
  const aimField = $derived(reply.page.fields.find(isAimField));
  const target = $derived([aimField?.value].flat()[0]);
  const isAiming = $derived(aimField !== undefined);
  const pick = (digit: string) => aimField && pickTarget(reply, aimField, digit);
  $effect(() => {
    if (!isAiming) return;
    aiming.pick = pick;
    aiming.target = target;
    return () => void (aiming.pick = aiming.target = undefined);
  });
</script>

<svelte:window onkeydown={(event) => pressElsewhere(event, reply)} />

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (the keys come from its fields) -->
<form
  class="panel"
  aria-label="Prompt"
  novalidate
  bind:this={form}
  {@attach borrowFocus}
  onkeydown={(event) => pressInside(event, reply, event.currentTarget)}
  onsubmit={(event) => {
    event.preventDefault();
    void reply.send();
  }}
>
  <h2 class="display">{prompt.title}</h2>
  <SeatsInPrompt prompt={prompt.id} />
  <div class="scroll stack"><PromptFields {reply} title={prompt.title} /></div>
  {#if reply.odds}<div class="odds"><OddsView odds={reply.odds} {actor} /></div>{/if}
  <PromptFooter {reply} onswitchdice={() => form && switchDice(reply, form)} />
</form>

<style>
  form {
    flex: 0 1 auto;
    border-color: var(--accent);
    background: linear-gradient(var(--accent-wash), var(--panel) 5rem);
  }
  h2 {
    flex: none;
    max-height: 2lh;
    overflow: hidden;
    margin: 0.65rem 0.9rem 0.3rem;
    font-size: 1.4rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .stack {
    gap: var(--gap);
    padding: 0.3rem 0.3rem 0.7rem 0.9rem;
    scroll-padding-block: 0.7rem;
    /* Or a scrollbar that appears makes a line wrap, and then has a reason to stay. */
    scrollbar-gutter: stable;
  }
  .odds {
    flex: none;
    padding: 0 0.9rem 0.6rem;
  }
  @media (height < 600px) {
    /* There is no room for both, so the log makes do with what the prompt leaves. */
    form + :global(.under.under) {
      min-height: 0;
    }
    h2 {
      margin-block: 0.4rem 0;
      font-size: 1.15rem;
    }
    .odds {
      padding: 0;
    }
  }
</style>
