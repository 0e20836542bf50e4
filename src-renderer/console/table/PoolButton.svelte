<!-- Anything that shows a pool, made clickable: type -7, +2d4 or =12. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { Snippet } from 'svelte';
  import { partsInWords } from '@shared/base/breakdown';
  import { HEALTH, poolInWords, type Pool } from '@shared/table/pools';
  import Popover from '@ui/Popover.svelte';
  import CounterDialog from '../dialogs/CounterDialog.svelte';
  import OneField from '../forms/OneField.svelte';
  import { navigation } from '../navigation.svelte';
  import { session } from '../session.svelte';

  interface Props {
    pool: Pool;
    children: Snippet;
  }
  const { pool, children: shown }: Props = $props();

  const owner = $derived(pool.owner === null ? undefined : session.live.state.characters[pool.owner]);
  const counter = $derived(session.live.state.counters[pool.key]);

  function command(text: string) {
    const [, sign = '=', amount = ''] = /^\s*([-−–+=])?(.*)$/.exec(text) ?? [];
    const how = sign === '+' ? 'gain' : sign === '=' ? 'set' : 'spend';
    return { type: 'adjustPool', owner: pool.owner, pool: pool.key, how, amount } as const;
  }

  function edit(close: () => void) {
    close();
    navigation.open(CounterDialog, { owners: owner ? [owner.id] : [], counter });
  }
</script>

<Popover label="Change {owner ? `${owner.name}’s ` : ''}{pool.name}" class="pool-button" trigger={shown}>
  {#snippet children(close)}
    <OneField
      label="{pool.name}: {poolInWords(pool)}"
      placeholder="-7, +2d4 or =12"
      submit="Change"
      onsubmit={(text, anyway) => session.run({ ...command(text), anyway })}
      ondone={close}
    />
    <div class="row">
      {#each ['−1', '+1'] as step (step)}<button
          class="button small"
          data-repeats
          onclick={() => session.act(command(step))}
        >
          {step}
        </button>{/each}
      {#if pool.max !== null}<button class="button small" onclick={() => session.act(command(`=${pool.max}`))}>
          Fill
        </button>{/if}
      {#if counter}<button class="button quiet small" onclick={() => edit(close)}><Pencil />Edit the pool</button>{/if}
    </div>
    {#if pool.key === HEALTH && owner}
      <OneField
        label="Temporary {pool.name}"
        placeholder="5"
        submit="Set"
        onsubmit={(text) => session.run({ type: 'temporaryHealth', targets: [owner.id], amount: Number(text) })}
        ondone={close}
      />
    {/if}
    {#if pool.why}
      <p class="help">At most {pool.max} = {partsInWords(pool.why) || 0}</p>
      {#if pool.why.assumed}<p class="help"><span class="badge warn">Assumed</span> {pool.why.assumed}</p>{/if}
    {/if}
  {/snippet}
</Popover>

<style>
  :global(.pool-button) {
    display: block;
    width: 100%;
    min-width: 0;
    border-radius: 0.25rem;
  }
  :global(.pool-button:hover) {
    color: var(--accent);
  }
</style>
