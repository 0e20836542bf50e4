<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { withCount } from '@shared/base/words';
  import { isSave } from '@shared/mechanics/trait-tests';
  import { nameForGm } from '@shared/model/disguises';
  import type { Effect } from '@shared/model/effect';
  import { timeLeft } from '@shared/table/endings';
  import { isSuppressed } from '@shared/table/modifiers';
  import EffectDialog from '../dialogs/EffectDialog.svelte';
  import { session } from '../session.svelte';
  import { navigation } from '../navigation.svelte';
  import { explain } from './effect-rules';
  import EffectSource from './EffectSource.svelte';

  interface Props {
    effect: Effect;
  }
  const { effect }: Props = $props();

  const suppressed = $derived(isSuppressed(session.live.state, effect));
  const details = $derived(
    [
      timeLeft(session.live.state, effect).words,
      effect.triggers?.some(isSave) && 'save ends',
      suppressed && 'suppressed',
    ]
      .filter(Boolean)
      .join(', '),
  );
</script>

<button
  class="row"
  onpointerenter={(event) => explain(event, effect)}
  onclick={() => navigation.open(EffectDialog, { effect })}
>
  {#if session.live.state.secretEffects[effect.id]}<EyeOff aria-label="Secret" />{/if}
  <span class={['clip', { suppressed }]}>{withCount(nameForGm(effect), effect.count)}</span>
  <EffectSource {effect} />
  {#if details}<span class="muted">· {details}</span>{/if}
</button>

<style>
  button {
    gap: 0.25rem;
    max-width: 100%;
    padding: 0 0.45rem;
    border-radius: 1rem;
    background: color-mix(in srgb, var(--magic) 18%, var(--panel));
    font-size: 0.85rem;
    white-space: nowrap;
  }
  .suppressed {
    text-decoration: line-through;
  }
</style>
