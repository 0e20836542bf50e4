<!-- The whole forecast on one page, with what it is of and how each side fights. -->
<script lang="ts">
  import PanelRight from '@lucide/svelte/icons/panel-right';
  import Caveats from './Caveats.svelte';
  import Charts from './Charts.svelte';
  import DangerScale from './DangerScale.svelte';
  import DayPlanner from './DayPlanner.svelte';
  import { forecasting } from './forecasting.svelte';
  import Headline from './Headline.svelte';
  import NextSteps from './NextSteps.svelte';
  import { Run } from './run.svelte';
  import StartButton from './StartButton.svelte';
  import { chosenSubject, foesWhoJoinIn, titleOf } from './subject';
  import TacticsForm from './TacticsForm.svelte';

  const run = new Run(chosenSubject);
  const joining = $derived(run.subject.legs.length > 0 && foesWhoJoinIn());
</script>

<div class="page">
  <section class="panel" aria-label="Fights and tactics">
    <div class="stack scroll plan"><DayPlanner /><TacticsForm /></div>
  </section>
  <section class="panel" aria-label="Forecast" aria-busy={run.isBusy}>
    <div class="row head">
      <div class="grow">
        <h2 class="display clip">{titleOf(run.subject)}</h2>
        {#if joining}<p class="help clip">{joining}</p>{/if}
      </div>
      <button class="button quiet" onclick={() => forecasting.showAtTable({ isFolded: true })}>
        <PanelRight />Keep it at the table
      </button>
      {#if run.figures}<StartButton subject={run.subject} />{/if}
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (so that the keyboard can scroll it) -->
    <div class="stack scroll body" tabindex="0">
      <div class="top">
        <Headline {run} />
        {#if run.figures}
          <div class="stack">
            <DangerScale danger={run.figures.verdict.danger} />
            <div class="row wrap steps"><NextSteps {run} /></div>
          </div>
        {/if}
      </div>
      {#if run.figures}
        <Charts figures={run.figures} />
        <Caveats figures={run.figures} />
      {/if}
    </div>
  </section>
</div>

<style>
  .page {
    display: grid;
    grid-template: minmax(0, 1fr) / clamp(17.5rem, 20vw, 19.5rem) minmax(0, 1fr);
    gap: var(--gap);
  }
  .plan {
    gap: 0.9rem;
    padding: 0.8rem;
  }
  .head {
    padding: 0.6rem 0.7rem 0.6rem 1.1rem;
    border-bottom: 1px solid var(--line);
  }
  h2 {
    font-size: 1.4rem;
  }
  .body {
    container-type: inline-size;
    padding: 0.9rem 1.1rem 1.2rem;
    outline-offset: -2px;
  }
  .top {
    --headline: 2rem;
    --verdict: 1.5rem;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr));
    gap: 0.6rem 2rem;
  }
  @container (width >= 70rem) {
    .body > :global(*) {
      zoom: 1.2;
    }
  }
  .steps > :global(*) {
    flex: 1 0 auto;
  }
</style>
