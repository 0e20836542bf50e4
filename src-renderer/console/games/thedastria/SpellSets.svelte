<!-- Above a mage's spells: the five starting sets, and later the count that the class gives. -->
<script lang="ts">
  import { listed } from '@shared/base/words';
  import { spellsInWords } from '@shared/games/thedastria/learning';
  import { STARTING_SETS } from '@shared/games/thedastria/spellbook';
  import Chips from '@ui/Chips.svelte';
  import { session } from '../../session.svelte';
  import type { PanelProps } from '../registry';

  const { value, onchange }: PanelProps = $props();

  const known = $derived(value as string[]);
  const sets = $derived(
    Object.entries(STARTING_SETS).flatMap(([name, spells]) => {
      const ids = session.library
        .filter((one) => one.kind === 'spell' && spells.includes(one.name))
        .map(({ id }) => id);
      return ids.length === spells.length ? { value: name, label: name, hint: listed(spells), ids } : [];
    }),
  );
  const taken = $derived(sets.find(({ ids }) => ids.length === known.length && ids.every((id) => known.includes(id))));
</script>

<!-- A set replaces what is known, so it is offered only while that would lose no choice of the GM's own. -->
{#if known.length === 0 || taken}
  <div class="field">
    <span class="label">A starting set</span>
    <Chips
      label="A starting set"
      single
      options={sets}
      chosen={taken ? [taken.value] : []}
      onchange={([name]) => onchange(sets.find((set) => set.value === name)?.ids ?? [])}
    />
    <p class="help">Or tick any three spells that have no requirement.</p>
  </div>
{:else}
  <p class="help">{spellsInWords(known.length)}</p>
{/if}
