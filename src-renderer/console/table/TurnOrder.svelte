<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import StepBack from '@lucide/svelte/icons/step-back';
  import { untrack } from 'svelte';
  import { Virtualizer, type VirtualizerHandle } from 'virtua/svelte';
  import type { Id } from '@shared/base/schemas';
  import { listed } from '@shared/base/words';
  import { everyone, isHazard, stillHere } from '@shared/model/people';
  import { isHandedOn } from '@shared/model/turn-order';
  import { encounterName } from '@shared/table/encounters';
  import { nextUp, takersOfTurn } from '@shared/table/handing-on';
  import { slotsOf } from '@shared/table/order';
  import { campOf, SIDE_NAMES } from '@shared/table/sides';
  import Menu from '@ui/Menu.svelte';
  import { steady } from '@ui/reusing';
  import { asMenuItem, tooltip } from '../action';
  import { ACTIONS } from '../actions';
  import { reinforcementMenu } from '../library/reinforcements.svelte';
  import { selection } from '../selection.svelte';
  import { session } from '../session.svelte';
  import { orderStatus } from './order-status';
  import OrderChoice from './OrderChoice.svelte';
  import OrderSlot from './OrderSlot.svelte';
  import TurnTimer from './TurnTimer.svelte';

  /** Beyond this many turns only those in sight are drawn. */
  const LONGEST_PLAIN_LIST = 40;

  let scroller = $state<HTMLElement>();
  let list = $state<HTMLElement>();
  let virtualizer = $state<VirtualizerHandle>();
  let dragged: Id | undefined;

  const world = $derived(session.state.world);
  const slots = $derived.by(steady(() => slotsOf(session.state)));
  const active = $derived(new Set(world.encounter?.active));
  /** Its row stays in the list when it is scrolled out of sight. Of a whole side that is up, only the first does. */
  const activeAt = $derived(slots.findIndex((ids) => ids.some((id) => active.has(id))));
  const isFighting = $derived(world.encounter !== null);
  const announcement = $derived.by(() => {
    const names = stillHere(session.state, [...active]).map(({ name }) => name);
    return names.length > 0 ? `${listed(names)} to act, in round ${world.encounter?.round}` : '';
  });

  const kind = $derived(session.state.settings.turnOrder);
  const status = $derived(orderStatus(session.state));
  const takers = $derived(isHandedOn(kind) ? takersOfTurn(session.state) : null);
  const longestWaiting = $derived(kind === 'none' && isFighting ? nextUp(session.state)[0] : undefined);

  function sideAt(at: number) {
    const [leader] = stillHere(session.state, [slots[at]?.[0]]);
    return leader && (isHazard(leader) ? 'Hazards' : SIDE_NAMES[campOf(leader)]);
  }
  const headingAt = (at: number) =>
    kind === 'sides' && isFighting && sideAt(at) !== sideAt(at - 1) ? sideAt(at) : undefined;

  const focusAt = $derived(slots.findIndex((ids) => ids.includes(selection.focus ?? '')));
  const isPicked = $derived(selection.ids.length > 0);
  $effect(() => {
    if (focusAt >= 0) untrack(bringIntoView);
  });
  $effect(() => {
    if (!isFighting) scroller?.scrollTo({ top: 0 });
  });

  /** The turn moves a page at a time, so that whoever comes next is in sight too and rows keep still between pages. */
  function bringIntoView() {
    if (!scroller) return;
    const { scrollTop, clientHeight } = scroller;
    const last = Math.min(focusAt + (isPicked ? 0 : 1), slots.length - 1);
    if (extentOf(focusAt).top >= scrollTop && extentOf(last).bottom <= scrollTop + clientHeight) return;
    const block = isPicked ? 'nearest' : 'start';
    if (virtualizer) virtualizer.scrollToIndex(focusAt, { align: block });
    else rowAt(focusAt)?.scrollIntoView({ block });
  }

  const rowAt = (at: number) => list?.querySelectorAll<HTMLElement>('[role=listitem]')[at];

  function extentOf(at: number) {
    const top = virtualizer?.getItemOffset(at) ?? rowAt(at)?.offsetTop ?? 0;
    return { top, bottom: top + (virtualizer?.getItemSize(at) ?? rowAt(at)?.offsetHeight ?? 0) };
  }

  function dropAt(at: number) {
    const from = slots.findIndex((ids) => ids[0] === dragged);
    if (dragged && from >= 0 && from !== at) void session.act({ type: 'move', id: dragged, places: at - from });
    dragged = undefined;
  }

  const reinforcements = reinforcementMenu();
  const menu = () => [
    (world.encounter ? [ACTIONS.hold, ACTIONS.pause, ACTIONS.end] : [ACTIONS.rest, ACTIONS.removeFoes]).map(asMenuItem),
    [asMenuItem(ACTIONS.addHazard)],
    reinforcements(),
    everyone(session.state)
      .filter(({ id }) => world.bodies[id]?.away)
      .slice(0, 12)
      .map(({ id, name }) => ({ label: `Bring in ${name}`, run: () => session.act({ type: 'bringBack', ids: [id] }) })),
  ];
