<script lang="ts">
  import LogIn from '@lucide/svelte/icons/log-in';
  import X from '@lucide/svelte/icons/x';
  import { healthDiceOf } from '@shared/library/creature';
  import type { LibraryEntry } from '@shared/library/library';
  import { troop as troopSchema } from '@shared/library/prepared';
  import type { JsonObject } from '@shared/schemas';
  import { capitalized } from '@shared/words';
  import Avatar from '@ui/Avatar.svelte';
  import { call } from '../bridge';
  import { fieldsOf, valueIn } from '../forms/schema-fields';
  import SchemaControl from '../forms/SchemaControl.svelte';
  import { notices } from '../notices.svelte';
  import { session } from '../session.svelte';
  import { sideOf } from './entries';

  interface Props {
    troop: JsonObject;
    /** The keys of the fields to draw. */
    columns: readonly string[];
    rollsHealth: boolean;
    /** They have joined the running fight. */
    isSent: boolean;
    onchange: (troop: JsonObject) => void;
    onremove: () => void;
    onsend: () => void;
  }
  const { troop, columns, rollsHealth, isSent, onchange, onremove, onsend }: Props = $props();

  const name = $derived(`${troop.creature}`);
  let creature = $state.raw<LibraryEntry | null>();

  $effect(() => {
    void session.libraryVersion;
    void notices.reporting(call('libraryEntryNamed', { kind: 'creature', name })).then((found) => (creature = found));
  });

  /** An empty field shows what the library's creature would bring. */
  const specs = $derived.by(() => {
    const data = creature?.data ?? {};
    const inherited: Record<string, string> = {
      health: healthDiceOf(data, rollsHealth) || `${data.maxHealth ?? '–'}`,
      defence: `${data.defence ?? '–'}`,
      initiativeBonus: `${data.initiativeBonus ?? 0}`,
      called: name,
    };
    return columns
      .flatMap((key) => fieldsOf(troopSchema).filter((spec) => spec.key === key))
      .map((spec) => {
        if (spec.key !== 'side') return { ...spec, placeholder: inherited[spec.key] };
        const options = spec.options.filter(({ value }) => value !== sideOf(creature) || value === troop.side);
        return { ...spec, options, placeholder: capitalized(sideOf(creature)) };
      });
  });
</script>

<tr>
  <th scope="row">
    <div class="row">
      <Avatar {name} side={sideOf(creature)} size="1.9rem" />
      <span class="grow">
        <span class="clip" title={name}>{name}</span>
        {#if isSent}<small class="clip sent">Sent into this fight</small>
        {:else if creature === null}<small class="clip help">Not in the library</small>{/if}
      </span>
    </div>
  </th>
  {#each specs as spec (spec.key)}
    <td>
      <SchemaControl
        {spec}
        label="{spec.title}: {name}"
        value={valueIn(troop, spec)}
        onchange={(value) => onchange({ ...troop, [spec.key]: value })}
      />
    </td>
  {/each}
  <td>
    <div class="row buttons">
      <button class="button quiet icon small" aria-label="Send in {name}" title="Send in only these" onclick={onsend}>
        <LogIn />
      </button>
      <button class="button quiet icon small" aria-label="Remove {name}" title="Remove" onclick={onremove}>
        <X />
      </button>
    </div>
  </td>
</tr>

<style>
  th,
  td {
    padding: 0.15rem 0.3rem 0.15rem 0;
    text-align: start;
  }
  .clip {
    display: block;
    line-height: 1.15;
  }
  small {
    font-weight: 400;
  }
  .sent {
    color: var(--good);
  }
  .buttons {
    gap: 0;
  }
</style>
