<!-- How many mistakes or warnings the draft has, and the way to each. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { capitalized, plural } from '@shared/base/words';
  import type { Mistake } from '@shared/definition/faults';
  import { valueAt } from '@shared/definition/written';
  import Popover from '@ui/Popover.svelte';
  import { focusPlace } from '../builder/editing';
  import { partsOf } from './parts';
  import type { Workbench } from './workbench.svelte';

  interface Props {
    workbench: Workbench;
  }
  const { workbench }: Props = $props();

  const { draft } = $derived(workbench);
  /** Warnings wait until the mistakes are mended. */
  const [noun, all] = $derived(draft.mistakes.length > 0 ? ['mistake', draft.mistakes] : ['warning', draft.warnings]);
  const isInText = $derived(workbench.tab === 'text' || !draft.written);

  function whereIs({ path: [part, name], line }: Mistake): string {
    const words = [capitalized(`${part ?? 'basics'}`), ...(typeof name === 'string' ? [name] : [])];
    return isInText ? `Line ${line}` : words.join(' › ');
  }

  async function goTo({ path, from }: Mistake) {
    if (isInText) return void ([workbench.tab, workbench.offset] = ['text', from]);
    const part = partsOf(draft.layout).find(({ key }) => key === path[0]);
    const hasPage = part?.hasPages && valueAt(draft.written, path.slice(0, 2)) !== undefined;
    workbench.open(path.slice(0, hasPage ? 2 : part ? 1 : 0));
    await focusPlace(path, '[aria-invalid=true]');
  }
</script>

<div class="row" role="status">
  {#if all.length > 0}
    <Popover label="{capitalized(noun)}s" class="button small {noun === 'mistake' ? 'danger' : 'warning'}">
      {#snippet trigger()}<TriangleAlert />{plural(all.length, noun)}{/snippet}
      {#snippet children(close)}
        <div class="scroll all">
          {#each all as mistake, at (at)}
            <button class="menu-item" onclick={() => (close(), goTo(mistake))}>
              <span class="label">{whereIs(mistake)}</span>{capitalized(mistake.cause)}
            </button>
          {/each}
        </div>
      {/snippet}
    </Popover>
  {:else if draft.readText === undefined && draft.isBehind}
    <span class="help">Reading…</span>
  {:else}
    <span class="row help sound"><Check />No mistakes</span>
  {/if}
</div>

<style>
  div :global(.button.warning) {
    color: var(--warn);
  }
  .all {
    max-height: 60vh;
  }
  .menu-item {
    display: grid;
    gap: 0;
    width: 100%;
    overflow-wrap: anywhere;
  }
  .menu-item:focus-visible {
    background: var(--accent-wash);
  }
  .sound {
    gap: 0.2rem;
  }
</style>
