<!-- What someone carries: vessels, fetishes, components and other magic items. -->
<script lang="ts">
  import Bomb from '@lucide/svelte/icons/bomb';
  import FlaskRound from '@lucide/svelte/icons/flask-round';
  import Gem from '@lucide/svelte/icons/gem';
  import HandHelping from '@lucide/svelte/icons/hand-helping';
  import Leaf from '@lucide/svelte/icons/leaf';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash';
  import Wand from '@lucide/svelte/icons/wand';
  import type { Item } from '@shared/games/mistrunner/item-design';
  import { blastOf, itemInWords, itemsOf, pointsIn } from '@shared/games/mistrunner/items';
  import { isCaster } from '@shared/games/mistrunner/sheet';
  import type { MenuItem } from '@ui/menu-item';
  import Menu from '@ui/Menu.svelte';
  import Meter from '@ui/Meter.svelte';
  import { session } from '../../session.svelte';
  import type { CardProps } from '../registry';

  const { character }: CardProps = $props();

  const ICONS = { vessel: FlaskRound, fetish: Wand, component: Leaf, other: Gem };

  function menuOf(item: Item): MenuItem[][] {
    const act = (verb: string) => () =>
      session.act({ type: `mistrunner/${verb}`, holder: character.id, caster: character.id, item: item.id });
    const blast = blastOf(session.state, character, item).total;
    const canStore = item.kind === 'vessel' && isCaster(character);
    return [
      [
        ...(canStore ? [{ label: 'Store raw magic in it', icon: FlaskRound, run: act('store') }] : []),
        { label: 'Hand over', icon: HandHelping, run: act('handOver') },
        { label: 'Edit', icon: Pencil, run: act('editItem') },
      ],
      [
        blast > 0
          ? { label: `Destroy: ${blast} damage within 10 m`, icon: Bomb, run: act('destroy') }
          : { label: 'Destroy', icon: Trash, run: act('destroy') },
      ],
    ];
  }
</script>

<div class="row wrap items" role="group" aria-label="Items">
  {#each itemsOf(session.state, character) as item (item.id)}
    {const Icon = $derived(ICONS[item.kind])}
    {const words = $derived(itemInWords(session.state, character, item))}
    <div class="row item" role="group" aria-label={item.name}>
      <Icon color="var(--accent)" />
      <div class="grow">
        <div class="row">
          <strong class="clip" title={item.name}>{item.name}</strong>
          {#if item.points > 0}
            <Meter value={pointsIn(session.state, character, item)} max={item.points} style="pips" />
          {/if}
        </div>
        <p class="help clip" title={words}>{words}</p>
      </div>
      <Menu small label="More for {item.name}" items={() => menuOf(item)} />
    </div>
  {/each}
  <button
    class="button small quiet"
    title="A vessel, fetish, component or magic item, with no roll"
    onclick={() => session.act({ type: 'mistrunner/gainItem', holder: character.id })}
  >
    <Plus />Add an item
  </button>
</div>

<style>
  .items {
    gap: 0.3rem;
  }
  .item {
    max-width: 24rem;
    padding: 0.2rem 0.1rem 0.2rem 0.5rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--sunken);
    line-height: 1.2;
  }
</style>