</script>

{#snippet slot(ids: Id[], at: number)}
  <OrderSlot
    {ids}
    position={at + 1}
    count={slots.length}
    isActive={ids.some((id) => active.has(id))}
    taker={takers ? ids.find((id) => takers.has(id)) : undefined}
    isLongestWait={longestWaiting !== undefined && ids.includes(longestWaiting)}
    side={headingAt(at)}
    ondragstart={() => (dragged = ids[0])}
    ondrop={() => dropAt(at)}
  />
{/snippet}

<section class="panel" aria-label="The fight">
  <header>
    <h2 class="eyebrow clip">{world.encounter ? world.encounter.name || 'Turn order' : 'At the table'}</h2>
    <TurnTimer />
    <button class="button quiet small" title={tooltip(ACTIONS.add)} onclick={ACTIONS.add.run}>
      <ACTIONS.add.icon />Add
    </button>
    <OrderChoice />
    <Menu label="Fight menu" items={menu} small />
  </header>
  {#if status}<p class="help clip status">{status}</p>{/if}

  <div class="scroll grow" bind:this={scroller}>
    <div role="list" aria-label="Turn order" bind:this={list}>
      {#if slots.length > LONGEST_PLAIN_LIST && scroller}
        <Virtualizer
          bind:this={virtualizer}
          data={slots}
          getKey={(ids) => ids[0] ?? ''}
          scrollRef={scroller}
          bufferSize={50}
          keepMounted={activeAt < 0 ? undefined : [activeAt]}
          children={slot}
        />
      {:else if slots.length <= LONGEST_PLAIN_LIST}
        {#each slots as ids, at (ids[0])}{@render slot(ids, at)}{/each}
      {/if}
    </div>
    {#if slots.length === 0}
      <div class="empty">
        <p>Nobody is here yet. Add someone, or type <kbd>add Goblin x4 hp 7</kbd> below.</p>
        <button class="button" onclick={ACTIONS.add.run}><ACTIONS.add.icon />Add someone</button>
      </div>
    {/if}
  </div>
  <p class="unseen" aria-live="polite">{announcement}</p>

  {#each Object.values(world.paused) as paused (paused.id)}
    <div class="row paused">
      <span class="clip grow muted">Paused: {encounterName(paused)}</span>
      <button class="button small" onclick={() => session.act({ type: 'resumeEncounter', id: paused.id })}>
        <Play />Resume
      </button>
    </div>
  {/each}
  <div class="row wrap controls">
    {#if world.encounter}
      <button class="button" title={tooltip(ACTIONS.back)} onclick={ACTIONS.back.run}>
        <StepBack /><span class="if-room">Back</span>
      </button>
      <button class="button" title={tooltip(ACTIONS.end)} onclick={ACTIONS.end.run}>
        <ACTIONS.end.icon /><span class="if-room">End</span>
      </button>
      <button class="button primary grow" onclick={ACTIONS.next.run}>Next turn <kbd aria-hidden="true">N</kbd></button>
    {:else}
      <button class="button" title="Rest" onclick={ACTIONS.rest.run}>
        <ACTIONS.rest.icon /><span class="if-room">Rest</span>
      </button>
      <button class="button primary grow" disabled={slots.length === 0} onclick={ACTIONS.start.run}>
        Start the fight <kbd aria-hidden="true">S</kbd>
      </button>
    {/if}
  </div>
</section>

<style>
  [role='list'] {
    padding: 0 0.35rem;
  }
  .status {
    flex: none;
    margin-top: -0.25rem;
    padding: 0 0.8rem 0.3rem;
  }
  .paused {
    padding: 0.35rem 0.5rem 0.35rem 0.8rem;
    border-top: 1px solid var(--line);
  }
  .controls {
    --control: 2.5rem;
    padding: 0.5rem;
    border-top: 1px solid var(--line);
  }
  .controls .grow {
    flex: 1 0 auto;
  }
</style>
