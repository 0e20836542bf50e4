<script lang="ts" generics="Value extends string">
  import Check from '@lucide/svelte/icons/check';

  interface Props {
    label: string;
    options: readonly { value: Value; label: string; hint?: string }[];
    chosen: readonly Value[];
    /** One at a time, as radio buttons. */
    single?: boolean;
    /** With 1, a pick takes the place of the last, though it can still be unticked. */
    most?: number;
    /** Those that a digit picks, from 1 up. */
    digits?: readonly string[];
    onchange: (chosen: Value[]) => void;
  }
  const { label, options, chosen, single = false, most, digits = [], onchange }: Props = $props();

  const name = $props.id();
  const picked = $derived(new Set(chosen));
  function toggle(value: Value) {
    if (!single && picked.has(value)) onchange(chosen.filter((other) => other !== value));
    else onchange(single || most === 1 ? [value] : [...chosen, value]);
  }
</script>

<div class="row wrap" role={single ? 'radiogroup' : 'group'} aria-label={label}>
  {#each options as option (option.value)}
    <label class="chip" data-key={digits.indexOf(option.value) + 1 || undefined}>
      <input
        class="unseen"
        type={single ? 'radio' : 'checkbox'}
        {name}
        checked={picked.has(option.value)}
        onchange={() => toggle(option.value)}
      />
      {#if picked.has(option.value)}<Check />{/if}
      <span class="clip">{option.label}</span>
      {#if option.hint}<small class="clip">{option.hint}</small>{/if}
    </label>
  {/each}
</div>

<style>
  div {
    gap: 0.3rem;
    max-height: var(--chips-height, 10rem);
    margin: -3px;
    padding: 3px;
    overflow-y: auto;
  }
  label {
    position: relative;
  }
  /* Unseen, but over the whole chip, so that it is what gets clicked. */
  input {
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    clip-path: none;
    cursor: pointer;
  }
</style>
