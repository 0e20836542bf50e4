<script lang="ts">
  import type { Id } from '@shared/base/schemas';
  import { charactersAsOptions } from '@shared/mechanics/targets';
  import { stillHere } from '@shared/model/people';
  import { slotsOf } from '@shared/table/order';
  import Chips from '@ui/Chips.svelte';
  import { session } from '../session.svelte';
  import { withFates } from './fates';

  interface Props {
    label: string;
    chosen: Id[];
    /** Everyone present, unless given. */
    among?: Id[];
  }
  let { label, chosen = $bindable(), among }: Props = $props();

  const ids = $derived(among ?? [...new Set([...slotsOf(session.state).flat(), ...chosen])]);
</script>

{#if ids.length > 0}<div class="field">
    <span class="label">{label}</span>
    <Chips
      {label}
      options={withFates(charactersAsOptions(session.state, stillHere(session.state, ids)))}
      {chosen}
      onchange={(next) => (chosen = next)}
    />
  </div>
{/if}
