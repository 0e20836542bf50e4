<!-- One turn of the round: a combatant, or a group that shares it. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Play from '@lucide/svelte/icons/play';
  import type { Id } from '@shared/schemas';
  import { hasHadTurn } from '@shared/table/order';
  import Popover from '@ui/Popover.svelte';
  import OneField from '../forms/OneField.svelte';
  import { session } from '../session.svelte';
  import Combatant from './Combatant.svelte';

  interface Props {
    ids: Id[];
    ondragstart: () => void;
    ondrop: () => void;
  }
  const { ids, ondragstart, ondrop }: Props = $props();

  let isDropTarget = $state(false);

  const leader = $derived(ids[0] ?? '');
  const encounter = $derived(session.state.world.encounter);
  const place = $derived(encounter?.places[leader]);
  const initiative = $derived(place?.initiative ?? session.state.world.bodies[leader]?.initiative);
  const isActive = $derived(ids.some((id) => encounter?.active.includes(id)));
  const isDone = $derived(!!encounter && !isActive && !place?.holding && ids.every((id) => hasHadTurn(encounter, id)));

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

<div
  role="listitem"
  aria-current={isActive || undefined}
  class={{ done: isDone, group: ids.length > 1, target: isDropTarget }}
  draggable={!!encounter}
  {ondragstart}
  ondragover={hover}
  ondragleave={() => (isDropTarget = false)}
  ondrop={drop}
>
  <div class="initiative">
    <Popover label="Initiative">
      {#snippet trigger()}<strong>{initiative ?? '–'}</strong>{/snippet}
      {#snippet children(close)}
        <OneField
          label="Initiative: a number, dice, or nothing to roll"
          initial={`${initiative ?? ''}`}
          submit="Set"
          onsubmit={(dice) => session.run({ type: 'setInitiative', ids: [leader], dice })}
          ondone={close}
        />
      {/snippet}
    </Popover>
    {#if isActive}<Play fill="currentColor" />{:else if isDone}<Check aria-label="Has acted" />{/if}
  </div>
  <div class="grow">
    {#each ids as id (id)}<Combatant {id} isCompact={ids.length > 1} />{/each}
  </div>
</div>

<style>
  [role='listitem'] {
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
  strong {
    padding: 0 0.3rem;
    font-size: 1.15rem;
  }
  .done .initiative {
    color: var(--muted);
  }
  [aria-current] .initiative {
    color: var(--accent);
  }
</style>
