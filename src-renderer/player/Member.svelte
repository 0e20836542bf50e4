<!-- Someone in the order: face, name, health, and what is on them. -->
<script lang="ts">
  import type { PublicCombatant } from '@shared/features/views/view';
  import Face from './Face.svelte';
  import Health from './Health.svelte';
  import Particulars, { type Detail } from './Particulars.svelte';
  import Picture from './Picture.svelte';

  interface Props {
    of: PublicCombatant;
    isOneOfMany: boolean;
    detail: Detail;
  }
  const { of, isOneOfMany, detail }: Props = $props();

  const [LONGER_NAME, LONG_NAME] = [13, 20];
</script>

<div class={['member', of.condition, detail, { small: isOneOfMany }]}>
  {#if !isOneOfMany}<span class="face"><Face {of} size="2em" /></span>{/if}
  <span
    class={['name', { display: !isOneOfMany, longer: of.name.length > LONGER_NAME, long: of.name.length > LONG_NAME }]}
  >
    {of.name}
  </span>
  <div class="about">
    {#if of.condition !== 'defeated' || !isOneOfMany || detail === 'full'}<Particulars {of} {detail} />{/if}
    {#if detail === 'full' && of.portrait}<Picture hash={of.portrait} label="Portrait of {of.name}" />{/if}
  </div>
  <Health {of} />
</div>

<style>
  .member {
    display: grid;
    grid-template: 'face name health' 1fr 'face about about' auto / auto minmax(0, 1fr) auto;
    align-self: start;
    align-items: center;
  }
  .face {
    display: flex;
    grid-area: face;
    align-self: start;
    margin-right: 0.5em;
  }
  .name {
    grid-area: name;
    margin-right: 0.4em;
    color: var(--name, inherit);
    font-size: 1.12em;
    line-height: 1.1;
  }
  .longer {
    font-size: max(var(--least), var(--longer-name, 1.12em));
  }
  .long {
    font-size: max(var(--least), 0.9em);
  }
  .about {
    grid-area: about;
    min-width: 0;
  }
  .member > :global(.health) {
    grid-area: health;
  }
  .small {
    padding: 0.12em 0 0 0.1em;
    border-top: 0.05em solid var(--glass);
    font-size: max(var(--least), 0.86em);
  }
  .small .name {
    font-size: 1em;
    font-weight: 600;
  }
  .defeated .face {
    opacity: 0.45;
  }
  .defeated .name {
    color: var(--muted);
    text-decoration: line-through;
  }
</style>
