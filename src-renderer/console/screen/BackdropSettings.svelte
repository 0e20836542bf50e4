<script lang="ts">
  import ImagePlus from '@lucide/svelte/icons/image-plus';
  import X from '@lucide/svelte/icons/x';
  import { onDestroy } from 'svelte';
  import { SCREEN_LIMITS } from '@shared/player-view/calls';
  import { session } from '../session.svelte';
  import PictureDrop from './PictureDrop.svelte';
  import { addressOf } from './pictures.svelte';
  import { playersScreen } from './screen.svelte';

  const { picture, gallery, message } = $derived(playersScreen.status);

  // The players see a message when it is finished, not letter by letter.
  let draft = $state<string | null>(null);
  async function putUp() {
    if (draft !== null) await playersScreen.set({ message: draft.trim() });
    draft = null;
  }
  onDestroy(putUp);

  const without = (hash: string) => gallery.filter((other) => other !== hash);
  const add = (hash: string) => playersScreen.set({ picture: hash, gallery: [hash, ...without(hash)] });
  const discard = (hash: string) =>
    playersScreen.set({ picture: picture === hash ? null : picture, gallery: without(hash) });
</script>

{#if session.state.world.encounter}<p class="help">A fight is on. The players see these when it ends.</p>{/if}

<label class="field">
  <span class="label">Message</span>
  <textarea
    maxlength={SCREEN_LIMITS.message}
    placeholder="Back in ten minutes"
    bind:value={() => draft ?? message, (text) => (draft = text)}
    onblur={putUp}></textarea>
</label>
<div class="row">
  <button type="button" class="button" disabled={draft === null} onclick={putUp}>Put it up</button>
  <button type="button" class="button quiet" disabled={!message} onclick={() => playersScreen.set({ message: '' })}>
    Take it down
  </button>
</div>

<PictureDrop label="Add a picture" use="backdrop" onadded={add}>
  <ImagePlus />
  <span><strong>Add a picture</strong> <span class="help">Pick one, or drop it here.</span></span>
</PictureDrop>
{#if gallery.length > 0}
  <div class="gallery">
    {#each gallery as hash, at (hash)}
      <div>
        <button
          type="button"
          class="thumbnail"
          aria-pressed={hash === picture}
          onclick={() => playersScreen.set({ picture: hash === picture ? null : hash })}
        >
          <img src={addressOf(hash)} alt="Picture {at + 1}" />
          {#if hash === picture}<span class="badge">On show</span>{/if}
        </button>
        <button
          type="button"
          class="button small icon"
          aria-label="Discard picture {at + 1}"
          onclick={() => discard(hash)}
        >
          <X />
        </button>
      </div>
    {/each}
  </div>
{/if}

<style>
  textarea {
    max-height: 9rem;
  }
  .gallery {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.5rem;
  }
  .gallery div {
    position: relative;
  }
  .thumbnail,
  img {
    display: block;
    width: 100%;
    border-radius: var(--radius);
  }
  img {
    aspect-ratio: 16 / 10;
    object-fit: cover;
  }
  [aria-pressed='true'] {
    box-shadow: 0 0 0 2px var(--accent);
  }
  .badge {
    position: absolute;
    bottom: 0.25rem;
    left: 0.25rem;
    background: var(--accent);
    color: var(--on-accent);
  }
  .icon {
    position: absolute;
    top: 0.2rem;
    right: 0.2rem;
  }
  .gallery div:not(:hover, :focus-within) .icon {
    opacity: 0;
  }
</style>
