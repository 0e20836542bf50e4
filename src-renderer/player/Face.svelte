<script lang="ts">
  import type { PublicCombatant } from '@shared/features/views/view';
  import Avatar from '@ui/Avatar.svelte';
  import { pictureAddress } from './pictures';

  interface Props {
    of: PublicCombatant;
    size: string;
  }
  const { of, size }: Props = $props();

  const addressOf = pictureAddress();
</script>

<Avatar name={of.name} side={of.side} picture={of.portrait && addressOf(of.portrait)} {size} />
