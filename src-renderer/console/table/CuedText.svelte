<!-- Plain text whose dice, bonuses to hit and difficulties can be clicked. It belongs in a paragraph. -->
<script lang="ts">
  import type { Id } from '@shared/base/schemas';
  import { cuesWithMarks } from '@shared/mechanics/cues';
  import LongText from '@ui/LongText.svelte';
  import { selection } from '../selection.svelte';
  import { cueAt, follow } from './cues';

  interface Props {
    text: string;
    /** Whose rolls they are, if not the one who acts. */
    by?: Id;
  }
  const { text, by }: Props = $props();

  const LONGEST = 1000;
</script>

{#if text.length > LONGEST}<LongText {text} />{:else}
  {#each cuesWithMarks(text) as piece, at (at)}{#if piece.isCue}<span class="with-marks">
        {piece.before}<button
          type="button"
          class="cue"
          onclick={({ currentTarget }) => follow(cueAt(currentTarget), by ?? selection.actor)}
        >
          {piece.text}
        </button>{piece.after}
      </span>{:else}{piece.text}{/if}{/each}
{/if}
