<script lang="ts">
  import { navigation } from '../navigation.svelte';
</script>

{#each navigation.dialog ? [navigation.dialog] : [] as shown (shown)}
  <shown.component {...shown.props} onclose={() => navigation.close(shown)} />
{/each}
