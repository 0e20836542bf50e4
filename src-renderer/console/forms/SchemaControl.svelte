<!-- The control for one plain field of a schema. -->
<script lang="ts">
  import type { FieldSpec } from '@shared/base/schema-fields';
  import type { Json } from '@shared/base/schemas';
  import { signed } from '@shared/base/words';
  import { CORE_TAGS } from '@shared/model/effect-design';
  import { CORE_STATS } from '@shared/model/modifier';
  import Chips from '@ui/Chips.svelte';
  import Choice from '@ui/Choice.svelte';
  import TextInput from '@ui/TextInput.svelte';
  import { session } from '../session.svelte';
  import DiePicker from './DiePicker.svelte';

  interface Props {
    spec: FieldSpec;
    value: Json | undefined;
    knownSpells?: readonly string[];
    label?: string;
    onchange: (value: Json | undefined) => void;
  }
  const { spec, value, knownSpells = [], label = spec.title, onchange }: Props = $props();

  const unset = $derived(spec.isNullable ? null : undefined);
  const text = $derived(typeof value === 'string' || typeof value === 'number' ? `${value}` : '');
  const list = $derived(Array.isArray(value) ? value.map(String) : []);
  const asOptions = (labels: Record<string, string>) =>
    Object.entries(labels).map(([value, label]) => ({ value, label }));
  const rawOf = (chosen: string) => spec.options.find((option) => option.value === chosen)?.raw ?? unset;

  /** What is being typed, so that a lone minus sign or a last comma is not wiped. */
  let typing = $state<string | null>(null);

  function typeList(typed: string) {
    typing = typed;
    onchange(typed.split(',').flatMap((part) => part.trim() || []));
  }

  /** Anything that is no number goes on, to be refused by name. */
  function typeNumber(typed: string) {
    typing = typed;
    const number = Number(typed.replace('−', '-'));
    onchange(typed.trim() === '' ? unset : Number.isNaN(number) ? typed : number);
  }
</script>

{#if spec.widget === 'die'}
  <DiePicker
    {label}
    sides={spec.sides}
    value={typeof value === 'number' ? value : null}
    allowsNone={spec.isOptional}
    onchange={(sides) => onchange(sides ?? unset)}
  />
{:else if spec.widget === 'knownSpells'}
  {const options = $derived(
    session.library
      .filter(({ id }) => knownSpells.includes(id) || list.includes(id))
      .map(({ id, name }) => ({ value: id, label: name })),
  )}
  {#if options.length > 0}<Chips {label} {options} chosen={list} {onchange} />{:else}<p class="help">
      These are picked from the spells known, below.
    </p>{/if}
{:else if spec.widget === 'tags'}
  <Chips {label} options={asOptions({ ...CORE_TAGS, ...session.system.tags })} chosen={list} {onchange} />
{:else if spec.widget === 'stat'}
  <Choice {label} options={asOptions({ ...CORE_STATS, ...session.system.stats })} value={text} {onchange} />
{:else if spec.widget === 'lines'}
  <textarea
    aria-label={label}
    value={text}
    placeholder={spec.placeholder}
    oninput={(event) => onchange(event.currentTarget.value)}></textarea>
{:else if spec.type === 'boolean'}
  <span class="switch">
    <input
      type="checkbox"
      aria-label={label}
      checked={value === true}
      onchange={(event) => onchange(event.currentTarget.checked)}
    />
  </span>
{:else if spec.type === 'enum'}
  {const none = $derived(
    spec.isOptional && (spec.isNullable || !text) ? [{ value: '', label: spec.placeholder ?? 'None' }] : [],
  )}
  <Choice {label} options={[...none, ...spec.options]} value={text} onchange={(chosen) => onchange(rawOf(chosen))} />
{:else if spec.type === 'list' && spec.options.length > 0}
  <Chips
    {label}
    options={spec.options}
    chosen={list}
    onchange={(chosen) => onchange(chosen.map((one) => rawOf(one) ?? one))}
  />
{:else if spec.type === 'list'}
  <input
    aria-label={label}
    value={typing ?? list.join(', ')}
    placeholder={spec.placeholder ?? 'Separate them with commas'}
    oninput={(event) => typeList(event.currentTarget.value)}
    onblur={() => (typing = null)}
  />
{:else if spec.type === 'number'}
  <input
    class={spec.widget}
    inputmode="numeric"
    aria-label={label}
    placeholder={spec.placeholder ?? (spec.widget === 'modifier' ? '–' : undefined)}
    value={typing ?? (spec.widget === 'modifier' && typeof value === 'number' ? signed(value) : text)}
    oninput={(event) => typeNumber(event.currentTarget.value)}
    onfocus={(event) => event.currentTarget.select()}
    onblur={() => (typing = null)}
  />
{:else}
  <TextInput {label} value={text} placeholder={spec.placeholder} suggestions={spec.suggestions} oninput={onchange} />
{/if}

<style>
  .switch {
    display: flex;
    align-items: center;
    height: var(--control);
  }
  input.modifier[inputmode] {
    width: 4.5rem;
    font-size: 1.3rem;
    font-weight: 700;
    text-align: center;
  }
</style>
