<!-- A stat block as it was read, beside what of it the rules will carry out. -->
<script lang="ts">
  import type { PreviewRow } from '@shared/features/imports/preview';

  interface Props {
    name: string;
    block: NonNullable<PreviewRow['block']>;
  }
  const { name, block }: Props = $props();

  const DEGREES = [
    { runs: 'all', title: 'Runs', help: '' },
    { runs: 'part', title: 'Runs in part', help: 'The rest is shown to you when it matters.' },
    { runs: 'text', title: 'Stays text', help: '' },
  ];
</script>

<section class="block" aria-label="{name}, as it was read">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="text" tabindex="0" role="group" aria-label="Its text">
    <h4 class="display">{name}</h4>
    <div inert>
      {#await import('../table/StatBlock.svelte') then { default: StatBlock }}<StatBlock text={block.text} />{/await}
    </div>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <dl tabindex="0">
    {#each DEGREES as { runs, title, help } (runs)}
      {const marks = $derived(block.marks.filter((mark) => mark.runs === runs))}
      {#if marks.length > 0}
        <dt class={['eyebrow', runs]}>{title}</dt>
        <dd>
          {marks.flatMap((mark) => (mark.left?.length ? [] : mark.name)).join(', ')}
          {#each marks.filter((mark) => mark.left?.length) as mark, at (at)}
            <p class="left">{mark.name} <span class="muted">By hand: {mark.left?.join(' ')}</span></p>
          {/each}
          {#if help}<p class="help">{help}</p>{/if}
        </dd>
      {/if}
    {/each}
  </dl>
</section>

<style>
  .block {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 1fr);
    gap: 1rem;
    margin-top: 0.4rem;
  }
  div.text {
    max-height: 42vh;
    overflow-y: auto;
    padding: 0.6rem 0.8rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  h4 {
    margin: 0 0 0.3rem;
    font-size: 1.2rem;
  }
  dl {
    max-height: 42vh;
    overflow-y: auto;
    margin: 0;
  }
  dd {
    margin: 0.15rem 0 0.9rem;
  }
  .left {
    margin: 0 0 0.3rem;
  }
  .left span {
    display: block;
    font-size: 0.9em;
  }
  .all {
    color: var(--good);
  }
  .part {
    color: var(--warn);
  }
</style>
