<!-- A branch for each of a check's outcomes or a choice's options, whether it has steps yet or not. -->
<script lang="ts">
  import type { JsonObject } from '@shared/base/schemas';
  import type { Path } from '@shared/definition/faults';
  import { asFields, asItems } from '@shared/definition/written';
  import { nameKey } from '@shared/dice/formula';
  import { tonesIn } from '@shared/features/workshop/outcomes';
  import Branch from './Branch.svelte';
  import { getEditing } from './editing';

  interface Props {
    path: Path;
    branches: JsonObject;
    step: JsonObject;
  }
  const { path, branches, step }: Props = $props();

  const editing = getEditing();
  const outcomes = $derived(typeof step.check === 'string' ? asFields(editing.names().check(step.check).outcomes) : {});
  const open = $derived(
    Array.isArray(step.options) ? step.options.map(String) : Object.keys({ ...asFields(step.options), ...outcomes }),
  );
  const written = $derived(Object.keys(branches));
  const asWritten = (name: string) => written.find((one) => nameKey(one) === nameKey(name)) ?? name;

  function looksOf(name: string) {
    if (!(name in outcomes)) return {};
    const { like } = asFields(outcomes[name]);
    return { tone: tonesIn(outcomes).get(name), hint: typeof like === 'string' ? `as ${like}` : undefined };
  }
</script>

{#each new Set([...open.map(asWritten), ...written]) as name (name)}
  <Branch label={name} {...looksOf(name)} path={[...path, name]} steps={asItems(branches[name])} />
{/each}
