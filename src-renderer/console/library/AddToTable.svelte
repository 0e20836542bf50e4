<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { LIMITS } from '@shared/base/limits';
  import { withCount } from '@shared/base/words';
  import Stepper from '@ui/Stepper.svelte';
  import { navigation } from '../navigation.svelte';
  import { notices } from '../notices.svelte';
  import { session } from '../session.svelte';

  interface Props {
    name: string;
    /** Stores any edit first. */
    save: () => Promise<boolean>;
  }
  const { name, save }: Props = $props();

  let count = $state(1);
  let hidden = $state(false);

  async function add() {
    if (!(await save()) || !(await session.act({ type: 'add', name, count, hidden }))) return;
    notices.show({
      tone: 'info',
      text: `Added ${withCount(name, count)}${hidden ? ', hidden' : ''}.`,
      offer: { label: 'To the table', run: () => (navigation.view = 'table') },
    });
  }
</script>

<Stepper label="How many" value={count} min={1} max={LIMITS.combatants} onchange={(next) => (count = next)} />
<button
  class="button icon"
  aria-label="Add hidden"
  title="Add hidden"
  aria-pressed={hidden}
  onclick={() => (hidden = !hidden)}
>
  <EyeOff />
</button>
<button class="button primary" onclick={add}><UserPlus />Add to the table</button>
