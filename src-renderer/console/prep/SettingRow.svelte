<script lang="ts">
  import { valueIn, type FieldSpec } from '@shared/base/schema-fields';
  import type { Json, JsonObject } from '@shared/base/schemas';
  import CommittingControl from '../forms/CommittingControl.svelte';

  interface Props {
    spec: FieldSpec;
    values: JsonObject;
    onchange: (value: Json | undefined) => unknown;
  }
  const { spec, values, onchange }: Props = $props();
</script>

<div class={['setting', { stacked: spec.type === 'list' }]}>
  <div hidden={spec.fields.length > 0}>
    <strong>{spec.title}</strong>
    {#if spec.assumed}<span class="badge warn" title="No rulebook gives this.">Assumed</span>{/if}
    {#if spec.description}<p class="help">{spec.description}</p>{/if}
  </div>
  <CommittingControl {spec} value={valueIn(values, spec)} {onchange} />
</div>

<style>
  .setting {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 16rem;
    align-items: center;
    gap: 0.4rem 1rem;
    padding: 0.4rem 0;
    border-bottom: 1px solid var(--line);
  }
  .stacked {
    grid-template-columns: minmax(0, 1fr);
  }
</style>
