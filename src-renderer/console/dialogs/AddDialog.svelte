<script lang="ts">
  import { fieldsOf } from '@shared/base/schema-fields';
  import type { JsonObject } from '@shared/base/schemas';
  import { folded } from '@shared/base/words';
  import { arrival } from '@shared/commands/arrivals';
  import { countedName } from '@shared/library/counted-name';
  import { everyone } from '@shared/model/people';
  import CommandDialog from '../forms/CommandDialog.svelte';
  import SchemaForm from '../forms/SchemaForm.svelte';
  import { session } from '../session.svelte';

  interface Props {
    onclose: () => void;
  }
  const { onclose }: Props = $props();

  const { health, defence } = session.system.terms;
  const titles: Record<string, string> = { health, defence };
  const fields = fieldsOf(arrival).map((field) => ({ ...field, title: titles[field.key] ?? field.title }));

  let value = $state.raw<JsonObject>({ name: '', side: 'foe' });

  const names = $derived.by(() => {
    const away = everyone(session.state).filter(({ id }) => session.state.world.bodies[id]?.away);
    return [
      ...new Set([...away, ...session.library.filter(({ kind }) => kind === 'creature')].map(({ name }) => name)),
    ];
  });
  const wanted = $derived(folded(`${value.name}`));
  const known = $derived(names.filter((name) => folded(name).includes(wanted)).slice(0, 10));

  /** “Goblin x4” is four goblins, unless someone has that very name or another count is given. */
  function command() {
    const { name, count } = countedName(`${value.name}`);
    const isCounted = /^\d+$/.test(count) && (value.count ?? 1) === 1 && !names.map(folded).includes(wanted);
    return { ...value, ...(isCounted && { name, count: Number(count) }), type: 'add' };
  }
</script>

<CommandDialog title="Add someone" submit="Add" width="41rem" {command} {onclose}>
  <SchemaForm schema={fields} {value} onchange={(next) => (value = next)} />
  {#if known.length > 0}
    <div class="field">
      <span class="label">Away, or in the library</span>
      <div class="row wrap">
        {#each known as name (name)}<button type="button" class="chip" onclick={() => (value = { ...value, name })}>
            <span class="clip">{name}</span>
          </button>{/each}
      </div>
    </div>
  {/if}
  {#snippet summary()}<p class="help">A name alone is enough.</p>{/snippet}
</CommandDialog>
