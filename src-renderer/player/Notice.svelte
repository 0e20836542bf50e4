<!-- Why there is nothing to see, or why what there is cannot be trusted. -->
<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Power from '@lucide/svelte/icons/power';
  import QrCode from '@lucide/svelte/icons/qr-code';
  import Users from '@lucide/svelte/icons/users';
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import { NOTICES, type NoticeKind } from '@shared/features/views/view';

  interface Props {
    kind: NoticeKind;
  }
  const { kind }: Props = $props();

  const ICONS = {
    blank: EyeOff,
    waiting: Hourglass,
    connecting: Hourglass,
    lost: WifiOff,
    off: Power,
    replaced: QrCode,
    full: Users,
  };
  const Icon = $derived(ICONS[kind]);
</script>

<div class={['notice', kind]}>
  <div class="card" role="status">
    <span class="seal"><Icon /></span>
    <p class="display title">{NOTICES[kind].title}</p>
    <p>{NOTICES[kind].text}</p>
  </div>
</div>

<style>
  .notice {
    position: absolute;
    inset: 0;
    z-index: 5;
    display: grid;
    place-items: center;
    padding: 1em;
    background: radial-gradient(70% 60% at 50% 45%, oklch(0.22 0.02 60), oklch(0.13 0.012 60));
    color: var(--muted);
    font-size: max(17px, 3.6vmin);
    text-align: center;
  }
  .card {
    display: grid;
    justify-items: center;
    gap: 0.5em;
    max-width: 22em;
  }
  .seal {
    display: flex;
    margin-bottom: 0.3em;
    padding: 0.8em;
    border: 0.08em solid;
    border-radius: 50%;
    color: var(--warn);
  }
  .seal :global(svg) {
    width: 1.8em;
    height: 1.8em;
  }
  .title {
    color: var(--text);
    font-size: 1.6em;
    line-height: 1.15;
  }
  /* The GM wants the room dark. */
  .blank {
    background: black;
    font-size: max(15px, 2.6vmin);
  }
  .blank .card,
  .blank .title,
  .blank .seal {
    color: oklch(0.6 0.015 70);
  }
  /* The last view shows through, and a phone can still scroll it. */
  .lost {
    background: oklch(0.1 0.01 60 / 0.6);
    pointer-events: none;
  }
  .lost .card {
    padding: 1.2em 1.4em;
    border: 0.08em solid var(--warn);
    border-radius: 1em;
    background: var(--panel);
    box-shadow: var(--shadow);
  }
</style>
