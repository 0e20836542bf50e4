<!-- A choice among this computer's displays or network addresses, if there is one to make. -->
<script lang="ts">
  import type { Outlet } from '@shared/player-view/calls';
  import Choice from '@ui/Choice.svelte';
  import { call } from '../bridge';
  import { notices } from '../notices.svelte';

  interface Props {
    label: string;
    kind: 'displays' | 'addresses';
    onchoose: (value: string) => Promise<unknown>;
  }
  const { label, kind, onchoose }: Props = $props();

  let outlets = $state.raw<Outlet[]>([]);
  const chosen = $derived(outlets.find(({ isChosen }) => isChosen));

  async function read() {
    outlets = (await notices.reporting(call('screenOutlets')))?.[kind] ?? [];
  }
  void read();
</script>

{#if chosen}
  <div class="field">
    <span class="label">{label}</span>
    <Choice {label} options={outlets} value={chosen.value} onchange={(value) => onchoose(value).then(read)} />
  </div>
{/if}
