<!-- A stat block whose dice roll in secret. -->
<script lang="ts">
  import type { Cue } from '@shared/mechanics/cues';
  import { follow } from '../table/cues';
  import StatBlock from '../table/StatBlock.svelte';
  import { rollInPrivate } from './entries';

  interface Props {
    text: string;
    draw?: (text: string) => string;
    cut?: (text: string, size: number) => string[];
  }
  const { text, draw, cut }: Props = $props();

  const oncue = (cue: Cue) =>
    cue.kind === 'test' ? follow(cue, null) : rollInPrivate(cue.kind === 'attack' ? cue.toHit : cue.dice);
</script>

<StatBlock {text} {draw} {cut} {oncue} />
