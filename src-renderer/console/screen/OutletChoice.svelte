<!-- A choice among this computer's displays or network addresses, if there is one to make. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Outlet } from '@shared/contract/screen';
  import Choice from '@ui/Choice.svelte';
  import { call } from '../bridge';
  import { notices } from '../notices.svelte';

  interface Props {
    label: string;
    kind: 'displays' | 'addresses';
    onchoose: (value: string) => Promise<unknown>;
  }
  const { label, kind, onchoose }: Props = $props();

  const REREAD_MS = 2000;
  const NONE = { value: '', label: 'None yet' };

  let outlets = $state.raw<Outlet[]>([]);
  const chosen = $derived(outlets.find(({ isChosen }) => isChosen));

  async function read() {
    outlets = (await notices.reporting(call('screenOutlets')))?.[kind] ?? [];
  }

  // Displays and networks come and go while the dialog is open.
  onMount(() => {
    void read();
    const timer = setInterval(read, REREAD_MS);
    return () => clearInterval(timer);
  });
</script>

{#if outlets.length > 0}
  <div class="field">
    <span class="label">{label}</span>
    <Choice
      {label}
      options={chosen ? outlets : [NONE, ...outlets]}
      value={(chosen ?? NONE).value}
      onchange={(value) => onchoose(value).then(read)}
    />
  </div>
{/if}
