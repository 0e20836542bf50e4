<script lang="ts">
  import { looking } from '../look/looking.svelte';
  import Prompts from '../prompt/Prompts.svelte';
  import { session } from '../session.svelte';
  import CharacterCard from './CharacterCard.svelte';
  import DiceTray from './DiceTray.svelte';
  import Guide from './Guide.svelte';
  import LogPanel from './LogPanel.svelte';
  import Offers from './Offers.svelte';
  import PartyPanel from './PartyPanel.svelte';
  import PausedWait from './PausedWait.svelte';
  import TimersPanel from './TimersPanel.svelte';
  import TurnOrder from './TurnOrder.svelte';
</script>

<div class="table">
  <TurnOrder />
  <div class="column middle">
    <PausedWait />
    <Prompts />
    {#if session.prompts.length === 0}
      <Guide />
      <Offers />
      <CharacterCard />
    {/if}
    <LogPanel />
  </div>
  <div class="column">
    {#if looking.isOpen}
      {#await import('../look/LookPanel.svelte') then { default: LookPanel }}<LookPanel />{/await}
    {:else}
      <PartyPanel />
      <TimersPanel />
    {/if}
    <DiceTray />
  </div>
</div>

<style>
  .table {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(min(18rem, 27vw), 27fr) minmax(0, 49fr) minmax(min(17rem, 27vw), 24fr);
    gap: var(--gap);
  }
  .column {
    display: flex;
    flex-direction: column;
    gap: var(--gap);
    min-height: 0;
  }
</style>
