<!-- A list of steps. Any step can be dragged, or moved with the arrows, to any gap in any list. -->
<script lang="ts" module>
  import type { Json } from '@shared/base/schemas';

  /** With the rules that it is in, since a sheet has several builders. */
  let dragged: { path: Path; root: () => unknown } | undefined;
</script>

<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Snippet } from 'svelte';
  import type { Path } from '@shared/definition/faults';
  import { isWithin } from '@shared/definition/written';
  import { blankStep } from '@shared/features/workshop/blanks';
  import type { Verb } from '@shared/model/steps';
  import Popover from '@ui/Popover.svelte';
  import { focusPlace, getEditing, placeOf } from './editing';
  import { move } from './list-menu';
  import Paged from './Paged.svelte';
  import StepCard from './StepCard.svelte';
  import StepMenu from './StepMenu.svelte';

  interface Props {
    path: Path;
    steps: Json[];
    /** A heading, which has the button that adds beside it. */
    head?: Snippet;
  }
  const { path, steps, head }: Props = $props();

  const editing = getEditing();
  let list = $state<HTMLElement>();
  /** The gap that a dragged step is over. */
  let over = $state<number>();

  function add(verb: Verb) {
    const place = [...path, steps.length];
    editing.edit([{ does: 'insert', path: place, value: blankStep(verb, editing.names(), editing.root(), path) }]);
    void focusPlace(place);
  }

  function hover(event: DragEvent) {
    const isOpen = dragged?.root === editing.root && !isWithin(path, dragged.path);
    // A list within this one has taken it.
    if (!isOpen || event.defaultPrevented) return void (over = undefined);
    event.preventDefault();
    const cards = [...(list?.querySelectorAll<HTMLElement>(':scope > [data-at]') ?? [])];
    const below = cards.find((card) => {
      const { top, height } = card.getBoundingClientRect();
      return event.clientY < top + height / 2;
    });
    over = Number(below?.dataset.at ?? steps.length);
  }

  function drop(event: DragEvent) {
    if (over === undefined || !dragged) return;
    event.preventDefault();
    void focusPlace(move(editing, dragged.path, [...path, over]), '.handle');
    [over, dragged] = [undefined, undefined];
  }
</script>

{#snippet adder()}
  <Popover label="Add a step" class="button quiet small">
    {#snippet trigger()}<Plus />Add a step{/snippet}
    {#snippet children(close)}<StepMenu onpick={(verb) => (close(), add(verb))} />{/snippet}
  </Popover>
{/snippet}

<!-- svelte-ignore a11y_no_static_element_interactions (the arrows move a step too) -->
<div class="steps" bind:this={list} ondragover={hover} ondragleave={() => (over = undefined)} ondrop={drop}>
  {#if head}<div class="row">{@render head()}{@render adder()}</div>{/if}
  <Paged items={steps}>
    {#snippet row(step, at)}
      <div class={['gap', { over: over === at }]} data-at={at} data-gap={placeOf([...path, at])}>
        <StepCard
          path={[...path, at]}
          {step}
          count={steps.length}
          ondrag={(isOn) => (dragged = isOn ? { path: [...path, at], root: editing.root } : undefined)}
        />
      </div>
    {/snippet}
  </Paged>
  <div class={['gap', { over: over === steps.length, last: head }]} data-gap={placeOf([...path, steps.length])}>
    {#if !head}{@render adder()}{/if}
  </div>
</div>

<style>
  .steps {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
  }
  .gap {
    position: relative;
  }
  .last {
    margin-top: -0.3rem;
  }
  .over::before {
    position: absolute;
    inset: -0.25rem 0 auto;
    height: 3px;
    border-radius: 2px;
    background: var(--accent);
    content: '';
  }
  .last.over::before {
    top: 0;
  }
</style>
