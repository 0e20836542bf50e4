<!-- The control for one plain value of a rule. -->
<script lang="ts">
  import type { Json } from '@shared/base/schemas';
  import type { Path } from '@shared/definition/faults';
  import { fitting, type Layout } from '@shared/definition/layout';
  import { asFields, asItems, valueAt } from '@shared/definition/written';
  import { blankOf } from '@shared/features/workshop/blanks';
  import { TONES, tonesIn } from '@shared/features/workshop/outcomes';
  import { DURATION_EXAMPLES } from '@shared/model/durations';
  import Choice from '@ui/Choice.svelte';
  import Comparison from './Comparison.svelte';
  import { faultsAt, getEditing } from './editing';
  import FormulaInput from './FormulaInput.svelte';
  import NamePicker from './NamePicker.svelte';
  import TypedInput from './TypedInput.svelte';
  import { labelOfOption, placeholderOf, titleOf, TONE_NAMES } from './wording';
  import WordList from './WordList.svelte';

  interface Props {
    layout: Layout;
    path: Path;
    value: Json | undefined;
    label?: string;
  }
  const { layout: outer, path, value, label = titleOf(outer) }: Props = $props();

  const UNTIL = /^until /;
  const SUGGESTIONS: Partial<Record<string, string[]>> = {
    for: ['1 round', '2 rounds', ...DURATION_EXAMPLES],
    until: DURATION_EXAMPLES.filter((one) => UNTIL.test(one)).map((one) => one.replace(UNTIL, '')),
    round: ['3 seconds', '6 seconds', '10 seconds', '1 minute'],
  };
  const TARGETS = ['1', '2', '3', '4', '5', '6', 'any'];

  const editing = getEditing();
  const layout = $derived(fitting(outer, value));
  const text = $derived(typeof value === 'object' ? asItems(value).join(', ') : `${value ?? ''}`);
  const isInvalid = $derived(faultsAt(editing.faults(), path, true).length > 0);
  const placeholder = $derived(placeholderOf(layout, path));
  const isOptional = $derived(!layout.isNeeded && layout.key !== 'on');
  const written = $derived(outer.kind === 'either' ? outer.options.find(({ kind }) => kind === 'fields') : undefined);

  function set(next: Json) {
    const isEmpty = next === '' || (Array.isArray(next) && next.length === 0);
    editing.edit([isEmpty && isOptional ? { does: 'remove', path } : { does: 'set', path, value: next }]);
  }

  /** Anything else goes on as text, to be named as a mistake if it is one. */
  function setRead(typed: string) {
    const word = typed.trim().replace('−', '-');
    const truth = layout.kind === 'number' ? undefined : [true, false].find((one) => `${one}` === word);
    set(truth ?? (/^[-+]?\d{1,15}(\.\d+)?$/.test(word) ? Number(word) || 0 : typed.trim()));
  }

  /** A key that may default to either has to say so when it is off. */
  const setTruth = (isOn: boolean) => set(isOn || (layout.kind === 'truth' && !layout.usual ? '' : false));

  function optionsOf(all: string[]) {
    const usual = typeof layout.usual === 'string' ? labelOfOption(layout, layout.usual) : '';
    const none = isOptional ? [{ value: '', label: placeholder || usual || 'Not said' }] : [];
    const open = [...all, ...(text === '' || all.includes(text) ? [] : [text])];
    const options = open.map((one) => ({ value: one, label: labelOfOption(layout, one) }));
    return [...none, ...options.filter((one) => one.label !== none[0]?.label || one.value === text)];
  }
</script>

{#if layout.kind === 'list' && (!layout.takesOne || asItems(value).length > 1)}
  <WordList {label} item={layout.item} items={asItems(value)} onchange={set} />
{:else if layout.refers}
  <NamePicker
    {label}
    kind={layout.refers}
    value={text}
    none={isOptional ? placeholder || 'None' : undefined}
    other={written && { label: 'One written here…', run: () => set(blankOf(written, editing.names())) }}
    {isInvalid}
    onchange={set}
  />
{:else if layout.holder === 'outcomes' && layout.key === 'tone'}
  {const tones = $derived(tonesIn(asFields(valueAt(editing.root(), path.slice(0, -2)))))}
  <Choice
    {label}
    options={TONES.map((tone) => ({ value: tone, label: TONE_NAMES[tone] }))}
    value={tones.get(`${path.at(-2)}`) ?? ''}
    onchange={set}
  />
{:else if layout.holder === 'checks' && layout.key === 'under'}
  <Choice {label} options={optionsOf(['true', 'false'])} value={text} onchange={setRead} />
{:else if layout.kind === 'truth' && /unless this is false/.test(layout.description ?? '')}
  <Choice {label} options={optionsOf(['true', 'false'])} value={text} onchange={setRead} />
{:else if layout.kind === 'truth' || (layout.kind === 'value' && typeof value === 'boolean')}
  <span class="switch">
    <input
      type="checkbox"
      aria-label={label}
      checked={(value ?? layout.usual) === true}
      onchange={(event) => setTruth(event.currentTarget.checked)}
    />
  </span>
{:else if layout.kind === 'choice'}
  {#if layout.options.length > 1 || isOptional}
    <Choice {label} options={optionsOf(layout.options.map(String))} value={text} onchange={setRead} />
  {/if}
{:else if layout.holder === 'actions' && layout.key === 'targets'}
  <Choice {label} options={optionsOf(TARGETS)} value={text} onchange={setRead} />
{:else if layout.holder === 'game' && layout.key === 'hue'}
  <input
    class="hue"
    type="range"
    max="360"
    aria-label={label}
    value={typeof value === 'number' ? value : 78}
    style:--picked={text || 78}
    oninput={(event) => set(event.currentTarget.valueAsNumber)}
  />
{:else if layout.holder === 'outcomes' && layout.key === 'when'}
  <Comparison {path} value={text} {isInvalid} oninput={set} />
{:else if layout.kind === 'formula' || layout.kind === 'dice'}
  {const isNotation = $derived(layout.kind === 'dice')}
  <FormulaInput
    {label}
    {path}
    value={text}
    {placeholder}
    {isInvalid}
    {isNotation}
    oninput={isNotation ? set : setRead}
  />
{:else}
  <TypedInput
    {label}
    value={text}
    {placeholder}
    {isInvalid}
    suggestions={layout.suggestions ?? SUGGESTIONS[layout.key]}
    hasLines={layout.kind === 'lines'}
    oninput={layout.kind === 'number' || layout.kind === 'value' ? setRead : set}
  />
{/if}

<style>
  .switch {
    display: flex;
    align-items: center;
    height: var(--control);
  }
  .hue {
    width: 100%;
    height: var(--control);
    margin: 0;
    border-radius: var(--radius);
    background: linear-gradient(in oklch longer hue to right, oklch(0.72 0.12 0), oklch(0.72 0.12 0)) center / 100%
      0.5rem no-repeat;
    appearance: none;
    cursor: pointer;
  }
  .hue::-webkit-slider-thumb {
    width: 1.4rem;
    height: 1.4rem;
    border: 2px solid var(--text);
    border-radius: 50%;
    background: oklch(0.72 0.13 var(--picked));
    appearance: none;
  }
</style>
