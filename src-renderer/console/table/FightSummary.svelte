<!-- What a fight came to, and what is left to do about it. It stays until it is put away, or the story moves on. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Gem from '@lucide/svelte/icons/gem';
  import X from '@lucide/svelte/icons/x';
  import { LIMITS } from '@shared/base/limits';
  import { listed } from '@shared/base/words';
  import { unseenOnOffer } from '@shared/commands/unseen-fallen';
  import { splitAtDice } from '@shared/dice/in-prose';
  import { gainsInWords, type FightSummary } from '@shared/features/chronicle/fight-summary';
  import { runningTimers, timersInWords } from '@shared/features/chronicle/timers';
  import { forPlayers } from '@shared/library/page-text/for-players';
  import { preparedEncounter } from '@shared/library/prepared';
  import type { LoggedEntry } from '@shared/model/entry';
  import { call } from '../bridge';
  import { rollInPrivate } from '../library/entries';
  import { findEntries } from '../library/find-entries';
  import { notices } from '../notices.svelte';
  import { session } from '../session.svelte';

  interface Props {
    /** The entry that ended the fight. */
    ending: LoggedEntry;
    onclose: () => void;
  }
  const { ending, onclose }: Props = $props();

  const MOST_TIMERS = 6;

  let summary = $state.raw<FightSummary>();
  let loot = $state('');

  const pieces = $derived(splitAtDice(loot));
  const unrolled = $derived(pieces.find(({ isDice }) => isDice)?.text);
  const since = $derived(session.log.filter(({ id }) => id > ending.id));
  const unseen = $derived(unseenOnOffer(session));
  const rewarding = $derived([ending, ...since.filter(({ event }) => event?.type === 'unseenCounted')]);
  /** Experience, or whatever else the game's rules give for a fight. */
  const gains = $derived(
    rewarding.flatMap((one) => gainsInWords(since.filter(({ step, kind }) => step === one.step && kind === 'pool'))),
  );
  const handedOut = $derived(since.filter(({ event }) => event?.type === 'loot'));
  const timers = $derived(timersInWords(runningTimers(session.state, { withUntimed: true })));
  const shownTimers = $derived(
    timers.length > MOST_TIMERS ? [...timers.slice(0, MOST_TIMERS), `${timers.length - MOST_TIMERS} more`] : timers,
  );

  async function read({ session: number, event }: LoggedEntry) {
    const ids = (event?.type === 'fight' && event.prepared) || [];
    const prepared = await findEntries({ ids });
    // As the players will read it, so that no dice in a comment are offered.
    const offered = prepared.flatMap(({ data }) => forPlayers(preparedEncounter.parse(data).loot ?? '') || []);
    if (handedOut.length === 0) loot = listed(offered);
    summary = await notices.reporting(call('fightSummary', { session: number }));
  }
  // svelte-ignore state_referenced_locally (each ending has a card of its own)
  void read(ending);

  /** Puts a total in the place of the first dice in the loot. */
  async function rollLoot(dice: string) {
    const total = await rollInPrivate(dice);
    const at = pieces.findIndex(({ text, isDice }) => isDice && text === dice);
    if (total !== undefined) loot = pieces.map(({ text }, place) => (place === at ? total : text)).join('');
  }

  async function handOut(event: SubmitEvent) {
    event.preventDefault();
    if (await session.act({ type: 'loot', text: loot })) loot = '';
  }

  function submitOnEnter(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }) {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    if (loot.trim()) event.currentTarget.form?.requestSubmit();
  }
</script>

{#if summary}
  <section class="panel" aria-label="Summary of the fight">
    <header>
      <h2 class="eyebrow">The fight is over</h2>
      <button class="button quiet icon small" aria-label="Put the summary away" onclick={onclose}><X /></button>
    </header>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (so that the keyboard can scroll it) -->
    <div class="scroll stack" tabindex="0">
      {#if timers.length > 0}<p><span class="label">Still running</span> {shownTimers.join(' · ')}</p>{/if}
      {#if gains.length + handedOut.length > 0}
        <p class="muted">{[...gains, ...handedOut.map(({ text }) => text)].join(' · ')}</p>
      {/if}
      {#if unseen}
        <p class="row wrap">
          <span class="muted">Left out, since the players never saw them: {unseen.names}</span>
          <button class="button small" onclick={() => session.act({ type: 'countUnseen' })}>
            <EyeOff />Count them too
          </button>
        </p>
      {/if}
      <div class="row wrap account">
        <p class="story">{summary.story}</p>
        {#if summary.fighters.length > 0}
          <table>
            <thead><tr class="help"><td></td><th>Dealt</th><th>Took</th><th>Healed</th></tr></thead>
            <tbody>
              {#each summary.fighters as { name, dealt, taken, healed } (name)}
                <tr><th scope="row" class="clip">{name}</th><td>{dealt}</td><td>{taken}</td><td>{healed}</td></tr>
              {/each}
            </tbody>
          </table>
        {/if}
      </div>
    </div>
    <form class="row" onsubmit={handOut}>
      <textarea
        aria-label="Loot"
        placeholder="Loot, if there is any"
        maxlength={LIMITS.note}
        bind:value={loot}
        onkeydown={submitOnEnter}></textarea>
      {#if unrolled}
        <button type="button" class="button" onclick={() => rollLoot(unrolled)}><Dices />Roll {unrolled}</button>
      {/if}
      <button class="button" disabled={!loot.trim()}><Gem />Hand it out</button>
    </form>
  </section>
{/if}

<style>
  section {
    flex: 0 1 auto;
    min-height: 8rem;
    max-height: 70%;
    border-color: color-mix(in srgb, var(--accent) 45%, transparent);
  }
  .stack {
    gap: 0.4rem;
    padding: 0 0.8rem;
  }
  .account {
    align-items: start;
    gap: 0.4rem 1.2rem;
  }
  .story {
    flex: 1 1 16rem;
    font-size: 0.95rem;
    overflow-wrap: anywhere;
  }
  table {
    border-spacing: 0;
    text-align: end;
  }
  th,
  td {
    padding: 0 0 0 0.7rem;
  }
  thead th {
    font-weight: 400;
  }
  tbody th {
    max-width: 9rem;
    padding: 0;
    text-align: start;
  }
  form {
    flex: none;
    align-items: end;
    padding: 0.5rem 0.8rem 0.7rem;
  }
  /* It grows with its words, so that all that will be published can be read first. */
  textarea {
    min-height: var(--control);
    max-height: 20vh;
    resize: none;
  }
</style>
