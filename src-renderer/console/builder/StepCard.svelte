<script lang="ts">
  import type { Json } from '@shared/base/schemas';
  import type { Path } from '@shared/definition/faults';
  import { stepLayout, verbIn } from '@shared/definition/layout';
  import { removing } from '@shared/features/workshop/edits';
  import Menu from '@ui/Menu.svelte';
  import { faultsAt, focusPlace, getEditing, placeOf } from './editing';
  import Faults from './Faults.svelte';
  import Fields from './Fields.svelte';
  import { listMenu, move } from './list-menu';
  import { lookOf } from './verbs';

  interface Props {
    path: Path;
    step: Json;
    /** How many steps its list has. */
    count: number;
    ondrag: (isOn: boolean) => void;
  }
  const { path, step, count, ondrag }: Props = $props();

  const editing = getEditing();
  const verb = $derived(verbIn(step));
  const look = $derived(verb && lookOf(verb));
  let card = $state<HTMLElement>();

  /** The gap before or after its own two, in reading order, which leads into and out of branches. */
  function gapBeside(by: 1 | -1): Path | undefined {
    const own = card?.parentElement;
    const all = [...(card?.closest('[data-rules]')?.querySelectorAll<HTMLElement>('[data-gap]') ?? [])];
    const gaps = all.filter((gap) => !card?.contains(gap));
    const gap = gaps[gaps.findIndex((one) => one === own) + (by > 0 ? 2 : -1)]?.dataset.gap;
    return gap === undefined ? undefined : (JSON.parse(gap) as Path);
  }

  function press(event: KeyboardEvent) {
    const at = Number(path.at(-1));
    const gaps: Partial<Record<string, () => Path | undefined>> = {
      ArrowUp: () => (at > 0 ? path.with(-1, at - 1) : gapBeside(-1)),
      ArrowDown: () => (at < count - 1 ? path.with(-1, at + 2) : gapBeside(1)),
      ArrowLeft: () => gapBeside(-1),
      ArrowRight: () => gapBeside(1),
    };
    const gap = gaps[event.key]?.();
    if (gap) void focusPlace(move(editing, path, gap), '.handle');
    else if (event.key === 'Delete' || event.key === 'Backspace') {
      const next = path.with(-1, Math.min(at, count - 2));
      editing.edit(removing(editing.root(), path));
      void focusPlace(next, '.handle');
    } else return;
    event.preventDefault();
  }

  function drag({ dataTransfer }: DragEvent) {
    if (card) dataTransfer?.setDragImage(card, 16, 16);
    dataTransfer?.setData('application/x-step', '');
    ondrag(true);
  }
</script>

{#snippet tail()}<Menu small label="Move or remove this step" items={() => listMenu(editing, path, count)} />{/snippet}

<div
  bind:this={card}
  class="rule-card"
  role="group"
  aria-label={look?.title ?? 'Unknown step'}
  data-place={placeOf(path)}
>
  {#if verb && look}
    {#key verb}
      <Fields layout={stepLayout(verb)} {path} value={step} {tail}>
        {#snippet head()}
          <button
            type="button"
            class="handle"
            style:--colour="var(--{look.colour})"
            draggable="true"
            aria-label="Move the step"
            title="Drag it, or click here and use the arrows. Delete removes it."
            ondragstart={drag}
            ondragend={() => ondrag(false)}
            onkeydown={press}
          >
            <look.icon />
          </button>
        {/snippet}
      </Fields>
    {/key}
  {:else}
    <div class="row">
      <div class="grow"><Faults faults={faultsAt(editing.faults(), path, true)} /></div>
      {@render tail()}
    </div>
  {/if}
</div>

<style>
  .rule-card {
    padding-left: 0.35rem;
  }
  .handle {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--control);
    height: var(--control);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--colour) 16%, transparent);
    color: var(--colour);
    cursor: grab;
  }
  .handle:is(:hover, :focus) {
    background: color-mix(in srgb, var(--colour) 32%, transparent);
  }
</style>
