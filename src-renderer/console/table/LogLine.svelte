<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import { shortened } from '@shared/base/words';
  import { stillCounts } from '@shared/features/chronicle/amendments';
  import { isWritten, type LoggedEntry, type Standing } from '@shared/model/entry';
  import Dice from '@ui/Dice.svelte';
  import LongText from '@ui/LongText.svelte';
  import { session } from '../session.svelte';
  import { canBeCorrected, correct } from './corrections';
  import CuedText from './CuedText.svelte';
  import { splitAtUnshared } from './unshared';

  interface Props {
    entry: LoggedEntry;
  }
  const { entry }: Props = $props();

  const STANDINGS: Record<Standing, string> = {
    unmade: 'Unmade',
    takenBack: 'Taken back',
    corrected: 'Corrected',
    cancelled: 'Cancelled',
    undone: 'Undone',
  };

  const { roll, again } = $derived(entry);
  const text = $derived(entry.kind === 'session' && entry.title ? `${entry.text}: ${entry.title}` : entry.text);
  const isNote = $derived(isWritten(entry));
  /** These are the lines that a GM reads aloud. */
  const shared = $derived(
    (entry.kind === 'result' || entry.kind === 'mishap') && !roll ? entry.public?.text : undefined,
  );
  const counts = $derived(stillCounts(entry));
</script>

<div class={['line', entry.kind, { void: !counts }]}>
  {#if entry.standing && !(isNote && counts)}<span class="badge">{STANDINGS[entry.standing]}</span>{/if}
  {#if !entry.public && entry.kind !== 'notice' && entry.kind !== 'correction'}<span class="muted secret">
      <EyeOff aria-label="Secret" />
    </span>{/if}
  <!-- It is drawn at the right, but comes first in the text, so that a roll's line ends in its total. -->
  {#if entry.seat}<span class="help seat" title="Done from this seat">
      <Smartphone aria-label="From the seat of" /><span class="clip">{entry.seat}</span>
    </span>{/if}
  <p>
    {#if entry.kind === 'mishap'}<strong class="display title">{entry.title}</strong>{/if}
    {#if entry.kind === 'result' && !entry.public && !roll}<CuedText
        {text}
      />{:else if shared !== undefined && shared !== text}{const [head, own, tail] = $derived(
        splitAtUnshared(text, shared),
      )}{head}<i title="The players read: {shared}">{own}</i>{tail}{:else}<LongText {text} />{/if}{#if roll}<span
        class="muted"
      >
        : {roll.expression}{roll.typed ? ', real dice' : ''}
      </span>
      <Dice dice={roll.dice} size="1.65rem" most={12} />
      <strong class="total">= {roll.total}</strong>{/if}
  </p>
  {#if again && counts}<button class="button small" onclick={() => session.act(again)}>
      {again.type === 'bringBack' ? 'Bring in' : 'Cast again'}
    </button>{/if}
  {#if canBeCorrected(entry)}
    <button
      class="button quiet icon small correct"
      aria-label="{isNote ? 'Edit' : 'Correct'}: {shortened(entry.text, 200)}"
      title={isNote ? 'Edit this note' : 'Correct this'}
      onclick={() => correct(entry)}
    ></button>
  {/if}
</div>

<style>
  .line {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    min-height: 1.7rem;
  }
  p {
    min-width: 0;
    overflow-wrap: anywhere;
  }
  i {
    color: var(--muted);
  }
  .secret {
    display: flex;
    font-size: 0.85rem;
  }
  .seat {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.15rem;
    max-width: 9rem;
    margin-left: auto;
  }
  .seat,
  .seat ~ button {
    order: 1;
  }
  .total {
    white-space: nowrap;
  }
  /* Most lines have one, and a picture costs far less at each frame than an icon does. */
  .correct {
    background-image: url('../../ui/marks/pencil.svg');
    background-position: center;
    background-size: 0.9rem;
    background-repeat: no-repeat;
  }
  .session,
  .scene,
  .encounter,
  .round {
    margin-top: 0.4rem;
    color: var(--accent);
    font: 600 1.1rem var(--display);
  }
  :is(.session, .scene, .encounter, .round)::after {
    flex: 1;
    border-top: 1px solid var(--line);
    content: '';
  }
  .turn {
    margin-top: 0.15rem;
    color: var(--muted);
    font-family: var(--display);
    font-weight: 600;
  }
  .cast,
  .attack {
    font-weight: 700;
  }
  .damage {
    color: var(--bad);
  }
  .healing {
    color: var(--good);
  }
  .effect,
  .expiry {
    color: var(--magic);
  }
  .pool,
  .time,
  .notice,
  .correction {
    color: var(--muted);
  }
  .mishap,
  .rewind,
  .note {
    margin: 0.25rem 0;
    padding: 0.3rem 0.6rem;
    border-left: 3px solid var(--accent);
    border-radius: 0 var(--radius) var(--radius) 0;
    background: var(--accent-wash);
  }
  .mishap {
    --accent: var(--bad);
    --accent-wash: color-mix(in srgb, var(--bad) 11%, var(--panel));
  }
  .note {
    border-color: var(--line-strong);
    background: var(--raised);
    white-space: pre-line;
  }
  .title {
    display: block;
    color: var(--accent);
  }
  .line.void {
    color: var(--muted);
    font-weight: 400;
  }
  .void p {
    text-decoration: line-through color-mix(in srgb, currentColor 55%, transparent);
  }
</style>
