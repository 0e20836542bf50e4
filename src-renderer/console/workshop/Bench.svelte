<!-- Tries the open action, check, table or spell on two sample characters, whenever anything changes. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import X from '@lucide/svelte/icons/x';
  import { onDestroy, untrack } from 'svelte';
  import type { Json } from '@shared/base/schemas';
  import { mayBeLeft } from '@shared/definition/adoption';
  import type { Rolled, Seat, Setup, BenchRun } from '@shared/features/workshop/bench';
  import { samplesAt } from '@shared/features/workshop/samples';
  import { subjectsIn } from '@shared/features/workshop/subjects';
  import { isSame } from '@shared/kernel/changes';
  import Choice from '@ui/Choice.svelte';
  import Stepper from '@ui/Stepper.svelte';
  import { nounOf } from '../builder/wording';
  import { notices } from '../notices.svelte';
  import { session } from '../session.svelte';
  import BenchLog from './BenchLog.svelte';
  import BenchPerson from './BenchPerson.svelte';
  import Chances from './Chances.svelte';
  import OddsChart from './OddsChart.svelte';
  import type { Workbench } from './workbench.svelte';

  interface Props {
    workbench: Workbench;
  }
  const { workbench }: Props = $props();

  const SEATS = [0, 1] as const;
  const ROLES = ['acts', 'is the target'];

  const { draft } = $derived(workbench);
  const subjects = $derived(subjectsIn(draft.lastWritten, draft.base, workbench.subject));
  /** As text, so that it is the same for as long as it names the same thing. */
  const subjectKey = $derived(JSON.stringify(subjects.find((one) => isSame(one, workbench.subject)) ?? subjects[0]));
  const setup: Setup | undefined = $derived(
    subjectKey ? { ...workbench.setup, subject: JSON.parse(subjectKey) } : undefined,
  );

  const lent = $derived(!mayBeLeft(draft.base) && draft.base.id === session.system.id ? samplesAt(session) : []);

  let trial = $state.raw<BenchRun | null>(null);
  let rolled = $state.raw<Rolled>();
  let seat = $state<Seat>(0);
  let isBusy = $state(false);
  let asked = 0;
  let isGone = false;
  onDestroy(() => (isGone = true));

  /** One at a time, so that quick typing leaves no queue behind it. */
  async function retry() {
    asked++;
    if (isBusy) return;
    isBusy = true;
    try {
      for (let answered = 0; answered !== asked;) {
        await draft.settled();
        if (isGone) return;
        answered = asked;
        trial = setup ? await draft.thread.ask('try', { setup, lent }) : null;
      }
    } finally {
      isBusy = false;
    }
  }

  $effect(() => {
    void [setup, draft.readText];
    untrack(retry);
  });
  $effect(() => {
    void subjectKey;
    rolled = undefined;
  });

  async function roll() {
    await draft.settled();
    if (setup) rolled = await notices.reporting(draft.thread.ask('roll', { setup, lent }));
  }

  const change = (changes: Partial<Setup>) => (workbench.setup = { ...workbench.setup, ...changes });
  const settingsOf = (which: Seat) => workbench.setup.people[which] ?? { sheet: {}, conditions: [] };
  const setPerson = (which: Seat, settings: Setup['people'][number]) =>
    change({ people: SEATS.map((one) => (one === which ? settings : settingsOf(one))) });
  const setValue = (key: string, value: Json) => change({ values: { ...workbench.setup.values, [key]: value } });
  const setStat = (which: Seat, key: string, value: number) =>
    setPerson(which, { ...settingsOf(which), sheet: { ...settingsOf(which).sheet, [key]: value } });
</script>

