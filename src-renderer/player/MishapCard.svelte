<script lang="ts">
  import Zap from '@lucide/svelte/icons/zap';

  interface Props {
    title: string;
    text: string;
  }
  const { title, text }: Props = $props();
</script>

<article aria-label="Mishap">
  <p class="seal"><Zap />Mishap</p>
  <h3 class="display">{title}</h3>
  <p class="text">{text}</p>
</article>

<style>
  article {
    display: grid;
    justify-items: center;
    gap: 0.15em;
    width: 100%;
    margin-top: 0.6em;
    padding: 0 0.8em 0.6em;
    border: 0.1em solid var(--bad);
    border-radius: 0.7em;
    outline: 0.04em solid color-mix(in srgb, var(--bad) 40%, transparent);
    outline-offset: -0.35em;
    background: radial-gradient(100% 120% at 50% 0, oklch(0.36 0.12 25), oklch(0.2 0.05 20));
    animation: turn-over 480ms calc(var(--landed) + 150ms) ease-out backwards;
  }
  .seal {
    z-index: 1;
    display: flex;
    align-items: center;
    gap: 0.3em;
    margin-top: -0.85em;
    padding: 0.2em 0.9em;
    border-radius: 1em;
    background: var(--bad);
    color: oklch(0.18 0.05 25);
    font-size: var(--fine);
    font-weight: 800;
    letter-spacing: 0.16em;
    text-transform: uppercase;
  }
  .seal :global(svg) {
    width: 1.1em;
    height: 1.1em;
    fill: currentColor;
  }
  h3 {
    font-size: var(--headline, 1.5em);
    line-height: 1.1;
  }
  .text {
    font-size: max(var(--least), 0.92em);
    line-height: 1.28;
  }
  @keyframes turn-over {
    from {
      opacity: 0;
      transform: perspective(40em) rotateX(80deg);
    }
  }
</style>
