<script lang="ts">
  import type { Id } from '@shared/schemas';
  import { session } from '../session.svelte';
  import Portrait from './Portrait.svelte';

  interface Props {
    id: Id;
  }
  const { id }: Props = $props();

  const character = $derived(session.state.characters[id]);
</script>

{#if character}<Portrait {character} size="3rem" />{/if}
