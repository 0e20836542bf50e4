<script lang="ts">
  interface Props {
    title: string;
    about: string;
  }
  const { title, about }: Props = $props();
</script>

<div>
  <h3 class="display">{title}</h3>
  <p class="muted">{about}</p>
</div>

<style>
  h3 {
    font-size: 1.55rem;
  }
</style>
