<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import X from '@lucide/svelte/icons/x';
  import { withCount } from '@shared/base/words';
  import { nameForGm } from '@shared/model/disguises';
  import type { Effect } from '@shared/model/effect';
  import { commandFor } from '@shared/table/effects';
  import { timeLeft } from '@shared/table/endings';
  import { isSuppressed } from '@shared/table/modifiers';
  import Ring from '@ui/Ring.svelte';
  import EffectDialog from '../dialogs/EffectDialog.svelte';
  import { navigation } from '../navigation.svelte';
  import { session } from '../session.svelte';
  import { explain, rulesInBrief } from './effect-rules';
  import EffectSource from './EffectSource.svelte';

  interface Props {
    effect: Effect;
    /** On its bearer's card it shows its reminder in place of the bearer. */
    isDetailed?: boolean;
  }
  const { effect, isDetailed = false }: Props = $props();

  const left = $derived(timeLeft(session.live.state, effect));
  const on = $derived(effect.bearer === null ? effect.place : session.live.state.characters[effect.bearer]?.name);
  const status = $derived(
    isSuppressed(session.live.state, effect) ? 'Suppressed' : effect.frozenAt !== null && 'Frozen',
  );
  const buttons = $derived([
    ...effect.buttons.map(({ label, command }) => ({ label, command: commandFor(effect, command) })),
    ...(effect.singleUse ? [{ label: 'Used', command: { type: 'useEffect', id: effect.id } }] : []),
  ]);
</script>

<div class={['row effect', { wrap: !isDetailed && buttons.length > 0 }]}>
  <button
    class="row grow main"
    onpointerenter={(event) => explain(event, effect)}
    onclick={() => navigation.open(EffectDialog, { effect })}
  >
    <Ring share={left.share} size="1.15rem" />
    {#if session.live.state.secretEffects[effect.id]}<EyeOff aria-label="Secret" />{/if}
    <span class={['row grow what', { wrap: !isDetailed }]}>
      <strong class={isDetailed ? 'clip' : 'name'}>{withCount(nameForGm(effect), effect.count)}</strong>
      <EffectSource {effect} />
      <span class="row rest">
        <span class="muted clip grow">{isDetailed ? rulesInBrief(effect) : on}</span>
        {#if status}<span class="badge">{status}</span>{/if}
        <span class="left">{left.words}</span>
      </span>
    </span>
  </button>
  {#if isDetailed}
    {@render offers()}
    {@render remove()}
  {:else}
    {@render remove()}
    {#if buttons.length > 0}<div class="row wrap below">{@render offers()}</div>{/if}
  {/if}
</div>

{#snippet offers()}
  {#each buttons as { label, command }, at (at)}<button class="button small" onclick={() => session.act(command)}>
      {label}
    </button>{/each}
{/snippet}

{#snippet remove()}
  <button
    class="button quiet icon small"
    aria-label="End {effect.name}"
    title="End it"
    onclick={() => session.act({ type: 'endEffect', id: effect.id })}
  >
    <X />
  </button>
{/snippet}

<style>
  .effect {
    gap: 0 0.3rem;
  }
  .what {
    row-gap: 0;
    line-height: 1.2;
  }
  .name {
    max-height: 2lh;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
  /* Where the name leaves no room beside it, this goes below. */
  .rest {
    flex: 1 1 9em;
    min-width: 0;
  }
  .main {
    padding-block: 0.15rem;
  }
  .main:hover strong {
    color: var(--accent);
  }
  .left {
    white-space: nowrap;
  }
  .below {
    width: 100%;
    padding: 0 0 0.25rem 1.55rem;
  }
</style>
