<script lang="ts">
  import { renderSVG } from 'uqr';
  import type { InputOf } from '@shared/contract/contract';
  import { call } from '../bridge';
  import { notices } from '../notices.svelte';
  import OutletChoice from './OutletChoice.svelte';
  import { playersScreen } from './screen.svelte';

  const { isOn, link, obstacle, viewers } = $derived(playersScreen.status.phones);
  const code = $derived(link && `data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 3 }))}`);

  const set = (changes: InputOf<'setPhones'>) => notices.reporting(call('setPhones', changes));

  /** The switch moves only once main has taken it. */
  function flip(event: Event) {
    event.preventDefault();
    void set({ isOn: !isOn });
  }

  async function copy() {
    await navigator.clipboard.writeText(link ?? '');
    notices.tell('The link is copied.');
  }
</script>

<div class="field">
  <label class="row">
    <input type="checkbox" checked={isOn} onclick={flip} /><strong>Let phones and TVs watch</strong>
  </label>
  <p class="help">
    Any browser on the same network that has the link sees this screen. It can ask you for a seat, and do nothing else.
  </p>
</div>
<OutletChoice label="Network address" kind="addresses" onchoose={(address) => set({ address })} />

{#if obstacle}<p class="problem" role="status">{obstacle}</p>{/if}
{#if link}
  <div class="invitation">
    <img src={code} alt="QR code of the link" />
    <div class="stack">
      <strong role="status">{viewers === 0 ? 'Nobody is watching yet' : `${viewers} watching`}</strong>
      <button type="button" class="button" onclick={copy}>Copy the link</button>
      <button type="button" class="button" onclick={() => notices.reporting(call('replacePhoneLink'))}>
        Replace the link
      </button>
      <p class="help">Replacing it shuts out everyone who has the old one, and ends every seat.</p>
    </div>
  </div>
  <input type="text" readonly aria-label="Link" value={link} onfocus={(event) => event.currentTarget.select()} />
{/if}

<style>
  .invitation {
    display: grid;
    grid-template-columns: 15rem 1fr;
    align-items: center;
    gap: 1rem;
  }
  img {
    width: 100%;
    border-radius: var(--radius);
  }
</style>
