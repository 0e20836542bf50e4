<script lang="ts">
  import type { JsonObject } from '@shared/base/schemas';
  import type { LibraryEntry } from '@shared/kernel/library';
  import { dataSchema } from '@shared/library/kinds';
  import ProfileForm from '../forms/ProfileForm.svelte';
  import SchemaForm from '../forms/SchemaForm.svelte';
  import { session } from '../session.svelte';
  import MarkdownField from './MarkdownField.svelte';

  interface Props {
    entry: LibraryEntry;
    onchange: (changes: Partial<LibraryEntry>) => void;
  }
  const { entry, onchange }: Props = $props();

  const setData = (data: JsonObject) => onchange({ data });
</script>

{#if entry.kind === 'creature'}
  <ProfileForm isCreature value={entry.data} onchange={setData} />
{/if}
{#if entry.kind !== 'condition' || entry.description}
  <MarkdownField label="Description" value={entry.description} onchange={(description) => onchange({ description })} />
{/if}
{#if entry.kind !== 'creature'}
  <SchemaForm schema={dataSchema(session.system, entry.kind)} except={['name']} value={entry.data} onchange={setData} />
{/if}
