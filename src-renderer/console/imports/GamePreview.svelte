<!-- A game file on its way in: what it would change, or else all of its mistakes. -->
<script lang="ts">
  import { plural } from '@shared/base/words';
  import type { GameOffer, Overview } from '@shared/features/imports/preview';
  import Modal from '@ui/Modal.svelte';
  import AdoptionDialog from '../rules/AdoptionDialog.svelte';
  import EncodingChoice from './EncodingChoice.svelte';
  import { importing } from './importing.svelte';
  import QuotedFaults from './QuotedFaults.svelte';

  interface Props {
    preview: Overview;
    offer: GameOffer;
  }
  const { preview, offer }: Props = $props();

  const title = $derived(`Import ${preview.fileName}`);
  const onclose = () => importing.cancel();
</script>

{#if 'file' in offer}
  <AdoptionDialog {title} game={{ file: offer.file }} {onclose}>
    {#if offer.warnings.length > 0}
      <section class="field" aria-label="Warnings">
        <h3 class="eyebrow">{plural(offer.warnings.length, 'warning')}</h3>
        <QuotedFaults faults={offer.warnings} />
        <p class="help">The game can be played as it is, but this is seldom what its author meant.</p>
      </section>
    {/if}
    {#snippet options()}<EncodingChoice encoding={preview.encoding} />{/snippet}
  </AdoptionDialog>
{:else}
  <Modal {title} width="50rem" {onclose} onsubmit={onclose}>
    <div class="stack" role="alert">
      <p class="problem">This game file has {plural(offer.mistakes.length, 'mistake')}, so nothing has changed.</p>
      <QuotedFaults faults={offer.mistakes} />
    </div>
    {#snippet footer()}
      <p class="help grow">Mend it in any text editor, or open it in Prep’s workshop, and import it again.</p>
      <button class="button primary" data-focus-first>Close</button>
    {/snippet}
  </Modal>
{/if}
