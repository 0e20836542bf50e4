<script lang="ts">
  import { untrack } from 'svelte';
  import type { Id } from '@shared/base/schemas';
  import { damageTypesOf } from '@shared/mechanics/damage';
  import { charactersAsOptions } from '@shared/mechanics/targets';
  import { activeId, likelyHealer } from '@shared/model/people';
  import Choice from '@ui/Choice.svelte';
  import TextInput from '@ui/TextInput.svelte';
  import CharacterChips from '../forms/CharacterChips.svelte';
  import CommandDialog from '../forms/CommandDialog.svelte';
  import { withFates } from '../forms/fates';
  import { session } from '../session.svelte';

  interface Props {
    type: 'damage' | 'heal';
    targets: Id[];
    /** What some text has said. */
    proposed?: { amount: string; damageType: string; by?: Id };
    onclose: () => void;
  }
  const { type, targets: selected, proposed, onclose }: Props = $props();

  let amount = $state(untrack(() => proposed?.amount ?? ''));
  let damageType = $state(untrack(() => proposed?.damageType ?? ''));
  let targets = $state(untrack(() => selected));
  let halved = $state<Id[]>([]);
  let named = $state(untrack(() => proposed?.by));
  const by = $derived(
    named ?? (type === 'damage' ? activeId(session.state) : likelyHealer(session.state, targets)) ?? '',
  );

  const verb = $derived(type === 'damage' ? 'Damage' : 'Heal');

  async function onlyRoll() {
    if (await session.act({ type: 'roll', dice: amount, by: by || undefined })) onclose();
  }
</script>

<CommandDialog
  title={verb}
  submit={verb}
  command={() => ({ type, targets, amount, damageType, halved, by: by || null })}
  {onclose}
>
  <div class="row">
    <label class="field grow">
      <span class="label">Amount</span><input bind:value={amount} placeholder="7 or 2d6+3" autocomplete="off" />
    </label>
    {#if type === 'damage'}
      <div class="field grow">
        <span class="label">Kind</span>
        <TextInput
          label="Kind of damage"
          placeholder="Any"
          value={damageType}
          suggestions={damageTypesOf(session.system)}
          oninput={(text) => (damageType = text)}
        />
      </div>
    {/if}
    <div class="field grow">
      <span class="label">By</span>
      <Choice
        label="By"
        options={[{ value: '', label: 'Nobody' }, ...withFates(charactersAsOptions(session.state))]}
        value={by}
        onchange={(id) => (named = id)}
      />
    </div>
  </div>
  <CharacterChips label="To" bind:chosen={targets} />
  {#if type === 'damage' && targets.length > 0}<CharacterChips
      label="Half, for those who saved"
      among={targets}
      bind:chosen={halved}
    />{/if}
  {#snippet buttons()}
    {#if proposed}<button type="button" class="button" onclick={onlyRoll}>Only roll it</button>{/if}
  {/snippet}
</CommandDialog>
