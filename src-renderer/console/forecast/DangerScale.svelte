<!-- Where a verdict stands among them all. The verdict itself is always beside it. -->
<script lang="ts">
  import { capitalized } from '@shared/base/words';
  import { DANGERS, type Danger } from '@shared/features/forecast/figures';
  import { TONES } from './wording';

  interface Props {
    danger: Danger;
  }
  const { danger }: Props = $props();
</script>

<div class="scale" aria-hidden="true">
  {#each DANGERS as step, at (step)}
    <span class={['help', { reached: step === danger }]} style:--tone="var(--{TONES[step]})">
      <i style:height="{0.5 + at * 0.36}rem"></i>{capitalized(step)}
    </span>
  {/each}
</div>

<style>
  .scale {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    align-items: end;
    gap: 3px;
    text-align: center;
  }
  i {
    display: block;
    margin-bottom: 0.15rem;
    border-radius: 3px;
    background: color-mix(in srgb, var(--tone) 20%, var(--panel));
  }
  .reached {
    color: var(--tone);
    font-weight: 700;
  }
  .reached i {
    background: var(--tone);
  }
</style>
