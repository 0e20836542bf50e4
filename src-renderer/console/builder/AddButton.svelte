<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';

  interface Props {
    label: string;
    onclick: () => void;
  }
  const { label, onclick }: Props = $props();
</script>

<button type="button" class="button quiet small" {onclick}><Plus />{label}</button>

<style>
  button {
    justify-self: start;
  }
</style>
