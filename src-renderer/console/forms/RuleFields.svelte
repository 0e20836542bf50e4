<!-- The rules of a spell, an attack, an effect or a character. Most have none, so the step builder is loaded when it is asked for. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { JsonObject } from '@shared/base/schemas';

  interface Props {
    keys: readonly string[];
    /** What they are keys of. */
    value: JsonObject;
    onchange: (value: JsonObject) => void;
  }
  const { keys, value, onchange }: Props = $props();

  const TITLES: Partial<Record<string, string>> = {
    do: 'Steps',
    and: 'More damage',
    tags: 'Tags',
    actions: 'Actions',
    modifiers: 'Modifiers',
    triggers: 'Triggers',
  };

  let opened = $state<string[]>([]);
  const shown = $derived(keys.filter((key) => opened.includes(key) || Object.keys(value[key] ?? {}).length > 0));
  const others = $derived(keys.filter((key) => !shown.includes(key)));

  /** One that is emptied stays open. */
  function change(next: JsonObject) {
    opened = shown;
    onchange(next);
  }
</script>

{#if shown.length > 0}
  {#await import('../builder/OwnRules.svelte') then { default: OwnRules }}
    <OwnRules keys={shown} titles={TITLES} {value} onchange={change} />
  {/await}
{/if}
{#if others.length > 0}
  <div class="row wrap">
    {#each others as key (key)}
      <button type="button" class="button quiet small" onclick={() => (opened = [...opened, key])}>
        <Plus />{TITLES[key] ?? key}
      </button>
    {/each}
  </div>
{/if}
