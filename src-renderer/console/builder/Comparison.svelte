<!-- When an outcome happens. Most are “the total is at least 10”, which takes no formula. -->
<script lang="ts">
  import type { Path } from '@shared/definition/faults';
  import { valueAt } from '@shared/definition/written';
  import { nameKey } from '@shared/dice/formula';
  import { readingsOf } from '@shared/features/workshop/formula-words';
  import Choice from '@ui/Choice.svelte';
  import { getEditing } from './editing';
  import FormulaInput from './FormulaInput.svelte';

  interface Props {
    path: Path;
    value: string;
    isInvalid: boolean;
    oninput: (text: string) => void;
  }
  const { path, value, isInvalid, oninput }: Props = $props();

  const SIGNS = { '>=': 'is at least', '>': 'is above', '=': 'is exactly', '<': 'is below', '<=': 'is at most' };
  const [ALWAYS, FORMULA] = ['otherwise', ' formula'];

  const editing = getEditing();
  const readings = $derived(
    readingsOf(valueAt(editing.root(), path.slice(0, 2))).filter(({ word }) => word !== 'against'),
  );
  const [, left = '', sign = '>=', right = ''] = $derived(/^([\p{L}\d_()]+) *(>=|<=|>|<|=) ?(.*)$/u.exec(value) ?? []);
  const reading = $derived(readings.find(({ word }) => nameKey(word) === nameKey(left))?.word);

  /** What it was when typing began, so that the field stays under the cursor whatever is typed. */
  let held = $state<string>();
  const isSimple = $derived(reading !== undefined && !/[<>=]|\b(and|or|if)\b/.test(right));
  const kind = $derived(held ?? (nameKey(value) === ALWAYS ? ALWAYS : isSimple ? (reading ?? '') : FORMULA));

  function pick(picked: string) {
    held = picked === FORMULA ? FORMULA : undefined;
    if (picked === ALWAYS) oninput(ALWAYS);
    else if (picked !== FORMULA) oninput(isSimple ? `${picked} ${sign} ${right}` : `${picked} >= 7`);
  }

  function type(text: string) {
    held = kind;
    oninput(text);
  }

  const options = $derived([
    ...readings.map(({ word, label }) => ({ value: word, label })),
    { value: ALWAYS, label: 'nothing above fits' },
    { value: FORMULA, label: 'a formula holds' },
  ]);
</script>

<span class="row wrap" onfocusout={() => (held = held === FORMULA && isSimple ? held : undefined)}>
  <Choice label="What is read" {options} value={kind} onchange={pick} />
  {#if kind === FORMULA}
    <FormulaInput label="Formula" {path} {value} {isInvalid} oninput={type} />
  {:else if kind !== ALWAYS}
    <Choice
      label="Comparison"
      options={Object.entries(SIGNS).map(([one, label]) => ({ value: one, label }))}
      value={sign}
      onchange={(picked) => oninput(`${left} ${picked} ${right}`)}
    />
    <FormulaInput label="Number" {path} value={right} {isInvalid} oninput={(text) => type(`${left} ${sign} ${text}`)} />
  {/if}
</span>
