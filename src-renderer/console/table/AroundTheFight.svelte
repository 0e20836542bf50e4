<!-- What was prepared for the fight while it runs, and its summary afterwards. -->
<script lang="ts">
  import { stillCounts } from '@shared/features/chronicle/amendments';
  import type { LoggedEntry } from '@shared/model/entry';
  import { workspace } from '../../workspace/workspace';
  import { preparedForTheFight } from '../library/reinforcements.svelte';
  import { session } from '../session.svelte';

  const prepared = preparedForTheFight();
  const { summariesRead } = workspace;
  const file = $derived(session.snapshot?.fileName ?? '');

  const movesOn = (entry: LoggedEntry) =>
    stillCounts(entry) && ['fight', 'scene', 'session', 'time'].includes(entry.event?.type ?? '');

  const ending = $derived.by(() => {
    const last = session.state.world.encounter ? undefined : session.log.findLast(movesOn);
    const isEnding = last?.event?.type === 'fight' && last.event.change === 'ended';
    return isEnding && summariesRead.isLoaded && summariesRead.value[file] !== last.id ? last : undefined;
  });

  const putAway = ({ id }: LoggedEntry) => (summariesRead.value = { ...summariesRead.value, [file]: id });
</script>

{#each prepared().filter(({ description, data }) => description || data.loot) as entry (entry.id)}
  {#await import('./Tactics.svelte') then { default: Tactics }}<Tactics {entry} />{/await}
{/each}
{#each ending ? [ending] : [] as one (one.id)}
  {#await import('./FightSummary.svelte') then { default: FightSummary }}
    <FightSummary ending={one} onclose={() => putAway(one)} />
  {/await}
{/each}
