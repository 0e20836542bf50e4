<script lang="ts">
  import { listedHue } from './hues';

  interface Props {
    name: string;
    /** Friends are round, foes square and hazards a diamond, so that sides differ by more than colour. */
    side: 'party' | 'ally' | 'foe' | 'hazard';
    /** The address of a portrait. */
    picture?: string | null;
    size?: string;
  }
  const { name, side, picture, size = '2.2em' }: Props = $props();

  /** Where each side's colours begin, and how far they go: foes are warm, and the party cool. */
  const HUES = { foe: [-10, 71], hazard: [80, 13], ally: [115, 29], party: [165, 127] } as const;

  const words = $derived(name.split(/\s+/).filter(Boolean));
  const number = $derived(words.length > 1 ? words.at(-1)?.match(/^\d{1,3}$/)?.[0] : undefined);
  const firstLetter = (word = '') => [...word][0] ?? '';
  // Three digits fill the circle by themselves.
  const initials = $derived(
    number?.length === 3 ? number : (firstLetter(words[0]) + (number ?? firstLetter(words[1]))).toUpperCase(),
  );
  const hue = $derived.by(() => {
    const [from, span] = HUES[side];
    return from + [...(words[0] ?? '')].reduce((hash, letter) => (hash * 31 + (letter.codePointAt(0) ?? 0)) % span, 7);
  });
</script>

<span
  class={['avatar', side]}
  style:--size={size}
  style:--own-hue={hue}
  data-own-hue={listedHue(hue)}
  data-initials={picture ? undefined : initials}
  aria-hidden="true"
>
  {#if picture}<img src={picture} alt="" />{/if}
</span>

<style>
  .avatar {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: var(--size);
    height: var(--size);
    border-radius: 50%;
    background: light-dark(oklch(0.87 0.06 var(--own-hue)), oklch(0.4 0.07 var(--own-hue)));
    color: light-dark(oklch(0.32 0.08 var(--own-hue)), oklch(0.95 0.04 var(--own-hue)));
  }
  .avatar[data-initials]::before {
    content: attr(data-initials);
    font-family: var(--display);
    font-size: max(var(--least, 0px), var(--size) * 0.42);
    font-weight: 600;
    line-height: 1;
  }
  .foe {
    border-radius: 24%;
  }
  .hazard {
    border-radius: 0;
    clip-path: polygon(50% 0, 100% 50%, 50% 100%, 0 50%);
  }
  .hazard[data-initials]::before {
    font-size: max(var(--least, 0px), var(--size) * 0.32);
  }
  .ally {
    outline: 1px dashed;
    outline-offset: -3px;
  }
  img {
    width: 100%;
    height: 100%;
    min-height: 0;
    border-radius: inherit;
    object-fit: cover;
  }
</style>
