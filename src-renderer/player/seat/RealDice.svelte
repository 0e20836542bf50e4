<!-- A box for each die, since a phone's number pad has no space bar. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { AskedRoll } from '@shared/features/seats/view';
  import Die from '@ui/Die.svelte';

  interface Props {
    roll: AskedRoll;
    onchange: (faces: string) => void;
  }
  const { roll, onchange }: Props = $props();

  const faces = $state<string[]>([]);
  let total = $state('');
  /** For a die that explodes or is rolled again. */
  let extra = $state(0);

  const hand = $derived([...roll.dice, ...Array.from({ length: extra }, () => undefined)]);

  $effect(() => onchange(total.trim() ? `=${total}` : faces.filter(Boolean).join(' ')));
</script>

<div
  class="pile box"
  role="group"
  aria-label="Faces: {roll.label}"
  {@attach (own) => own.scrollIntoView({ block: 'nearest' })}
>
  <p><span class="heading">Your own dice</span> <span class="fine">{roll.notation}</span></p>
  <div class="faces">
    {#each hand as die, at (at)}
      <label>
        {#if die}<Die {...die} size="34px" />{:else}<span class="fine">Extra</span>{/if}
        <input
          class="entry"
          inputmode={die?.sides === 'F' ? 'text' : 'numeric'}
          autocomplete="off"
          aria-label="Die {at + 1}{die?.label ? `, ${die.label}` : ''}"
          bind:value={faces[at]}
        />
        {#if die?.label}<span class="fine">{die.label}</span>{/if}
      </label>
    {/each}
    <button type="button" class="key plain" aria-label="One more die" onclick={() => extra++}><Plus /></button>
  </div>
  {#if roll.takesTotal && roll.dice.length > 1}
    <label class="total">
      <span class="fine">Or just the total</span><input class="entry" inputmode="numeric" bind:value={total} />
    </label>
  {/if}
</div>

<style>
  .faces {
    display: grid;
    grid-template-columns: repeat(auto-fill, 68px);
    align-items: start;
    gap: 8px;
  }
  label {
    display: grid;
    justify-items: center;
    gap: 4px;
    line-height: 34px;
  }
  label .entry {
    font-size: 22px;
    font-weight: 700;
    text-align: center;
  }
  .entry + .fine {
    line-height: 1.1;
  }
  .faces .key {
    margin-top: 38px;
  }
  .total {
    grid-template-columns: 1fr 90px;
    align-items: center;
    justify-items: start;
  }
</style>
