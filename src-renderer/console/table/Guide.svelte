<!-- A few tips for a new GM, one at a time. -->
<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import X from '@lucide/svelte/icons/x';
  import { workspace } from '../../workspace/workspace';
  import { keysInWords } from '../action';

  /** Keys are in square brackets. */
  const TIPS = [
    '[I] adds someone, [S] starts a fight and [N] passes the turn. There is no Save, and [$mod+Z] takes anything back.',
    'Click someone in the order, then press [A] to attack them, [C] to cast at them, [D] to damage or [H] to heal.',
    '[Enter] accepts what a prompt proposes. Press [T] there to type in the faces of real dice.',
    'Spotted a slip some turns late? [X], or the pencil on its line of the log, corrects it, and the later turns stand.',
    '[P] opens the players’ screen, which is never sent a secret. [B] blanks it.',
    '[$mod+K] takes typed commands and finds any action by name. [?] lists them all.',
  ];

  const at = $derived(workspace.tipsRead.value);
  const tip = $derived(workspace.tipsRead.isLoaded ? TIPS[at] : undefined);
</script>

{#if tip}
  <aside class="row" aria-label="Guide">
    <Lightbulb />
    <p class="grow" aria-live="polite">
      {#each tip.split(/[[\]]/) as piece, index (index)}
        {#if index % 2}<kbd>{keysInWords(piece)}</kbd>{:else}{piece}{/if}
      {/each}
    </p>
    <span class="help if-room">{at + 1} of {TIPS.length}</span>
    <button class="button small" onclick={() => workspace.tipsRead.value++}>Got it</button>
    <button
      class="button quiet icon small"
      aria-label="Dismiss the guide"
      title="Dismiss the guide"
      onclick={() => (workspace.tipsRead.value = TIPS.length)}
    >
      <X />
    </button>
  </aside>
{/if}

<style>
  aside {
    flex: none;
    gap: 0.5rem;
    padding: 0.45rem 0.4rem 0.45rem 0.8rem;
    border: 1px solid color-mix(in srgb, var(--accent) 45%, transparent);
    border-radius: var(--radius-large);
    background: var(--accent-wash);
    color: var(--accent);
  }
  p {
    color: var(--text);
  }
</style>
