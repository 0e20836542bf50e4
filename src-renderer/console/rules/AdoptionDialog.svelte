<!-- Shows what a game is and what taking it up would change. Enter takes it up. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { attempt, type Result } from '@shared/base/refusal';
  import { plural } from '@shared/base/words';
  import type { GameChoice } from '@shared/definition/adoption';
  import { previewRules, type RulePreview } from '@shared/engine/rule-preview';
  import { SYSTEMS } from '@shared/games/registry';
  import Modal from '@ui/Modal.svelte';
  import { call } from '../bridge';
  import { navigation } from '../navigation.svelte';
  import { notices } from '../notices.svelte';
  import { session } from '../session.svelte';
  import RulesPreview from './RulesPreview.svelte';

  interface Props {
    title: string;
    game: GameChoice;
    /** Its preview, if that has been worked out already. */
    known?: Result<RulePreview>;
    onclose: () => void;
    /** Beside the buttons. */
    options?: Snippet;
    /** Above what changes. */
    children?: Snippet;
  }
  const { title, game, known, onclose, options, children }: Props = $props();

  let refusal = $state('');
  let isSending = false;

  const previewed = $derived(known ?? attempt(() => previewRules(session, game, SYSTEMS)));

  async function adopt() {
    if (!previewed.ok || isSending) return;
    const [name, close] = [previewed.value.game, onclose];
    isSending = true;
    const result = await session.run({ type: 'adoptGame', game });
    isSending = false;
    if (!result.ok) return void (refusal = result.reason);
    notices.tell(`The campaign now follows the rules of ${name}.`);
    close();
  }

  async function openSample() {
    if (!('file' in game) || isSending) return;
    const close = onclose;
    isSending = true;
    const result = await call('openOwnSample', { file: game.file });
    isSending = false;
    if (!result.ok) return void (refusal = result.reason);
    close();
    navigation.view = 'table';
  }
</script>

<Modal {title} width="50rem" {onclose} onsubmit={adopt}>
  {#if previewed.ok}
    {const { game: name, about, holds, credit } = $derived(previewed.value)}
    <header>
      <h3 class="display">{name}</h3>
      {#if about}<p>{about}</p>{/if}
      <p class="muted">{holds.map(([kind, count]) => plural(count, kind)).join(' · ')}</p>
    </header>
    {@render children?.()}
    <RulesPreview preview={previewed.value} />
    {#if credit}<p class="help">{credit}</p>{/if}
    <p class="help">The campaign keeps its own copy of these rules. Nothing in it is lost, and Undo takes this back.</p>
  {:else}
    <p class="problem" role="alert">{previewed.reason}</p>
  {/if}
  {#snippet footer()}
    <div class="row grow">
      {#if refusal}<p class="problem" role="alert">{refusal}</p>{:else}{@render options?.()}{/if}
    </div>
    {#if previewed.ok && previewed.value.sample}
      <button
        type="button"
        class="button"
        title="Open “{previewed.value.sample}” as a campaign of its own, and leave this one as it is"
        onclick={openSample}
      >
        Try its sample
      </button>
    {/if}
    <button type="button" class="button" onclick={onclose}>Cancel</button>
    <button class="button primary" data-focus-first disabled={!previewed.ok}>Use these rules<kbd>Enter</kbd></button>
  {/snippet}
</Modal>

<style>
  h3 {
    color: var(--accent);
    font-size: 1.6rem;
  }
</style>
