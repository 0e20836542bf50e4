<!-- A tap on a character asks for it. More can be added until the GM has answered. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { onMount } from 'svelte';
  import { SEAT_LIMITS } from '@shared/features/seats/view';
  import Avatar from '@ui/Avatar.svelte';
  import Drawer from './Drawer.svelte';
  import { keep, recall } from './kept';
  import type { Seat } from './seat.svelte';

  interface Props {
    seat: Seat;
    onclose: () => void;
  }
  const { seat, onclose }: Props = $props();

  const LOOK_AGAIN_MS = 2000;

  let name = $state(recall('name'));
  let looked = $state<string[]>();
  /** What was last asked for, which is ahead of what the app has said. */
  let wished = $state<string[]>();
  let asking: Promise<unknown> = Promise.resolve();

  const request = $derived(seat.view?.requests.find(({ characters }) => characters.length > 0));
  const picked = $derived(wished ?? request?.characters ?? []);
  const free = $derived(seat.view?.free ?? looked);
  const isSeated = $derived(seat.view?.standing === 'seated');

  async function look() {
    const reply = await seat.ask({ type: 'look' });
    if (reply.ok) return void (looked = reply.free);
    if (looked) return;
    seat.tell(reply.reason);
    onclose();
  }

  // With no seat yet, nothing tells this page when the GM frees or adds a character.
  onMount(() => {
    void look();
    const timer = setInterval(() => seat.view?.free ?? look(), LOOK_AGAIN_MS);
    return () => clearInterval(timer);
  });

  let wasWaiting = false;
  $effect(() => {
    if (wasWaiting && !request) onclose();
    wasWaiting = !!request;
  });

  /** One after another, since the first brings the token that the others need. */
  function ask(characters: string[]) {
    if (characters.length === 0) return giveUp();
    wished = characters;
    keep('name', name);
    asking = asking
      .then(() => seat.act({ type: 'ask', name, characters }))
      .then((isTaken) => isTaken || (wished = undefined));
  }

  function giveUp() {
    if (request) void (isSeated ? seat.act({ type: 'withdraw', request: request.key }) : seat.leave());
    onclose();
  }
</script>

<Drawer title={isSeated ? 'Another character' : 'Who are you?'} onclose={giveUp}>
  {#if !isSeated}
    <label class="pile">
      <span class="fine">Your own name, for the GM’s log (optional)</span>
      <input
        class="entry"
        maxlength={SEAT_LIMITS.name}
        autocomplete="nickname"
        bind:value={name}
        onchange={() => picked.length > 0 && ask(picked)}
      />
    </label>
  {/if}
  <div class="pile">
    {#each free ?? [] as character (character)}
      {const isPicked = $derived(picked.includes(character))}
      <button
        class="key who"
        aria-pressed={isPicked}
        onclick={() => ask(isPicked ? picked.filter((one) => one !== character) : [...picked, character])}
      >
        <Avatar name={character} side="party" size="40px" /><span class="display">{character}</span>
        {#if isPicked}<Check />{/if}
      </button>
    {:else}
      <p class="muted">{free ? 'Every character of the party has a player. Ask the GM to free one.' : 'Looking…'}</p>
    {/each}
  </div>
  {#if free?.length}
    <p class={{ fine: picked.length === 0, waiting: picked.length > 0 }} role="status">
      {picked.length > 0 ? 'Waiting for the GM to let you in…' : 'Tap yours, or several if you play more than one.'}
    </p>
  {/if}
</Drawer>

<style>
  .pile .who {
    min-height: 60px;
    padding-left: 10px;
    font-size: 20px;
  }
  .display {
    flex: 1;
    margin-left: 12px;
    text-align: left;
  }
  p {
    min-height: 22px;
    text-align: center;
  }
  .waiting {
    color: var(--accent);
    font-weight: 700;
  }
</style>
