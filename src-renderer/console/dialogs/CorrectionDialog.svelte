<script lang="ts">
  import { untrack } from 'svelte';
  import { charactersAsOptions } from '@shared/mechanics/targets';
  import { correctableIn, type LoggedEntry } from '@shared/model/entry';
  import Choice from '@ui/Choice.svelte';
  import CommandDialog from '../forms/CommandDialog.svelte';
  import { withFates } from '../forms/fates';
  import { session } from '../session.svelte';

  interface Props {
    entry: LoggedEntry;
    onclose: () => void;
  }
  const { entry, onclose }: Props = $props();

  const event = untrack(() => correctableIn(entry));
  const ends = event?.type === 'effect' ? session.state.world.effects[event.effect.id]?.ends : undefined;
  const unit = ends?.kind === 'clock' && ends.shownAs !== 'turn' && (ends.shownAs === 'rounds' ? 'Rounds' : 'Minutes');
  const amountLabel =
    event?.type === 'effect' ? unit && `${unit} in all` : event?.working ? 'Amount, before any reduction' : 'Amount';
  const owner = event?.type === 'effect' ? event.effect.bearer : event?.owner;
  const isBlow = untrack(() => entry.kind === 'damage' && entry.cause !== undefined);

  let amount = $state(event?.type === 'effect' ? null : (event?.amount ?? null));
  let target = $state(owner ?? '');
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
  {#if owner || event?.type === 'effect'}
    <div class="field">
      <span class="label">Target</span>
      <Choice
        label="Target"
        options={withFates(charactersAsOptions(session.state))}
        value={target}
        mostChips={30}
        onchange={(id) => (target = id)}
      />
    </div>
  {/if}
  <p class="help">
    The turns since then stay as they are.
    {#if isBlow}
      Healing that was worked out from this blow changes with it. Healing that was rolled, and the hit’s other damage,
      stay: correct those lines too.
    {/if}
  </p>
</CommandDialog>
