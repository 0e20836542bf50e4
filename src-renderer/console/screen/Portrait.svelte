<script lang="ts">
  import type { Character } from '@shared/model/character';
  import { isHazard } from '@shared/model/people';
  import Avatar from '@ui/Avatar.svelte';
  import { addressOf } from './pictures.svelte';

  interface Props {
    character: Character;
    size?: string;
  }
  const { character, size }: Props = $props();

  const { name, portrait } = $derived(character);
  const side = $derived(isHazard(character) ? 'hazard' : character.side);
</script>

<Avatar {name} {side} picture={portrait && addressOf(portrait)} {size} />
