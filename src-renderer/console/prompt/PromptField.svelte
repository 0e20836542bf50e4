<script lang="ts">
  import type { Json } from '@shared/base/schemas';
  import type { Field, Option } from '@shared/kernel/form';
  import Chips from '@ui/Chips.svelte';
  import Choice from '@ui/Choice.svelte';
  import Stepper from '@ui/Stepper.svelte';
  import TextInput from '@ui/TextInput.svelte';
  import { fallenIn, withFates } from '../forms/fates';
  import { panelNamed } from '../games/registry';
  import CuedText from '../table/CuedText.svelte';
  import { isAimField, numbered } from './aiming.svelte';
  import RollField from './RollField.svelte';
  import { showing } from './showing.svelte';
  import TotalField from './TotalField.svelte';

  interface Props {
    field: Field;
    /** The prompt's, which a roll need not repeat. */
    title: string;
    /** For a roll: the faces typed so far, or null if the app will roll. */
    faces: string | null;
    onchange: (value: Json) => void;
    onfaces: (text: string) => void;
  }
  const { field, title, faces, onchange, onfaces }: Props = $props();

  const inGrid = $derived(field.row !== undefined);
  const label = $derived(inGrid ? `${field.row}: ${field.label}` : field.label);
  const mostChips = $derived(inGrid ? 2 : isAimField(field) ? 20 : 7);
  const digits = $derived(isAimField(field) ? numbered() : undefined);
  /** In the order of their digits, and then those who have none. */
  const inOrder = (options: readonly Option[]) =>
    digits ? options.toSorted((a, b) => (digits.indexOf(a.value) >>> 0) - (digits.indexOf(b.value) >>> 0)) : options;
  let showsFallen = $state(false);
  /** Defeated foes are seldom aimed at, and a crowd of them takes whole rows. */
  const folded = $derived.by(() => {
    if (showsFallen || !isAimField(field)) return [];
    const chosen = [field.value].flat();
    const fallen = field.options.filter((one) => fallenIn(one)?.side === 'foe' && !chosen.includes(one.value));
    return fallen.length > 1 ? fallen : [];
  });
  const offered = (options: readonly Option[]) => withFates(inOrder(options).filter((one) => !folded.includes(one)));
  const isList = $derived(!inGrid && field.kind === 'several');
  /** Three short words leave room for another such choice beside them. */
  const isShort = (options: readonly Option[]) =>
    !digits && options.length === 3 && options.every(({ label, hint }) => label.length <= 10 && !hint);
  const isFull = $derived(
    !inGrid &&
      (field.kind === 'several' ||
        field.kind === 'panel' ||
        (field.kind === 'choice' &&
          field.options.length > 2 &&
          field.options.length <= mostChips &&
          !isShort(field.options))),
  );

  /** The button goes, so the focus moves on to the list. */
  function unfold({ currentTarget }: { currentTarget: HTMLElement }) {
    currentTarget.closest('div')?.querySelector<HTMLElement>('input, select')?.focus();
    showsFallen = true;
  }
</script>

{#if field.kind === 'note'}
  <p class={{ full: !inGrid, muted: inGrid }}><CuedText text={field.label} by={showing.actor} /></p>
{:else if field.kind === 'roll'}
  <RollField request={field.request} {inGrid} isLabelled={!inGrid && field.label !== title} {faces} {onfaces} />
{:else if field.kind === 'total'}
  <TotalField {field} {onchange} />
{:else if field.kind === 'toggle'}
  <label class="row toggle" title={field.help}>
    <input
      type="checkbox"
      aria-label={label}
      checked={field.value}
      onchange={(event) => onchange(event.currentTarget.checked)}
    />
    {field.label}{#if field.help && !inGrid}<span class="help">{field.help}</span>{/if}
  </label>
{:else}
  <div
    class={[inGrid ? 'row' : 'field', { full: isFull, text: field.kind === 'text', list: isList }]}
    title={field.help}
  >
    <span class={['label', { unseen: inGrid && field.kind === 'several' && field.key.endsWith('.modifiers') }]}>
      {field.label}
      {#if field.help && !inGrid}<span class="help hint">{field.help}</span>{/if}
      {#if folded.length > 0}
        <button type="button" class="help hint unfold" onclick={unfold}>Show {folded.length} defeated</button>
      {/if}
    </span>
    {#if field.kind === 'number'}
      <Stepper {label} value={field.value} min={field.min} max={field.max} {onchange} />
    {:else if field.kind === 'text'}
      <TextInput {label} value={field.value} suggestions={field.suggestions} oninput={onchange} />
    {:else if field.kind === 'choice'}
      <Choice {label} options={offered(field.options)} value={field.value} {mostChips} {digits} {onchange} />
    {:else if field.kind === 'several'}
      <Chips {label} options={offered(field.options)} chosen={field.value} most={field.most} {digits} {onchange} />
    {:else}
      {const Panel = $derived(panelNamed(field.panel))}
      <Panel value={field.value} data={field.data} {onchange} />
    {/if}
  </div>
{/if}

<style>
  .full {
    flex-basis: 100%;
  }
  .text {
    flex: 1 1 auto;
    max-width: 19rem;
  }
  .row > .label {
    white-space: nowrap;
  }
  .toggle {
    min-height: var(--control);
  }
  .hint {
    margin-left: 0.2rem;
    font-weight: 400;
  }
  .unfold {
    text-decoration: underline;
  }
  p {
    overflow-wrap: anywhere;
  }
</style>
