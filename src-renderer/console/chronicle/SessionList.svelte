<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import Play from '@lucide/svelte/icons/play';
  import type { SessionSummary } from '@shared/contract/chronicle';
  import { sessionName } from '@shared/features/chronicle/copy';
  import { call } from '../bridge';
  import { notices } from '../notices.svelte';
  import { session } from '../session.svelte';
  import { CHRONICLE_ACTIONS } from './actions';

  interface Props {
    sessions: SessionSummary[];
    shown: number;
    onpick: (number: number) => void;
  }
  const { sessions, shown, onpick }: Props = $props();

  const current = $derived(session.state.session);
  let isInSession = $state(true);

  $effect(() => {
    void session.logVersion;
    void notices.reporting(call('activity')).then((now) => (isInSession = now?.isInSession ?? true));
  });

  const dayOf = (time: number) => new Date(time).toLocaleDateString('en-GB', { dateStyle: 'full' });
</script>

<section class="panel">
  <header>
    <h2 class="eyebrow">Sessions</h2>
    <button class="button quiet small" onclick={CHRONICLE_ACTIONS.previously.run}>Previously…</button>
  </header>
  <nav class="scroll grow" aria-label="Sessions">
    {#each sessions.toReversed() as one (one.number)}
      <button class="session" aria-current={one.number === shown} onclick={() => onpick(one.number)}>
        <span class="row">
          <span class="display clip grow" title={sessionName(one)}>{sessionName(one)}</span>
          {#if one.number === current}<span class="badge">{isInSession ? 'Now' : 'Next'}</span>{/if}
        </span>
        <span class="help">{dayOf(one.began)}</span>
      </button>
    {:else}
      <p class="empty">The first session starts by itself, as soon as you play.</p>
    {/each}
  </nav>
  <div class="stack foot">
    {#if isInSession}
      <button class="button" onclick={CHRONICLE_ACTIONS.endSession.run}><Flag />End session {current}</button>
    {/if}
    <button class={['button', { primary: !isInSession }]} onclick={CHRONICLE_ACTIONS.startSession.run}>
      <Play />Start session {current + Number(isInSession)}
    </button>
  </div>
</section>

<style>
  nav {
    padding: 0.1rem 0.4rem;
  }
  .session {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    width: 100%;
    padding: 0.45rem 0.6rem;
    border-radius: var(--radius);
  }
  .session:hover {
    background: var(--raised);
  }
  .session[aria-current='true'] {
    background: var(--accent-wash);
    box-shadow: inset 3px 0 var(--accent);
  }
  .foot {
    gap: 0.4rem;
    padding: var(--gap);
  }
</style>
