<script lang="ts">
  import { session } from '../session.svelte';
  import LogLine from '../table/LogLine.svelte';
</script>

<section class="panel scroll">
  {#each session.log as entry (entry.id)}<LogLine {entry} />{/each}
</section>
