<script lang="ts">
  import { untrack } from 'svelte';
  import Choice from '@ui/Choice.svelte';
  import Modal from '@ui/Modal.svelte';
  import BackdropSettings from './BackdropSettings.svelte';
  import LookSettings from './LookSettings.svelte';
  import PhoneSettings from './PhoneSettings.svelte';
  import Preview from './Preview.svelte';
  import { playersScreen } from './screen.svelte';

  const PAGES = { look: LookSettings, backdrop: BackdropSettings, phones: PhoneSettings };
  const TABS = [
    { value: 'look', label: 'What they see' },
    { value: 'backdrop', label: 'Between fights' },
    { value: 'phones', label: 'Phones and TVs' },
  ] as const;
  const SWITCHES = [
    ['isProjecting', 'Project'],
    ['isBlank', 'Blank'],
    ['isFrozen', 'Freeze'],
  ] as const;

  interface Props {
    opensAt: keyof typeof PAGES;
    onclose: () => void;
  }
  const { opensAt, onclose }: Props = $props();

  let tab = $state(untrack(() => opensAt));
  const Page = $derived(PAGES[tab]);
</script>

<Modal title="The players’ screen" width="72rem" {onclose}>
  <div class="columns">
    <div class="stack">
      <Choice label="Settings" options={TABS} value={tab} mostChips={TABS.length} onchange={(to) => (tab = to)} />
      <hr />
      <Page />
    </div>
    <div class="stack">
      <Preview />
      <div class="row">
        {#each SWITCHES as [what, label] (what)}
          <button
            type="button"
            class="button"
            aria-pressed={playersScreen.status[what]}
            onclick={() => playersScreen.toggle(what)}
          >
            {label}
          </button>
        {/each}
        <span class="grow"></span>
        <label class="row">
          <input type="checkbox" bind:checked={playersScreen.isPreviewPinned} />Keep a preview on the console
        </label>
      </div>
    </div>
  </div>
</Modal>

<style>
  .columns {
    display: grid;
    grid-template-columns: 29rem minmax(0, 1fr);
    gap: 1.6rem;
    min-height: 26rem;
  }
  hr {
    margin: 0;
    border: 0;
    border-top: 1px solid var(--line);
  }
</style>
