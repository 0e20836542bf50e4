<!-- For each pool that the rules derive: the GM's own maximum, and whether the players see it. -->
<script lang="ts">
  import type { JsonObject } from '@shared/base/schemas';

  interface Props {
    pools: readonly { key: string; name: string; max: number | null }[];
    value: JsonObject;
    onchange: (value: JsonObject) => void;
  }
  const { pools, value, onchange }: Props = $props();

  const maxima = $derived(value.maxima as Record<string, number>);
  const secretPools = $derived(value.secretPools as string[]);

  function setMaximum(key: string, text: string) {
    const others = Object.fromEntries(Object.entries(maxima).filter(([other]) => other !== key));
    onchange({ ...value, maxima: text ? { ...others, [key]: Number(text) } : others });
  }

  function setSecret(key: string, isSecret: boolean) {
    onchange({
      ...value,
      secretPools: isSecret ? [...secretPools, key] : secretPools.filter((other) => other !== key),
    });
  }
</script>

<div class="row wrap pools">
  {#each pools as { key, name, max } (key)}
    <div class="field">
      <span class="label">{max === null ? name : `Maximum ${name}`}</span>
      <div class="row">
        {#if max !== null}
          <input
            type="number"
            aria-label="Maximum {name}"
            title="A number here overrules the maximum that the rules give"
            placeholder="{max} by the rules"
            value={maxima[key]}
            oninput={({ currentTarget }) => setMaximum(key, currentTarget.value)}
          />
        {/if}
        <label class="row">
          <input
            type="checkbox"
            aria-label="{name}: Secret"
            checked={secretPools.includes(key)}
            onchange={({ currentTarget }) => setSecret(key, currentTarget.checked)}
          />Secret
        </label>
      </div>
    </div>
  {/each}
</div>

<style>
  .pools {
    align-items: start;
    gap: 0.7rem 2rem;
  }
  .field > .row {
    min-height: var(--control);
  }
  .pools input[type='number'] {
    width: 9rem;
  }
</style>
