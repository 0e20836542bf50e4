<script lang="ts">
  import { untrack } from 'svelte';
  import type { Id } from '@shared/base/schemas';
  import type { Save } from '@shared/mechanics/trait-tests';
  import { bodyOf, present } from '@shared/model/people';
  import CharacterChips from '../forms/CharacterChips.svelte';
  import CommandDialog from '../forms/CommandDialog.svelte';
  import TestFields from '../forms/TestFields.svelte';
  import { session } from '../session.svelte';

  interface Props {
    targets: Id[];
    /** What some text has said. */
    proposed?: Save;
    onclose: () => void;
  }
  const { targets, proposed = { trait: '', check: '' }, onclose }: Props = $props();

  const SIDES = [
    ['party', 'The party'],
    ['foe', 'The foes'],
  ] as const;

  let people = $state(untrack(() => targets));
  let test = $state<Save>(untrack(() => ({ ...proposed })));
  let secret = $state(false);

  const standing = (side: string) =>
    present(session.state).flatMap((one) =>
      one.side === side && !bodyOf(session.state, one.id).defeated ? one.id : [],
    );
</script>

<CommandDialog
  title="Test"
  submit="Test"
  command={() => ({ type: 'test', character: people[0], others: people.slice(1), ...test, secret })}
  {onclose}
>
  <CharacterChips label="Who" bind:chosen={people} />
  <div class="row">
    {#each SIDES as [side, label] (side)}
      {#if standing(side).length > 0}
        <button type="button" class="button small" onclick={() => (people = standing(side))}>{label}</button>
      {/if}
    {/each}
  </div>
  <TestFields {people} bind:test />
  <label class="row"><input type="checkbox" bind:checked={secret} />Secret: the players learn nothing of it</label>
</CommandDialog>