<section class="panel" aria-label="Bench" aria-busy={isBusy}>
  <div class="row head">
    <h2 class="eyebrow">Bench</h2>
    {#if subjectKey}
      <Choice
        label="What is tried"
        options={subjects.map((one) => ({
          value: JSON.stringify(one),
          label: one.name,
          hint: one.of?.name ?? nounOf(one.part),
        }))}
        value={subjectKey}
        onchange={(key) => (workbench.subject = JSON.parse(key))}
      />
    {/if}
  </div>
  {#if !setup || !trial}
    <div class="empty">
      <FlaskConical />
      <p>
        {#if draft.mistakes.length > 0}Once the mistakes are mended, the odds show here.
        {:else if !setup}Add a check or an action, and its exact odds show here as you change it.{/if}
      </p>
    </div>
  {:else}
    {const { odds, chart, people, axes } = $derived(trial)}
    {const hasLongNames = $derived(people.some(({ name }) => name.length > 8))}
    <div class="stack scroll body">
      {#if draft.mistakes.length > 0}
        <p class="help"><span class="badge warn">Waiting</span> This is from before the mistake.</p>
      {/if}
      {#if trial.problem}<p class="help"><span class="badge warn">Note</span> {trial.problem}</p>{/if}
      {#if odds}<Chances {odds} />{:else if !trial.problem}<p class="help">Nothing in it is left to chance.</p>{/if}

      {#each trial.fields as field (field.key)}
        <div class="row asked">
          <span class="label grow clip" title={field.label}>{field.label}</span>
          {#if field.kind === 'number'}
            {const { label, min, max, key } = $derived(field)}
            <Stepper
              {label}
              {min}
              {max}
              value={Number(workbench.setup.values[key] ?? field.value)}
              onchange={(next) => setValue(key, next)}
            />
          {:else if field.kind === 'toggle'}
            <input
              type="checkbox"
              aria-label={field.label}
              checked={field.value}
              onchange={(event) => setValue(field.key, event.currentTarget.checked)}
            />
          {:else if field.kind === 'choice'}
            <Choice
              label={field.label}
              options={field.options}
              value={field.value}
              onchange={(next) => setValue(field.key, next)}
            />
          {/if}
        </div>
      {/each}

      {#if odds && chart}
        {const { axis } = $derived(chart)}
        {const key = $derived(`${axis.seat} ${axis.stat}`)}
        {const options = $derived(axes.map((one) => ({ ...one, value: `${one.axis.seat} ${one.axis.stat}` })))}
        <div class="field">
          <div class="row asked along">
            <span class="label">As</span>
            <Choice
              label="The stat that is charted"
              {options}
              value={key}
              onchange={(picked) => change({ axis: options.find(({ value }) => value === picked)?.axis })}
            />
            <span class="label">goes up</span>
          </div>
          <OddsChart
            {odds}
            {chart}
            stat={options.find(({ value }) => value === key)?.label ?? ''}
            now={people[axis.seat]?.sheet[axis.stat]}
            onpick={(value) => setStat(axis.seat, axis.stat, value)}
          />
        </div>
      {/if}

      <div class="stack people">
        <div class="row seats" role="group" aria-label="Whose stats are shown">
          {#each SEATS as one (one)}
            <button class="button quiet small grow" aria-pressed={seat === one} onclick={() => (seat = one)}>
              <span class="clip" title={ROLES[one]}>
                {people[one]?.name} <span class={['role', { unseen: hasLongNames }]}>{ROLES[one]}</span>
              </span>
            </button>
          {/each}
        </div>
        {#each people.slice(seat, seat + 1) as person (person.name)}
          <BenchPerson
            {person}
            settings={settingsOf(seat)}
            conditions={trial.conditions}
            onchange={(next) => setPerson(seat, next)}
          />
        {/each}
      </div>
    </div>
    <div class="foot">
      {#if rolled}<BenchLog {rolled} />{/if}
      <div class="row">
        <button class="button grow" data-repeats onclick={roll}>
          <Dices />{rolled ? 'Roll again' : 'Roll it'}
          <span class="clip role">{trial.dice[0] ?? ''}</span>
        </button>
        {#if rolled}
          <button class="button quiet icon" aria-label="Clear the roll" onclick={() => (rolled = undefined)}>
            <X />
          </button>
        {/if}
      </div>
    </div>
  {/if}
</section>

<style>
  .head {
    flex: none;
    gap: 0.7rem;
    min-height: calc(2.9rem + 1px);
    padding: 0 0.55rem 0 0.8rem;
    border-bottom: 1px solid var(--line);
  }
  .empty :global(svg) {
    font-size: 2rem;
    stroke-width: 1.3;
  }
  .body {
    flex: 1;
    gap: 0.6rem;
    padding: 0.7rem;
  }
  .asked {
    --control: 1.8rem;
  }
  .asked :global(select) {
    width: auto;
    max-width: 65%;
  }
  .people {
    gap: 0.5rem;
  }
  .seats {
    gap: 0;
    padding: 2px;
    border-radius: calc(var(--radius) + 2px);
    background: var(--sunken);
  }
  .button.grow {
    flex: 1 1 auto;
  }
  .role {
    font-weight: 400;
  }
  .foot {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    padding: 0.55rem 0.7rem;
    border-top: 1px solid var(--line);
  }
</style>
