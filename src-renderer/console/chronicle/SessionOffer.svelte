<!-- Offers a new session after a long break, in any view. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import { plural } from '@shared/base/words';
  import { IDLE_HOURS } from '@shared/features/chronicle/previously';
  import Banner from '@ui/Banner.svelte';
  import { call } from '../bridge';
  import { session } from '../session.svelte';
  import { CHRONICLE_ACTIONS } from './actions';

  const HOUR = 3_600_000;
  const LOOK_EVERY = 60_000;

  let offer = $state.raw<{ writtenAt: number; hours: number; number: number } | null>(null);
  /** The break that the GM has already answered for. */
  let answered: number | undefined;

  const where = $derived(`${session.snapshot?.fileName} ${session.state.session}`);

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

<div aria-live="polite">
  {#if offer}
    <section aria-label="A new session">
      <Banner>
        <BookOpen />
        <span class="grow">Welcome back. The last entry was {spanOf(offer.hours)} ago.</span>
        <button class="button primary small" onclick={accept}>Start session {offer.number}…</button>
        <button class="button quiet small" onclick={dismiss}>Not now</button>
      </Banner>
    </section>
  {/if}
</div>

<style>
  section {
    margin-bottom: var(--gap);
  }
</style>
