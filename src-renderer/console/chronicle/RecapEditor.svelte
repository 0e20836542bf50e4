<!-- A session's recap, as the log tells it or as the GM has reworded it. There is no Save. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { LIMITS } from '@shared/base/limits';
  import { plural } from '@shared/base/words';
  import type { DraftRecap } from '@shared/contract/chronicle';
  import { call } from '../bridge';
  import { notices } from '../notices.svelte';
  import { session } from '../session.svelte';

  interface Props {
    /** With none, the latest session in which the players saw anything happen. */
    number?: number;
    rows: number;
  }
  const { number, rows }: Props = $props();

  const PAUSE_MS = 1000;

  let draft = $state.raw<DraftRecap>();
  /** What has been typed and is not yet kept. */
  let typed = $state<string>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  $effect(() => {
    void notices.reporting(call('draftRecap', { session: number })).then((read) => (draft = read));
  });

  const edited = $derived(draft && session.state.recaps?.[draft.session]);
  const text = $derived(typed ?? edited?.text ?? draft?.text ?? '');

  /** Settles once all that was typed is in the campaign. */
  export async function keep(): Promise<void> {
    clearTimeout(timer);
    const sent = typed;
    if (!draft || sent === undefined) return;
    const isKept = await session.act({ type: 'editRecap', session: draft.session, text: sent, draft: draft.text });
    if (isKept && typed === sent) typed = undefined;
  }

  function type(value: string) {
    typed = value;
    clearTimeout(timer);
    timer = setTimeout(keep, PAUSE_MS);
  }

  function tellAfresh() {
    typed = draft?.text;
    void keep();
  }

  onDestroy(keep);
</script>

<div class="field">
  <textarea
    aria-label="Recap"
    placeholder="Nothing public has happened yet. Write what the group should remember."
    maxlength={LIMITS.note}
    readonly={!draft}
    {rows}
    bind:value={() => text, type}></textarea>
  <div class="row">
    <p class="help grow">
      {#if !edited}
        Told from what the players saw. Reword it as you like.
      {:else if edited.draft === draft?.text}
        In your own words.
      {:else}
        <strong>The log has changed since you reworded this.</strong>
      {/if}
      {plural(text.length, 'character')}
    </p>
    {#if edited}<button type="button" class="button quiet" onclick={tellAfresh}>Tell it afresh</button>{/if}
  </div>
</div>

<style>
  textarea {
    max-height: 55vh;
    padding: 0.8rem 1rem;
    font-family: var(--display);
    line-height: 1.45;
    field-sizing: fixed;
  }
</style>
