<script lang="ts">
  import type { Character } from '@shared/state/character';
  import Avatar from '@ui/Avatar.svelte';

  interface Props {
    character: Character;
    size?: string;
  }
  const { character, size }: Props = $props();
</script>

<Avatar name={character.name} side={character.side} {size} />
