<!-- A game file on its way in: what it would change, or else all of its mistakes. -->
<script lang="ts">
  import { plural } from '@shared/base/words';
  import { mistakeInWords } from '@shared/definition/faults';
  import type { GameOffer, Overview } from '@shared/features/imports/preview';
  import Modal from '@ui/Modal.svelte';
  import AdoptionDialog from '../rules/AdoptionDialog.svelte';
  import EncodingChoice from './EncodingChoice.svelte';
  import { importing } from './importing.svelte';

  interface Props {
    preview: Overview;
    offer: GameOffer;
  }
  const { preview, offer }: Props = $props();

  const title = $derived(`Import ${preview.fileName}`);
  const onclose = () => importing.cancel();
</script>

{#if 'file' in offer}
  <AdoptionDialog {title} game={offer} {onclose}>
    {#snippet options()}<EncodingChoice encoding={preview.encoding} />{/snippet}
  </AdoptionDialog>
{:else}
  <Modal {title} width="50rem" {onclose} onsubmit={onclose}>
    <div class="stack" role="alert">
      <p class="problem">This game file has {plural(offer.mistakes.length, 'mistake')}, so nothing has changed.</p>
      <ul class="stack">
        {#each offer.mistakes as mistake, at (at)}
          <li>
            <p>{mistakeInWords(mistake)}</p>
            {#if mistake.text}<code class="clip">{mistake.text}</code>{/if}
          </li>
        {/each}
      </ul>
    </div>
    {#snippet footer()}
      <p class="help grow">Mend it in any text editor, or open it in Prep’s workshop, and import it again.</p>
      <button class="button primary" data-focus-first>Close</button>
    {/snippet}
  </Modal>
{/if}

<style>
  li {
    list-style: none;
    padding-left: 0.7rem;
    border-left: 3px solid var(--warn);
    overflow-wrap: anywhere;
  }
  code {
    display: block;
    color: var(--muted);
    font-size: 0.85rem;
  }
</style>
