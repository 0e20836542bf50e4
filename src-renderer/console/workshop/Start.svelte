<!-- What a draft can begin from. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import FilePlus from '@lucide/svelte/icons/file-plus';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import X from '@lucide/svelte/icons/x';
  import { plural } from '@shared/base/words';
  import { mayBeLeft } from '@shared/definition/adoption';
  import { addingStats, canBeCopied, textFrom } from '@shared/features/workshop/beginnings';
  import { STARTERS } from '@shared/features/workshop/starters';
  import { systemOf, SYSTEMS } from '@shared/games/registry';
  import type { GameSystem } from '@shared/kernel/system';
  import Dice from '@ui/Dice.svelte';
  import { notices } from '../notices.svelte';
  import { session } from '../session.svelte';
  import { openFile } from './files';
  import type { Workbench } from './workbench.svelte';

  interface Props {
    workbench: Workbench;
    onclose: () => void;
  }
  const { workbench, onclose }: Props = $props();

  const SHIPPED = import.meta.glob<string>('../../../src-shared/games/**/*.yaml', { query: '?raw', import: 'default' });

  const { draft } = $derived(workbench);
  const { system, state } = $derived(session);
  const shipped = $derived(systemOf(state.settings.system));

  const textOf = async (game: GameSystem) =>
    textFrom(game, await Promise.all(Object.values(SHIPPED).map((load) => load())));
  const nameIn = (text: string) => /^game: *["']?(.*?)["']?\s*(#.*)?$/im.exec(text)?.[1] || 'A game with no name';

  async function begin(text: string, isChanged = false) {
    const [own, close] = [workbench, onclose];
    await own.begin(text, isChanged);
    close();
  }

  async function beginFromCampaign() {
    const own = draft;
    await begin(session.state.game?.text ?? (await textOf(shipped)));
    if (session.system.takesStats) own.edit(addingStats(own.lastWritten, session.state.settings.stats));
  }

  function discard(text: string) {
    const { earlier } = draft;
    earlier.value = earlier.value.filter((other) => other !== text);
    const offer = { label: 'Undo', run: () => (earlier.value = [text, ...earlier.value]) };
    notices.show({ tone: 'info', text: `Threw away a draft of ${nameIn(text)}.`, offer });
  }
</script>

<section class="panel" aria-label="Workshop">
  <div class="scroll">
    <div class="page">
      <div class="row head">
        <div class="grow">
          <h2 class="display">The workshop</h2>
          <p class="muted">
            Write a game’s rules once, and get sheets, prompts, exact odds and the players’ screen. The campaign changes
            only when you apply them.
          </p>
        </div>
        {#if draft.text !== undefined}
          <button class="button" onclick={onclose}><ArrowLeft />Back to the draft</button>
        {/if}
        <button class="button" onclick={async () => (await openFile(workbench)) && onclose()}>
          <FolderOpen />Open a file
        </button>
      </div>

      <button class="tile own" onclick={beginFromCampaign}>
        <span class="eyebrow">This campaign’s rules</span>
        <strong class="display">Start from {system.name}</strong>
        <span class="muted">{system.tagline}</span>
      </button>

      <h3 class="eyebrow">Or a new game, by how it rolls</h3>
      {#if !mayBeLeft(shipped)}
        <p class="help">
          A {shipped.name} campaign can only add to its game. Export any other, and import it in a new one.
        </p>
      {/if}
      <div class="tiles">
        {#each STARTERS as { title, about, dice, text } (title)}
          <button class="tile starter" onclick={() => begin(text)}>
            <span class="picture" aria-hidden="true">
              {#if dice.length > 0}<Dice {dice} size="2.5rem" />{:else}<FilePlus />{/if}
            </span>
            <strong class="display">{title}</strong>
            <span class="muted">{about}</span>
          </button>
        {/each}
      </div>

      <h3 class="eyebrow">Or a game that comes with Spellwarden</h3>
      <div class="tiles small">
        {#each SYSTEMS as game (game.id)}
          <button
            class="tile"
            style:--tint={game.hue}
            title={game.tagline}
            onclick={async () => begin(await textOf(game))}
          >
            <strong class="display tinted">{game.name}</strong>
            <span class="help">{canBeCopied(game) ? 'Change a copy' : 'Add to it'}</span>
          </button>
        {/each}
      </div>

      {#if draft.earlier.value.length > 0}
        <h3 class="eyebrow">Or an earlier draft</h3>
        <div class="tiles small">
          {#each draft.earlier.value as text, at (at)}
            <div class="row">
              <button class="tile grow" onclick={() => begin(text, true)}>
                <strong class="display clip">{nameIn(text)}</strong>
                <span class="help">{plural(text.trimEnd().split('\n').length, 'line')}</span>
              </button>
              <button
                class="button quiet icon small"
                aria-label="Throw away {nameIn(text)}"
                onclick={() => discard(text)}
              >
                <X />
              </button>
            </div>
          {/each}
        </div>
      {/if}
    </div>
  </div>
</section>

<style>
  .page {
    display: grid;
    gap: 0.6rem;
    max-width: 76rem;
    margin: auto;
    padding: clamp(1rem, 4vh - 0.8rem, 3rem) 1.8rem 1.4rem;
  }
  .head {
    align-items: start;
    margin-bottom: 0.4rem;
  }
  h2 {
    font-size: 2rem;
  }
  h3 {
    margin-top: 0.6rem;
  }
  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(15rem, 30%), 1fr));
    gap: var(--gap);
  }
  .small {
    grid-template-columns: repeat(auto-fill, minmax(max(13rem, 22%), 1fr));
  }
  .small .tile {
    padding-block: 0.4rem 0.5rem;
  }
  .tile {
    display: grid;
    align-content: start;
    gap: 0.1rem;
    padding: 0.7rem 1rem 0.8rem;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: color-mix(in srgb, var(--raised) 55%, transparent);
    transition: border-color var(--quick);
  }
  .tile:hover {
    border-color: var(--accent);
  }
  .own {
    border-color: color-mix(in srgb, var(--accent) 45%, var(--line));
    background: var(--accent-wash);
  }
  strong {
    font-size: 1.15rem;
  }
  .own strong {
    color: var(--accent);
    font-size: 1.4rem;
  }
  .tinted {
    color: light-dark(oklch(0.45 0.11 var(--tint)), oklch(0.79 0.13 var(--tint)));
  }
  .picture {
    display: flex;
    align-items: center;
    height: 2.5rem;
    margin-bottom: 0.35rem;
    color: var(--muted);
  }
  .picture > :global(svg) {
    font-size: 1.9rem;
    stroke-width: 1.3;
  }
</style>
