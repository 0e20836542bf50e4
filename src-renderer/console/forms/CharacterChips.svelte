<script lang="ts">
  import { charactersAsOptions } from '@shared/casting/targets';
  import type { Id } from '@shared/schemas';
  import { stillHere } from '@shared/table/characters';
  import { slotsOf } from '@shared/table/order';
  import Chips from '@ui/Chips.svelte';
  import { session } from '../session.svelte';

  interface Props {
    label: string;
    chosen: Id[];
    /** Everyone present, unless given. */
    among?: Id[];
    /** Those chosen at first are only a guess, so picking someone else takes their place. */
    isGuess?: boolean;
  }
  let { label, chosen = $bindable(), among, isGuess = false }: Props = $props();

  const ids = $derived(among ?? [...new Set([...slotsOf(session.state).flat(), ...chosen])]);

  let isTouched = false;
  function pick(next: Id[]) {
    const added = next.filter((id) => !chosen.includes(id));
    chosen = isGuess && !isTouched && added.length > 0 ? added : next;
    isTouched = true;
  }
</script>

{#if ids.length > 0}<div class="field">
    <span class="label">{label}</span>
    <Chips
      {label}
      options={charactersAsOptions(session.state, stillHere(session.state, ids))}
      {chosen}
      onchange={pick}
    />
  </div>
{/if}
