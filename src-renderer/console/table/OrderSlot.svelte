<!-- One turn of the round: a combatant, or a group that shares it. -->
<script lang="ts">
  import type { Id } from '@shared/base/schemas';
  import { plural } from '@shared/base/words';
  import { isHandedOn } from '@shared/model/turn-order';
  import { turnsWaited } from '@shared/table/handing-on';
  import { hasHadTurn } from '@shared/table/order';
  import { session } from '../session.svelte';
  import Combatant from './Combatant.svelte';
  import OrderMark from './OrderMark.svelte';

  interface Props {
    ids: Id[];
    /** Its place among all the turns, since a long order draws only some of them. */
    position: number;
    count: number;
    isActive: boolean;
    /** Who of them may be handed the turn, where it is handed on. */
    taker: Id | undefined;
    isLongestWait: boolean;
    /** The name of the side that begins here. */
    side: string | undefined;
    ondragstart: () => void;
    ondrop: () => void;
  }
  const { ids, position, count, isActive, taker, isLongestWait, side, ondragstart, ondrop }: Props = $props();

  let isDropTarget = $state(false);

  const leader = $derived(ids[0] ?? '');
  const encounter = $derived(session.live.state.world.encounter);
  const place = $derived(encounter?.places[leader]);
  const kind = $derived(session.live.state.settings.turnOrder);
  const waited = $derived.by(() => {
    if (kind !== 'none' || !encounter || isActive || !taker) return null;
    const turns = turnsWaited(encounter, taker);
    return turns === null
      ? { text: 'not yet', hint: 'Has not had the spotlight' }
      : { text: `${turns} ago`, hint: `Had the spotlight ${plural(turns, 'turn')} ago` };
  });
  const isDone = $derived(
    !!encounter &&
      kind !== 'none' &&
      !isActive &&
      !place?.holding &&
      !place?.arrivedLate &&
      ids.every((id) => hasHadTurn(encounter, id)),
  );

  function hover(event: DragEvent) {
    if (event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    isDropTarget = true;
  }

  function drop() {
    isDropTarget = false;
    ondrop();
  }
</script>

{#if side}<p class="eyebrow side" aria-hidden="true">{side}</p>{/if}
<div
  role="listitem"
  aria-current={isActive || undefined}
  aria-posinset={position}
  aria-setsize={count}
  class={{
    done: isDone,
    group: ids.length > 1,
    target: isDropTarget,
    handed: isHandedOn(kind),
    dealt: kind === 'cards',
  }}
  draggable={!!encounter}
  {ondragstart}
  ondragover={hover}
  ondragleave={() => (isDropTarget = false)}
  ondrop={drop}
>
  <div class="initiative">
    <OrderMark {leader} taker={isActive && kind === 'none' ? undefined : taker} />
    {#if waited}<span class={['waited', { longest: isLongestWait }]} title={waited.hint}>{waited.text}</span>{/if}
    <i role="img" aria-label="Has acted" aria-hidden={!isDone}></i>
  </div>
  <div class="grow">
    {#each ids as id (id)}<Combatant {id} isCompact={ids.length > 1} />{/each}
  </div>
</div>

<style>
  [role='listitem'] {
    /* A row that has not changed is then not painted again. */
    contain: paint;
    display: flex;
    padding: 1px 0;
    border: 1px solid transparent;
    border-bottom-color: color-mix(in srgb, var(--line) 60%, transparent);
  }
  [role='listitem'][aria-current] {
    border-color: var(--accent);
    border-radius: var(--radius-large);
    background: var(--accent-wash);
  }
  [role='listitem'].target {
    border: 1px dashed var(--accent);
  }
  .initiative {
    display: grid;
    flex: none;
    place-content: center;
    justify-items: center;
    width: 2.3rem;
    font-size: 0.75rem;
  }
  .group .initiative {
    margin: 0.3rem 0;
    border-right: 2px solid var(--line-strong);
  }
  .waited {
    margin-top: 0.1rem;
    color: var(--muted);
    line-height: 1;
    white-space: nowrap;
  }
  .longest {
    color: var(--accent);
    font-weight: 700;
  }
  .handed .initiative {
    padding-block: 0.15rem;
    width: 2.9rem;
  }
  .handed:not(.done, [aria-current]) i {
    display: none;
  }
  .dealt .initiative {
    grid-template-columns: auto 2rem;
    align-items: center;
    width: 3.3rem;
  }
  .dealt i {
    order: -1;
  }
  .side {
    padding: 0.5rem 0.5rem 0.2rem;
  }
  /* A tick or an arrow. They change at every turn, and an icon or a picture would add a millisecond to it. */
  i {
    width: 0.7rem;
    height: 0.7rem;
    border: solid transparent;
    border-width: 0.35rem 0 0.35rem 0.7rem;
  }
  .done i {
    background:
      linear-gradient(45deg, transparent 34%, currentColor 42% 58%, transparent 66%) 0 80% / 45% 45% no-repeat,
      linear-gradient(135deg, transparent 40%, currentColor 45% 55%, transparent 60%) 100% 60% / 70% 70% no-repeat;
    background-origin: border-box;
  }
  [aria-current] i {
    border-left-color: currentColor;
  }
  .done .initiative {
    color: var(--muted);
  }
  [aria-current] .initiative {
    color: var(--accent);
  }
</style>
