<!-- Someone's defence, on a shield. It is no part of a row's text, where it would run into the figure for health. -->
<script lang="ts">
  import { session } from '../session.svelte';

  interface Props {
    defence: number;
  }
  const { defence }: Props = $props();

  const label = $derived(`${session.system.terms.defence} ${defence}`);
</script>

<span role="img" aria-label={label} title={label} data-defence={defence}></span>

<style>
  span {
    flex: none;
    min-width: 1.75em;
    padding: 0.15em 0.15em 0.35em;
    border: 1px solid var(--line-strong);
    border-radius: 0.2em 0.2em 50% 50% / 0.2em 0.2em 70% 70%;
    font-size: 0.87em;
    font-weight: 700;
    line-height: 1.15;
    text-align: center;
  }
  span::before {
    content: attr(data-defence);
  }
</style>
