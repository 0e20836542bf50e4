<!-- Is it me, and how am I doing? -->
<script lang="ts">
  import { capitalized } from '@shared/base/words';
  import type { SeatCharacter, SeatView } from '@shared/features/seats/view';
  import Avatar from '@ui/Avatar.svelte';
  import Meter from '@ui/Meter.svelte';
  import Ring from '@ui/Ring.svelte';
  import type { Feed } from '../feeds.svelte';
  import { whereWeAre } from './where-we-are';

  interface Props {
    view: SeatView;
    character: SeatCharacter | undefined;
    feed: Feed;
    /** Why nothing can be done now. */
    hindrance: string | null;
    isBrief: boolean;
    onchoose: (name: string) => void;
    onpool: (key: string) => void;
    oneffects: () => void;
  }
  const { view, character, feed, hindrance, isBrief, onchoose, onpool, oneffects }: Props = $props();

  const turn = $derived(hindrance ? undefined : view.turns?.[character?.name ?? '']);
  const shared = $derived(typeof feed.message === 'string' ? null : feed.message.view);
  const effects = $derived(view.effects?.[character?.name ?? ''] ?? []);
  const others = $derived((view.characters?.length ?? 0) > 1 ? view.characters : undefined);

  const CALLS = { now: 'Your turn', next: 'You’re next', ended: 'Turn ended' };
</script>

<header class={turn}>
  {#if others}
    <div class="strip" role="group" aria-label="Your characters">
      {#each others as { name } (name)}
        <button class="key" aria-pressed={name === character?.name} onclick={() => onchoose(name)}>{name}</button>
      {/each}
    </div>
  {/if}
  <div class="who">
    <Avatar
      name={character?.name ?? view.name}
      side="party"
      picture={character?.portrait && feed.addressOf(character.portrait)}
      size="44px"
    />
    <div>
      <h1 class="display">
        {character?.name ?? view.name}{#if character?.isDown}<span class="wrong down">
            {capitalized(character.defeatedAs ?? 'down')}
          </span>{/if}{#if character && view.away?.includes(character.name)}<span class="muted down">Away</span>{/if}
      </h1>
      <p class="fine">{whereWeAre(shared, turn)}</p>
    </div>
    <p class="call display" role="status">{turn ? CALLS[turn] : ''}</p>
  </div>
  {#if hindrance}<p class="hindrance" role="status">{hindrance}</p>{/if}
  {#if character && !isBrief}
    <div class="strip">
      {#each character.pools as { key, name, value, text, max, style, isHealth } (key)}
        <button class={['pool', { health: isHealth }]} disabled={!!hindrance} onclick={() => onpool(key)}>
          <span class="fine">{name}</span>
          <b>
            {text}{#if isHealth && character.temporaryHealth > 0}<small> +{character.temporaryHealth}</small>{/if}
          </b>
          <span class="meter">
            <Meter {value} {max} style={style === 'clock' ? 'bar' : style} tone={isHealth ? 'health' : 'magic'} />
          </span>
        </button>
      {/each}
    </div>
    {#if effects.length > 0}
      <button class="effects" onclick={oneffects}>
        {#each effects as { name, left, share }, at (at)}
          <span><Ring {share} size="15px" /> <b>{name}</b> <span class="muted">{left}</span></span>
        {/each}
      </button>
    {/if}
  {/if}
</header>

<style>
  header {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 8px 12px;
    border-bottom: 1px solid var(--line);
    background: var(--panel);
  }
  .now {
    border-color: var(--accent);
    background: linear-gradient(color-mix(in srgb, var(--accent) 26%, var(--panel)), var(--panel));
  }
  .who {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 10px;
  }
  h1 {
    font-size: 22px;
    line-height: 1.1;
  }
  .down {
    margin-left: 8px;
    font: 700 15px var(--font);
  }
  .call {
    color: var(--muted);
    white-space: nowrap;
  }
  .now .call,
  .next .call {
    padding: 6px 12px;
    border: 2px solid var(--accent);
    border-radius: 20px;
    color: var(--accent);
  }
  .now .call {
    background: var(--accent);
    color: var(--on-accent);
    font-size: 19px;
    animation: call 700ms ease-out 2;
  }
  @keyframes call {
    from {
      box-shadow: 0 0 0 0 var(--accent);
    }
    to {
      box-shadow: 0 0 0 14px transparent;
    }
  }
  .hindrance {
    padding: 8px 10px;
    border: 1px solid var(--warn);
    border-radius: 10px;
    color: var(--warn);
    font-weight: 700;
    text-align: center;
  }
  .strip {
    display: flex;
    gap: 6px;
    margin: 0 -12px;
    padding: 0 12px;
    overflow-x: auto;
    white-space: nowrap;
    /* What runs off the edge fades, to say that there is more. */
    mask-image: linear-gradient(to right, transparent, black 12px, black calc(100% - 12px), transparent);
  }
  .strip .key {
    flex: 1 0 auto;
    min-height: 44px;
  }
  .pool,
  .effects {
    border: 0;
    color: inherit;
    font: inherit;
    text-align: left;
    touch-action: manipulation;
  }
  .pool {
    display: grid;
    flex: 1 0 auto;
    align-content: start;
    min-width: 58px;
    padding: 3px 8px 6px;
    border-radius: 10px;
    background: rgba(0, 0, 0, 0.28);
  }
  .health {
    flex-grow: 2;
  }
  .pool b {
    font-size: 19px;
    line-height: 1.1;
  }
  small {
    color: var(--good);
    font-size: 15px;
  }
  .meter {
    display: flex;
    align-items: center;
    height: 10px;
    margin-top: 2px;
    font-size: 14px;
  }
  .effects {
    min-height: 44px;
    max-height: 62px;
    margin: -6px 0 -8px;
    padding: 0;
    overflow-y: auto;
    background: none;
    font-size: 15px;
  }
  .effects > span {
    display: inline-block;
    margin-right: 12px;
  }
  .effects :global(svg) {
    vertical-align: -2px;
  }
</style>
