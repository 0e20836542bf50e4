<script lang="ts">
  import { attempt } from '@shared/base/refusal';
  import { diceInHand } from '@shared/dice/expression';
  import { parseDice } from '@shared/dice/notation';
  import { facesSoFar } from '@shared/dice/real-dice';
  import type { RollRequest } from '@shared/kernel/form';
  import Dice from '@ui/Dice.svelte';
  import { workspace } from '../../workspace/workspace';
  import { isCalledOut } from './totals';

  interface Props {
    request: RollRequest;
    inGrid: boolean;
    isLabelled: boolean;
    faces: string | null;
    onfaces: (text: string) => void;
  }
  const { request, inGrid, isLabelled, faces, onfaces }: Props = $props();

  const isTotal = $derived(workspace.typesTotals.value && isCalledOut(request));
  const hand = $derived.by(() => {
    const parsed = attempt(() => diceInHand(parseDice(request.dice).term));
    return parsed.ok ? parsed.value : [];
  });
  // Each face shows on its die as it is typed, which also shows the order to type them in.
  const dice = $derived.by(() => {
    const shown = faces && hand.length > 0 && !isTotal ? facesSoFar(request.dice, faces) : [];
    return hand.map((die, at) => ({ ...die, face: shown[at] }));
  });
  // The drawn dice say it all, unless there is more to the roll than adding them up.
  const caption = $derived.by(() => {
    const notation = request.dice.replace(/\[[^\]]*\]/g, '');
    const isPlain = /^\d*d\d+(\+\d*d\d+)*$/.test(notation) && !notation.includes('d66');
    return request.inWords ?? (isPlain ? '' : notation);
  });
  const placeholder = $derived.by(() => {
    if (isTotal) return 'The total';
    if (hand[0]?.sides === 100 && hand.length === 1) return '42, or 40 2';
    if (hand.length === 1) return caption && request.needs !== 'faces' && !inGrid ? 'The face, or =total' : 'The face';
    // Dice that differ have to be typed in order.
    const names = hand.map(({ label, sides }) => label ?? `d${sides}`);
    const isMixed = new Set(names).size > 1;
    const each = isMixed && hand.length <= 4 ? names.join(' ') : `${hand.length} faces${isMixed ? ' in order' : ''}`;
    return request.needs === 'faces' ? each : `${each}, or =total`;
  });
</script>

<div class={['row wrap', { full: !inGrid, listed: isCalledOut(request) }]} title={request.label.gm}>
  {#if isLabelled}<span class="label">{request.label.gm}</span>{/if}
  <Dice {dice} size={inGrid ? '1.9rem' : '2.4rem'} most={12} />
  {#if caption || isCalledOut(request)}<span class="muted caption">{caption}</span>{/if}
  {#if faces !== null && hand.length > 0}
    <input
      data-faces
      aria-label="Faces: {request.label.gm}"
      value={faces}
      {placeholder}
      autocomplete="off"
      oninput={(event) => onfaces(event.currentTarget.value)}
    />
  {/if}
</div>

<style>
  .full {
    flex-basis: 100%;
    gap: 0.3rem var(--gap);
  }
  /* One under another, their fields line up. */
  .listed .label {
    width: 12.5rem;
    overflow-wrap: anywhere;
  }
  .listed .caption {
    min-width: 3.6rem;
  }
  .row input[data-faces] {
    field-sizing: content;
    width: auto;
    min-width: 6.5rem;
    max-width: 100%;
    font-weight: 700;
  }
  .row.full input[data-faces] {
    min-width: 9rem;
  }
</style>
