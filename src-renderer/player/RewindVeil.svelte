<!-- A clock runs backwards over the whole screen, once the dice have landed. Without motion it is never seen. -->
<script lang="ts"></script>

<div class="veil" aria-hidden="true">
  <svg viewBox="-50 -50 100 100">
    <circle r="47" stroke-width="1" />
    <circle class="hours" r="41" stroke-width="6" pathLength="12" stroke-dasharray="0.08 0.92" />
    <circle r="42.5" stroke-width="2" pathLength="60" stroke-dasharray="0.1 0.9" />
    <path class="hand" d="M0 4V-22" stroke-width="3" style:--turns={-1} />
    <path class="hand" d="M0 6V-34" stroke-width="1.6" style:--turns={-5} />
    <circle r="1.5" stroke-width="3" />
  </svg>
</div>

<style>
  .veil {
    --running: 2000ms 900ms;
    position: absolute;
    inset: 0;
    z-index: 3;
    background: radial-gradient(oklch(0.3 0.11 275 / 0.94), oklch(0.1 0.04 275 / 0.9) 60%);
    opacity: 0;
    pointer-events: none;
    animation: pass-over var(--running);
  }
  svg {
    position: absolute;
    top: 12%;
    left: 12%;
    width: 76%;
    height: 76%;
    fill: none;
    stroke: oklch(0.88 0.08 270);
  }
  .hand {
    stroke-linecap: round;
    animation: run-back var(--running) cubic-bezier(0.5, 0, 0.3, 1);
  }
  @keyframes pass-over {
    15%,
    80% {
      opacity: 1;
    }
  }
  @keyframes run-back {
    to {
      transform: rotate(calc(var(--turns) * 1turn));
    }
  }
</style>
