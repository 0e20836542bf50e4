<script lang="ts">
  import type { Character } from '@shared/model/character';
  import Avatar from '@ui/Avatar.svelte';
  import { addressOf } from './pictures.svelte';

  interface Props {
    character: Character;
    size?: string;
  }
  const { character, size }: Props = $props();

  const { name, side, portrait } = $derived(character);
</script>

<Avatar {name} {side} picture={portrait && addressOf(portrait)} {size} />
