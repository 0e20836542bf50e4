<script lang="ts">
  import type { FieldSpec } from '@shared/base/schema-fields';
  import type { Json } from '@shared/base/schemas';
  import CommittingControl from '../forms/CommittingControl.svelte';

  interface Props {
    spec: FieldSpec;
    owner: string;
    value: Json | undefined;
    onchange: (value: Json | undefined) => unknown;
  }
  const { spec, owner, value, onchange }: Props = $props();

  // Tiles and rows of dice are too large for a grid.
  const compact: FieldSpec = $derived.by(() => {
    if (spec.widget !== 'die') return { ...spec, widget: undefined };
    const options = (spec.sides ?? [4, 6, 8, 10, 12]).map((raw) => ({ raw, value: `${raw}`, label: `d${raw}` }));
    return { ...spec, widget: undefined, type: 'enum', options, placeholder: '–' };
  });
  const longest = $derived(Math.max(0, ...compact.options.map(({ label }) => label.length)));
</script>

<td class={compact.type} style:--longest={longest}>
  <CommittingControl spec={compact} label="{owner}: {spec.title}" {value} {onchange} />
</td>

<style>
  td {
    padding: 0.2rem 0.5rem 0.2rem 0;
  }
  .text {
    width: 11rem;
    min-width: 8rem;
  }
  .number {
    width: 4.8rem;
    min-width: 3.8rem;
  }
  .enum :global(select) {
    min-width: calc(var(--longest) * 1ch + 2.2rem);
  }
</style>
