<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import MessageCircle from '@lucide/svelte/icons/message-circle';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import Users from '@lucide/svelte/icons/users';
  import { untrack } from 'svelte';
  import type { SeatView } from '@shared/features/seats/view';
  import { wearHue } from '@ui/hues';
  import type { Feed } from '../feeds.svelte';
  import PlayerPage from '../PlayerPage.svelte';
  import { buzz } from './buzz';
  import Messages from './Messages.svelte';
  import Play from './Play.svelte';
  import PoolDrawer from './PoolDrawer.svelte';
  import { providePublicHealth } from './public-health';
  import type { Seat } from './seat.svelte';
  import SeatHeader from './SeatHeader.svelte';
  import Sheet from './Sheet.svelte';

  interface Props {
    seat: Seat;
    view: SeatView;
    feed: Feed;
    onjoin: () => void;
  }
  const { seat, view, feed, onjoin }: Props = $props();

  const TABS = [
    ['Play', Dices],
    ['Sheet', ScrollText],
    ['Table', Users],
    ['GM', MessageCircle],
  ] as const;

  let tab = $state<(typeof TABS)[number][0]>('Play');
  let chosen = $state<string>();
  let poolKey = $state<string>();
  let seen = $state(untrack(() => seat.keys.messagesSeen));

  const characters = $derived(view.characters ?? []);
  const whoseTurnIs = (when: string) => characters.find(({ name }) => view.turns?.[name] === when)?.name;
  const acting = $derived(whoseTurnIs('now'));
  const next = $derived(whoseTurnIs('next'));
  const character = $derived(characters.find(({ name }) => name === chosen) ?? characters[0]);
  const pool = $derived(character?.pools.find(({ key }) => key === poolKey));
  const asked = $derived(view.prompts[0]?.key);
  const received = $derived(view.received);
  const unread = $derived(Math.max(0, received - seen));
  const badges = $derived({ Play: view.prompts.length, Sheet: 0, Table: 0, GM: unread });
  const hindrance = $derived(seat.isLive ? view.pause : 'Out of touch with the GM. Reconnecting…');
  const wanted = $derived(view.prompts[0]?.rolls.length ? 'Your roll' : 'Your choice');
  const call = $derived(hindrance ? '' : acting ? 'Your turn' : asked ? wanted : next ? 'You’re next' : '');

  const present = $derived(
    typeof feed.message === 'string' ? [] : feed.message.view.order.flatMap(({ members }) => members),
  );
  providePublicHealth((name) => {
    const [one, namesake] = present.filter((other) => other.name === name);
    return one && !namesake ? one.health : null;
  });

  $effect(() => {
    const before = document.title;
    document.title = [call, character?.name ?? 'Spellwarden'].filter(Boolean).join(' · ');
    return () => void (document.title = before);
  });
  $effect(() => {
    if (view.hue !== undefined) wearHue(view.hue);
  });
  $effect(() => {
    if (!acting) return;
    chosen = acting;
    // Someone who is writing to the GM is not interrupted.
    if (untrack(() => tab) !== 'GM') tab = 'Play';
    buzz('turn');
  });
  $effect(() => {
    if (next) buzz('nudge');
  });
  $effect(() => {
    if (asked || unread > 0) buzz('nudge');
  });
  $effect(() => {
    if (tab === 'GM') seat.keys.messagesSeen = seen = received;
  });
</script>

<div class="page" inert={!!pool} aria-hidden={!!pool}>
  <div class="seat">
    <SeatHeader
      {view}
      {character}
      {feed}
      {hindrance}
      isBrief={tab === 'Table' || tab === 'GM'}
      onchoose={(name) => (chosen = name)}
      onpool={(key) => (poolKey = key)}
      oneffects={() => (tab = 'Sheet')}
    />
  </div>

  <!-- It stays while another tab is open, so that a half-made choice does too. -->
  <div class={['seat body', { away: tab !== 'Play', stale: hindrance }]}>
    <Play {seat} {view} {character} isStopped={hindrance !== null} />
  </div>
  {#if tab === 'Table'}
    <div class="body shared"><PlayerPage {feed} isOnLink /></div>
  {:else if tab === 'Sheet'}
    <div class="seat body"><Sheet {seat} {view} {character} onpool={(key) => (poolKey = key)} {onjoin} /></div>
  {:else if tab === 'GM'}
    <div class="seat body"><Messages {seat} messages={view.messages} /></div>
  {/if}

  <nav class="seat" aria-label="Seat">
    {#each TABS as [name, Icon] (name)}
      <button aria-current={tab === name ? 'page' : undefined} onclick={() => (tab = name)}>
        <Icon />{name}
        {#if badges[name] > 0 && tab !== name}<b>{badges[name]}<span class="unseen"> new</span></b>{/if}
      </button>
    {/each}
  </nav>
</div>
{#if character && pool}<PoolDrawer
    {seat}
    character={character.name}
    {pool}
    onclose={() => (poolKey = undefined)}
  />{/if}

<style>
  .page {
    position: fixed;
    inset: 0;
    display: flex;
    flex-direction: column;
    max-width: 560px;
    margin: auto;
  }
  .body {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  .away {
    display: none;
  }
  .stale {
    filter: grayscale(1);
  }
  /* The transform makes it the box that the shared view fills. */
  .shared {
    transform: translate(0);
  }
  nav {
    display: flex;
    flex: none;
    border-top: 1px solid var(--line);
    background: var(--sunken);
  }
  button {
    position: relative;
    display: grid;
    flex: 1;
    align-content: center;
    justify-items: center;
    height: 56px;
    padding: 0;
    border: 0;
    background: none;
    color: var(--muted);
    font: inherit;
    font-size: 14px;
    font-weight: 700;
    touch-action: manipulation;
  }
  [aria-current] {
    box-shadow: inset 0 3px var(--accent);
    color: var(--accent);
  }
  b {
    position: absolute;
    top: 4px;
    left: 58%;
    min-width: 20px;
    border-radius: 10px;
    background: var(--bad);
    color: var(--page);
    line-height: 20px;
  }
  /* On its side a phone has no room to keep anything in place, so the whole page scrolls. */
  @media (max-height: 480px) {
    .page {
      overflow-y: auto;
    }
    .body {
      flex: 1 0 auto;
      min-height: 70vh;
    }
    .body :global(.pane),
    .body :global(.scroller) {
      flex: 1 0 auto;
    }
    nav {
      position: sticky;
      bottom: 0;
      z-index: 6;
    }
  }
</style>
