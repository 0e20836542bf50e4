<!-- What can be done with a forecast: read its fights, tune it, or play it for real. -->
<script lang="ts">
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import Skull from '@lucide/svelte/icons/skull';
  import Sliders from '@lucide/svelte/icons/sliders-horizontal';
  import type { Example } from '@shared/features/forecast/examples';
  import { navigation } from '../navigation.svelte';
  import FightDialog from './FightDialog.svelte';
  import type { Run } from './run.svelte';
  import TuneDialog from './TuneDialog.svelte';

  interface Props {
    run: Run;
    small?: boolean;
    /** Stores any edit that is waiting, and says whether it could. */
    save?: () => Promise<boolean>;
  }
  const { run, small = false, save }: Props = $props();

  const read = (which: Example) => navigation.open(FightDialog, { run, which, save });
</script>

{#if run.subject.legs.length > 0}
  <button class={['button', { small }]} disabled={!run.figures} onclick={() => navigation.open(TuneDialog, { run })}>
    <Sliders />Tune
  </button>
{/if}
<button class={['button', { small }]} disabled={!run.figures} onclick={() => read('typical')}>
  <ScrollText />A typical fight
</button>
<button class={['button', { small }]} disabled={!run.figures} onclick={() => read('bad')}><Skull />A bad fight</button>
