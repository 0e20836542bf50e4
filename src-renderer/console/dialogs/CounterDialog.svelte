<script lang="ts">
  import { untrack } from 'svelte';
  import type { Id, JsonObject } from '@shared/schemas';
  import { counterDesign, type Counter } from '@shared/state/counter';
  import CommandDialog from '../forms/CommandDialog.svelte';
  import SchemaForm from '../forms/SchemaForm.svelte';
  import { session } from '../session.svelte';

  interface Props {
    owner: Id | null;
    counter?: Counter;
    onclose: () => void;
  }
  const { owner, counter, onclose }: Props = $props();

  let design = $state.raw<JsonObject>(untrack(() => counter) ?? { name: '', start: 3, max: 3 });

  const whose = $derived(owner === null ? 'the party' : session.state.characters[owner]?.name);
</script>

<CommandDialog
  title="A pool for {whose}"
  submit={counter ? 'Done' : 'Make it'}
  width="41rem"
  command={() => ({ type: 'saveCounter', id: counter?.id, owner, design })}
  otherwise={counter && { label: 'Delete it', command: { type: 'deleteCounter', id: counter.id } }}
  {onclose}
>
  <SchemaForm schema={counterDesign} value={design} onchange={(next) => (design = next)} />
</CommandDialog>
