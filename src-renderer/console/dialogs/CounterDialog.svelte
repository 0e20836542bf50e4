<script lang="ts">
  import { untrack } from 'svelte';
  import type { Id, JsonObject } from '@shared/base/schemas';
  import { listed, withRanges } from '@shared/base/words';
  import { counterDesign, type Counter } from '@shared/model/counter';
  import { stillHere } from '@shared/model/people';
  import CommandDialog from '../forms/CommandDialog.svelte';
  import SchemaForm from '../forms/SchemaForm.svelte';
  import { session } from '../session.svelte';

  interface Props {
    /** Each gets a pool of their own. With none, it is the party's. */
    owners: Id[];
    counter?: Counter;
    onclose: () => void;
  }
  const { owners, counter, onclose }: Props = $props();

  const USUAL_SIZE = 3;

  let design = $state.raw<JsonObject>(untrack(() => counter) ?? { name: '', start: USUAL_SIZE, max: USUAL_SIZE });
  let isMostChosen = untrack(() => !!counter);

  const whose = $derived(listed(withRanges(stillHere(session.state, owners).map(({ name }) => name))) || 'the party');

  /** Until the GM sets the most, it makes room for what the pool starts at. */
  function edit(next: JsonObject) {
    isMostChosen ||= next.max !== design.max;
    design = isMostChosen ? next : { ...next, max: Math.max(USUAL_SIZE, Number(next.start) || 0) };
  }
</script>

<CommandDialog
  title="A pool for {whose}"
  submit={counter ? 'Done' : 'Make it'}
  width="41rem"
  command={() => ({ type: 'saveCounter', id: counter?.id, owner: owners.length > 0 ? owners : null, design })}
  otherwise={counter && { label: 'Delete it', command: { type: 'deleteCounter', id: counter.id } }}
  {onclose}
>
  <SchemaForm schema={counterDesign} value={design} onchange={edit} />
</CommandDialog>
