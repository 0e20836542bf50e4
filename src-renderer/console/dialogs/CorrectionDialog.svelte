<script lang="ts">
  import { untrack } from 'svelte';
  import { charactersAsOptions } from '@shared/mechanics/targets';
  import type { LoggedEntry } from '@shared/model/entry';
  import Choice from '@ui/Choice.svelte';
  import CommandDialog from '../forms/CommandDialog.svelte';
  import { session } from '../session.svelte';

  interface Props {
    entry: LoggedEntry;
    onclose: () => void;
  }
  const { entry, onclose }: Props = $props();

  const fact = untrack(() => entry.fact);
  const ends = fact?.kind === 'effect' ? session.state.world.effects[fact.effect]?.ends : undefined;
  const unit = ends?.kind === 'clock' && ends.shownAs !== 'turn' && (ends.shownAs === 'rounds' ? 'Rounds' : 'Minutes');
  const amountLabel = fact?.kind === 'effect' ? unit && `${unit} in all` : 'Amount';

  let amount = $state(fact?.kind === 'effect' ? null : (fact?.amount ?? null));
  let target = $state(fact?.owner ?? '');
</script>

<CommandDialog
  title="Correct an entry"
  submit="Correct it"
  command={() => ({ type: 'correct', entry: entry.id, amount: amount ?? undefined, target: target || undefined })}
  otherwise={{ label: 'Cancel the entry', command: { type: 'correct', entry: entry.id, cancel: true } }}
  {onclose}
>
  <p><strong>{entry.text}</strong></p>
  {#if amountLabel}<label class="field">
      <span class="label">{amountLabel}</span><input type="number" bind:value={amount} placeholder="As it was" />
    </label>{/if}
  {#if fact?.owner || fact?.kind === 'effect'}
    <div class="field">
      <span class="label">Target</span>
      <Choice
        label="Target"
        options={charactersAsOptions(session.state)}
        value={target}
        mostChips={30}
        onchange={(id) => (target = id)}
      />
    </div>
  {/if}
  <p class="help">The turns since then stay as they are.</p>
</CommandDialog>
