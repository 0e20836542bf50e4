<script lang="ts" module>
  /** An outline and its facets, in a box of 100 by 100, and how far down the number sits. */
  const SHAPES: Record<string, { outline: string; facets?: string; y?: number }> = {
    4: { outline: 'M50 5 97 90H3Z', y: 63 },
    6: { outline: 'M24 9H76Q91 9 91 24V76Q91 91 76 91H24Q9 91 9 76V24Q9 9 24 9Z' },
    8: { outline: 'M50 2 96 50 50 98 4 50Z', facets: 'M4 50 50 78 96 50M50 78V98', y: 48 },
    10: {
      outline: 'M50 3 96 42V62L50 97 4 62V42Z',
      facets: 'M50 3 19 64 50 82 81 64ZM4 62 19 64M96 62 81 64M50 82V97',
      y: 52,
    },
    12: {
      outline: 'M50 3 97 37 79 94H21L3 37Z',
      facets: 'M50 3V16M97 37 85 41M79 94 72 83M21 94 28 83M3 37 15 41',
      y: 55,
    },
    20: { outline: 'M50 2 93 26V74L50 98 7 74V26Z', facets: 'M50 2 7 74H93ZM7 26 28 38M93 26 72 38M50 74V98' },
  };
  const ROUND = { outline: 'M50 4a46 46 0 1 0 .01 0Z' };
  const DASHES = ['none', '13 8', '1 8', '26 7 1 7'];
  const FATE_FACES = ['−', '0', '+'];
</script>

<script lang="ts">
  import { colourOf } from './die-meanings';

  interface Props {
    sides: number | 'F';
    /** With none, it shows its size. */
    face?: number;
    /** A labelled die, such as the Cantrip Die, has a colour and a double edge of its own. */
    label?: string;
    /** Which of its roll's labels that is. Each has another colour, and another pattern in its edge. */
    tint?: number;
    marked?: boolean;
    dropped?: boolean;
    size?: string;
  }
  const { sides, face, label, tint = 0, marked = false, dropped = false, size = '2rem' }: Props = $props();

  const shape: (typeof SHAPES)[string] = $derived(SHAPES[sides === 'F' ? 6 : sides === 100 ? 10 : sides] ?? ROUND);
  const text = $derived(
    `${face === undefined ? `d${sides === 100 ? '%' : sides}` : sides === 'F' ? FATE_FACES[face + 1] : face}`,
  );
  const fontSize = $derived((sides === 4 ? 0.86 : 1) * ([54, 44, 34][text.length - 1] ?? 25));
  const name = $derived(
    [label, `d${sides}`, face, marked && 'picked out', dropped && 'dropped']
      .filter((part) => part || part === 0)
      .join(' '),
  );
</script>

<svg
  viewBox="0 0 100 100"
  style:width={size}
  style:height={size}
  style:--tint={label ? colourOf(tint) : undefined}
  role="img"
  aria-label={name}
  class={{ marked, dropped, special: label }}
>
  {#if label}<path class="halo" d={shape.outline} stroke-dasharray={DASHES[tint % DASHES.length]} />{/if}
  <path class="body" d={shape.outline} />
  {#if label}<path class="wash" d={shape.outline} />{/if}
  {#if shape.facets}<path class="facets" d={shape.facets} />{/if}
  <text x="50" y={shape.y ?? 51} font-size={fontSize}>{text}</text>
  {#if dropped && !marked}<path class="strike" d="M12 88 88 12" />{/if}
</svg>

<style>
  svg {
    --ink: var(--text);
    --edge: var(--line-strong);
    --fill: var(--raised);
    flex: none;
    overflow: visible;
    vertical-align: middle;
    stroke-linejoin: round;
  }
  .special {
    margin-inline: 0.06em;
    --edge: var(--tint);
    --fill: var(--panel);
  }
  .marked {
    --ink: var(--on-accent);
    --edge: var(--accent);
    --fill: var(--accent);
  }
  .special.marked {
    --edge: var(--tint);
    --fill: var(--tint);
  }
  .dropped:not(.marked) {
    opacity: 0.5;
  }
  .body {
    fill: var(--fill);
    stroke: var(--edge);
    stroke-width: 5;
  }
  .wash {
    fill: var(--tint);
    fill-opacity: 0.22;
  }
  .halo {
    fill: none;
    stroke: var(--tint);
    stroke-width: 4;
    stroke-linecap: round;
    transform: scale(1.16);
    transform-origin: center;
  }
  .facets {
    fill: none;
    stroke: var(--ink);
    stroke-width: 2;
    opacity: 0.16;
  }
  .strike {
    stroke: var(--ink);
    stroke-width: 5;
  }
  text {
    fill: var(--ink);
    font-weight: 700;
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
