<script lang="ts">
  interface Props {
    rank: string;
    sign: string;
    isRed: boolean;
    /** "king of spades" */
    name: string;
  }
  const { rank, sign, isRed, name }: Props = $props();
</script>

<!-- The selector after the suit keeps a phone from drawing it as an emoji. -->
<span
  role="img"
  aria-label={name}
  class={{ red: isRed, long: rank.length > 2 }}
  data-rank={rank}
  data-sign={`${sign}\uFE0E`}
></span>

<style>
  /* Paper in either theme. */
  span {
    display: inline-grid;
    flex: none;
    place-content: center;
    justify-items: center;
    width: 1.7em;
    height: 2.3em;
    border: 1px solid oklch(0.7 0.02 80);
    border-radius: 0.25em;
    background: oklch(0.97 0.012 85);
    color: oklch(0.22 0.01 60);
    font-weight: 700;
    line-height: 1;
  }
  span::before {
    content: attr(data-rank);
  }
  span::after {
    content: attr(data-sign);
  }
  .long::before {
    font-size: max(var(--least, 0px), 0.75em);
  }
  .red {
    color: oklch(0.5 0.2 27);
  }
</style>
