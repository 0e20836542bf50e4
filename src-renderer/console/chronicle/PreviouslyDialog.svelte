<!-- Where the game was left: all of it for the GM, and the public part ready to project. -->
<script lang="ts">
  import Projector from '@lucide/svelte/icons/projector';
  import { LIMITS } from '@shared/base/limits';
  import { LAST_NOTES } from '@shared/features/chronicle/previously';
  import { runningTimers } from '@shared/features/chronicle/timers';
  import { calendarTime, timeInWords } from '@shared/model/calendar';
  import { nameForGm } from '@shared/model/disguises';
  import type { LoggedEntry } from '@shared/model/entry';
  import { everyone } from '@shared/model/people';
  import { effectsOn } from '@shared/table/modifiers';
  import { poolInWords, poolsOf } from '@shared/table/pools';
  import Modal from '@ui/Modal.svelte';
  import { call } from '../bridge';
  import { notices } from '../notices.svelte';
  import Portrait from '../screen/Portrait.svelte';
  import { playersScreen } from '../screen/screen.svelte';
  import { session } from '../session.svelte';
  import LogLine from '../table/LogLine.svelte';
  import RecapEditor from './RecapEditor.svelte';

  interface Props {
    /** Given when the page also starts the next session. */
    next?: { endsLast: boolean };
    onclose: () => void;
  }
  const { next, onclose }: Props = $props();

  const MOST_TIMERS = 8;

  let notes = $state.raw<LoggedEntry[]>();
  let editor = $state<RecapEditor>();
  let title = $state('');
  let isStarting = false;
  void notices
    .reporting(call('searchChronicle', { topics: ['Notes'], limit: LAST_NOTES }))
    .then((found) => (notes = found?.toReversed()));

  const { scene, world } = $derived(session.state);
  const place = $derived([
    scene,
    timeInWords(calendarTime(world)),
    world.encounter && `Round ${world.encounter.round}`,
  ]);
  const party = $derived(everyone(session.state).filter(({ side }) => side === 'party'));
  const shared = $derived(poolsOf(session, null));
  const timers = $derived(runningTimers(session.state));

  async function start() {
    if (isStarting) return;
    isStarting = true;
    const close = onclose;
    await editor?.keep();
    if (await session.act({ type: 'startSession', title, ...next })) close();
    isStarting = false;
  }

  async function project() {
    await editor?.keep();
    const recap = await notices.reporting(call('previouslyMessage'));
    if (recap) await playersScreen.set({ recap, isProjecting: true });
  }
</script>

<Modal title="Previously…" width="58rem" {onclose} onsubmit={next && start}>
  <p class="muted">{place.filter(Boolean).join(' · ')}</p>
  <div class="columns">
    <div class="stack">
      <section class="field">
        <h3 class="eyebrow">Last notes</h3>
        {#each notes ?? [] as entry (entry.id)}<div class="note"><LogLine {entry} /></div>{/each}
        {#if notes?.length === 0}<p class="muted">None yet. Press L during play to write one.</p>{/if}
      </section>
      <section class="field">
        <h3 class="eyebrow">For the players’ screen</h3>
        <RecapEditor bind:this={editor} rows={9} />
        {#if world.encounter}<p class="help">Once projected, it stays until the next turn or action.</p>{/if}
      </section>
    </div>
    <div class="stack">
      <section class="field">
        <h3 class="eyebrow">The party</h3>
        {#each party as character (character.id)}
          {const effects = $derived(effectsOn(session.state, character.id).map(nameForGm))}
          {const pools = $derived(poolsOf(session, character.id).map((pool) => `${pool.name} ${poolInWords(pool)}`))}
          <div class="row member">
            <Portrait {character} size="2.1rem" />
            <p class="grow">
              <strong>{character.name}</strong> <span class="muted">{[...pools, ...effects].join(' · ')}</span>
            </p>
          </div>
        {:else}
          <p class="muted">Nobody yet. Add the party under Prep.</p>
        {/each}
        {#if shared.length > 0}
          <p class="muted">{shared.map((pool) => `${pool.name} ${poolInWords(pool)}`).join(' · ')}</p>
        {/if}
      </section>
      <section class="field">
        <h3 class="eyebrow">Still running</h3>
        {#each timers.slice(0, MOST_TIMERS) as { name, on, left }, at (at)}
          <p class="row">
            <span class="grow clip"><strong>{name}</strong> <span class="muted">{on}</span></span>
            {left}
          </p>
        {:else}
          <p class="muted">No timers.</p>
        {/each}
        {#if timers.length > MOST_TIMERS}<p class="help">and {timers.length - MOST_TIMERS} more</p>{/if}
      </section>
    </div>
  </div>
  {#snippet footer()}
    <button type="button" class="button" onclick={project}><Projector />Project</button>
    <span class="grow"></span>
    {#if next}
      <input
        type="text"
        aria-label="Title"
        placeholder="A title for the players, if you like"
        maxlength={LIMITS.name}
        data-focus-first
        bind:value={title}
      />
      <button class="button primary">Start session {session.state.session + Number(next.endsLast)}</button>
    {/if}
  {/snippet}
</Modal>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    gap: 1.6rem;
    overflow-wrap: anywhere;
  }
  .columns > .stack {
    gap: 1.2rem;
  }
  /* A text in pieces scrolls by itself. */
  .note:not(:has(:global(.piece))) {
    max-height: 7rem;
    overflow-y: auto;
  }
  .member {
    gap: var(--gap);
    padding: 0.15rem 0;
  }
  .member strong {
    display: block;
  }
  input[type='text'] {
    width: 17rem;
  }
</style>
