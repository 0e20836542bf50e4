<!-- Which trait some people test, by which check, and against what. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Id } from '@shared/base/schemas';
  import { capitalized } from '@shared/base/words';
  import { kindsOfTest, sharedTestsOf, type Save } from '@shared/mechanics/trait-tests';
  import { stillHere } from '@shared/model/people';
  import Choice from '@ui/Choice.svelte';
  import { session } from '../session.svelte';

  interface Props {
    people: Id[];
    test: Save;
    /** What to call a roll with no trait, where that will do. */
    withNone?: string;
  }
  let { people, test = $bindable(), withNone }: Props = $props();

  const firstDifficulty = untrack(() => test.difficulty);

  const traits = $derived([
    ...(withNone ? [{ value: '', label: withNone }] : []),
    ...sharedTestsOf(session, stillHere(session.state, people)).map(({ key, name }) => ({ value: key, label: name })),
  ]);
  const checks = $derived(kindsOfTest(session.system).map((value) => ({ value, label: capitalized(value) })));

  // Ticking someone may rule the chosen trait out.
  $effect(() => {
    if (people.length > 0 && !traits.some(({ value }) => value === test.trait)) test.trait = traits[0]?.value ?? '';
    test.check ||= checks[0]?.value ?? '';
  });
</script>

{#if traits.length > 0}
  <div class="field">
    <span class="label">Trait</span>
    <Choice label="Trait" options={traits} value={test.trait} mostChips={12} onchange={(key) => (test.trait = key)} />
  </div>
{:else}
  <p class="muted">
    {people.length > 0 ? 'They have no trait in common. Give them one on their sheets.' : 'Tick who is tested.'}
  </p>
{/if}
<div class="row wrap">
  {#if checks.length > 1 && test.trait}
    <div class="field">
      <span class="label">Check</span>
      <Choice
        label="Check"
        options={checks}
        value={test.check}
        mostChips={5}
        onchange={(name) => (test.check = name)}
      />
    </div>
  {/if}
  <label class="field difficulty">
    <span class="label">Difficulty</span>
    <input
      inputmode="numeric"
      placeholder="As usual"
      value={firstDifficulty}
      autocomplete="off"
      oninput={({ currentTarget: { value } }) => (test.difficulty = value.trim() ? Number(value) : undefined)}
    />
  </label>
</div>

<style>
  .row {
    align-items: end;
    gap: 0.5rem 1.1rem;
  }
  .difficulty {
    width: 7rem;
  }
</style>
