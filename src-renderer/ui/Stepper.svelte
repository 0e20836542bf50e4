<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';

  interface Props {
    label: string;
    value: number;
    min?: number;
    max?: number;
    onchange: (value: number) => void;
  }
  const { label, value, min = -Infinity, max = Infinity, onchange }: Props = $props();

  function typed({ valueAsNumber }: HTMLInputElement) {
    if (!Number.isNaN(valueAsNumber)) onchange(valueAsNumber);
  }
</script>

<span class="stepper" data-repeats>
  <button
    type="button"
    tabindex="-1"
    aria-label="Lower {label}"
    disabled={value <= min}
    onclick={() => onchange(value - 1)}
  >
    <Minus />
  </button>
  <input
    type="number"
    aria-label={label}
    {value}
    oninput={(event) => typed(event.currentTarget)}
    onfocus={(event) => event.currentTarget.select()}
  />
  <button
    type="button"
    tabindex="-1"
    aria-label="Raise {label}"
    disabled={value >= max}
    onclick={() => onchange(value + 1)}
  >
    <Plus />
  </button>
</span>

<style>
  .stepper {
    display: inline-flex;
    flex: none;
    width: 6.4rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--sunken);
  }
  .stepper input[type='number'] {
    min-height: calc(var(--control) - 2px);
    padding: 0;
    border: 0;
    font-weight: 700;
    text-align: center;
  }
  button {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.75rem;
    color: var(--muted);
  }
  button:hover:enabled {
    color: var(--accent);
  }
</style>
