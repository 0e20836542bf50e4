<!-- A control with no Save: it commits at once when picked, and on Enter or on leaving when typed. -->
<script lang="ts">
  import type { FieldSpec } from '@shared/base/schema-fields';
  import type { Json } from '@shared/base/schemas';
  import { isSame } from '@shared/kernel/changes';
  import SchemaControl from './SchemaControl.svelte';
  import SchemaField from './SchemaField.svelte';

  interface Props {
    spec: FieldSpec;
    label?: string;
    value: Json | undefined;
    onchange: (value: Json | undefined) => unknown;
  }
  const { spec, label, value, onchange }: Props = $props();

  let draft = $state.raw<{ value: Json | undefined } | null>(null);

  const shown = $derived(draft ? draft.value : value);
  const isNested = $derived(spec.fields.length > 0);
  const isTyped = $derived(spec.type === 'text' || spec.type === 'number' || isNested);

  async function commit() {
    const sent = draft;
    if (!sent) return;
    if (!isSame(sent.value, value)) await onchange(sent.value);
    if (draft === sent) draft = null;
  }

  function edit(next: Json | undefined) {
    draft = { value: next };
    if (!isTyped) void commit();
  }

  async function apply() {
    if (draft && (await onchange(draft.value))) draft = null;
  }

  function applyOnLeaving({ currentTarget, relatedTarget }: FocusEvent & { currentTarget: HTMLElement }) {
    if (relatedTarget instanceof Node && !currentTarget.contains(relatedTarget)) void apply();
  }
</script>

{#if isNested}
  <div class="stack" onfocusout={applyOnLeaving}>
    <SchemaField {spec} knownSpells={[]} value={shown} onchange={edit} />
    {#if draft}<div><button class="button primary" onclick={apply}>Apply</button></div>{/if}
  </div>
{:else}
  <div onchange={commit}><SchemaControl {spec} {label} value={shown} onchange={edit} /></div>
{/if}
