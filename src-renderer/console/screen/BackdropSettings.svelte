<script lang="ts">
  import ImagePlus from '@lucide/svelte/icons/image-plus';
  import X from '@lucide/svelte/icons/x';
  import { onDestroy } from 'svelte';
  import { SCREEN_LIMITS } from '@shared/contract/screen';
  import { session } from '../session.svelte';
  import PictureDrop from './PictureDrop.svelte';
  import { addressOf } from './pictures.svelte';
  import { playersScreen } from './screen.svelte';

  const { picture, gallery, message } = $derived(playersScreen.status);

  // Only the button shows a message. Until then it is kept as a draft.
  let draft = $state(playersScreen.status.draft ?? null);
  function keepDraft() {
    if (draft !== (playersScreen.status.draft ?? null)) void playersScreen.set({ draft });
  }
  onDestroy(keepDraft);

  async function putUp() {
    if (draft !== null) await playersScreen.set({ message: draft.trim(), draft: null });
    draft = null;
  }

  const without = (hash: string) => gallery.filter((other) => other !== hash);
  const add = (hash: string) => playersScreen.set({ gallery: [hash, ...without(hash)] });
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
    onblur={keepDraft}></textarea>
</label>
<div class="row">
  <button type="button" class="button" disabled={draft === null} onclick={putUp}>Put it up</button>
  <button type="button" class="button quiet" disabled={!message} onclick={() => playersScreen.set({ message: '' })}>
    Take it down
  </button>
  {#if draft !== null}<span class="help">The players do not see this yet.</span>{/if}
</div>

<PictureDrop label="Add a picture" use="backdrop" onadded={add}>
  <ImagePlus />
  <span><strong>Add a picture</strong> <span class="help">Pick or drop one. It waits until you show it.</span></span>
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
          <span class="badge">{hash === picture ? 'On show' : 'Show'}</span>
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
    background: var(--panel);
    color: var(--text);
  }
  [aria-pressed='true'] .badge {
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
