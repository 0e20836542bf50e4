<script lang="ts">
  import X from '@lucide/svelte/icons/x';

  interface Props {
    tags: string[];
    onchange: (tags: string[]) => void;
  }
  const { tags, onchange }: Props = $props();

  function add({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const typed = input.value.split(',').map((tag) => tag.trim());
    input.value = '';
    onchange([...new Set([...tags, ...typed])].filter(Boolean));
  }
</script>

<div class="row wrap" role="group" aria-label="Tags">
  {#each new Set(tags) as tag (tag)}
    <button
      class="chip"
      aria-label="Remove the tag {tag}"
      onclick={() => onchange(tags.filter((other) => other !== tag))}
    >
      <span class="clip">{tag}</span><X />
    </button>
  {/each}
  <input aria-label="Add a tag" placeholder="+ Add a tag" autocomplete="off" onchange={add} />
</div>

<style>
  div {
    font-size: 0.93rem;
  }
  div input[aria-label] {
    width: 8rem;
    min-height: 1.85rem;
    border-style: dashed;
    border-radius: 1rem;
    background: none;
  }
</style>
