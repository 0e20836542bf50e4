<!-- What the chronicle has to say in any view: the offer of a new session after a long break, and an export's progress. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import type { ChronicleEvents } from '@shared/chronicle/calls';
  import { IDLE_HOURS } from '@shared/chronicle/previously';
  import { plural } from '@shared/words';
  import Meter from '@ui/Meter.svelte';
  import { call, on } from '../bridge';
  import { session } from '../session.svelte';
  import { CHRONICLE_ACTIONS } from './actions';

  const HOUR = 3_600_000;
  const LOOK_EVERY = 60_000;

  let offer = $state.raw<{ writtenAt: number; hours: number; number: number } | null>(null);
  /** The break that the GM has already answered for. */
  let answered: number | undefined;
  let progress = $state.raw<ChronicleEvents['progress']>(null);

  const where = $derived(`${session.snapshot?.fileName} ${session.state.session}`);

  $effect(() => on('progress', (reported) => (progress = reported)));

  $effect(() => {
    void where;
    offer = null;
    void look();
    const timer = setInterval(look, LOOK_EVERY);
    return () => clearInterval(timer);
  });

  async function look() {
    const result = await call('activity');
    if (!result.ok || result.value.writtenAt === null) return;
    const { writtenAt, isInSession } = result.value;
    const hours = Math.floor((Date.now() - writtenAt) / HOUR);
    if (hours >= IDLE_HOURS && writtenAt !== answered)
      offer = { writtenAt, hours, number: session.state.session + Number(isInSession) };
  }

  function dismiss() {
    answered = offer?.writtenAt;
    offer = null;
  }

  function accept() {
    dismiss();
    void CHRONICLE_ACTIONS.startSession.run();
  }

  const spanOf = (hours: number) => (hours < 48 ? plural(hours, 'hour') : plural(Math.round(hours / 24), 'day'));
</script>

<svelte:window onfocus={look} />

<div class="stack place" aria-live="polite">
  {#if offer}
    <section class="floating row" aria-label="A new session">
      <BookOpen />
      <span class="grow">Welcome back. The last entry was {spanOf(offer.hours)} ago.</span>
      <button class="button primary small" onclick={accept}>Start session {offer.number}…</button>
      <button class="button quiet small" onclick={dismiss}>Not now</button>
    </section>
  {/if}
  {#if progress}
    <div
      class="floating field progress"
      role="progressbar"
      aria-label={progress.label}
      aria-valuenow={Math.round(progress.share * 100)}
    >
      <span class="clip">{progress.label}…</span>
      <span class="row"><Meter value={progress.share} max={1} tone="accent" /></span>
    </div>
  {/if}
</div>

<style>
  .place {
    position: fixed;
    bottom: 3.6rem;
    left: 50%;
    z-index: 10;
    translate: -50%;
  }
  .floating {
    gap: var(--gap);
    padding: 0.55rem 0.8rem;
    border-color: var(--accent);
    white-space: nowrap;
  }
  /* Work that is over in a blink shows nothing. */
  .progress {
    width: 22rem;
    animation: appear var(--quick) 300ms backwards;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
