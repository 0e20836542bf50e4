<script lang="ts">
  import type { EntryKind } from '@shared/library/library';
  import { session } from '../session.svelte';

  interface Props {
    kind: EntryKind;
  }
  const { kind }: Props = $props();
</script>

<section class="panel scroll">
  {#each session.library.filter((entry) => entry.kind === kind) as { id, name } (id)}<p class="menu-item">
      {name}
    </p>{/each}
</section>
