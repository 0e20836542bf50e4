<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Plus from '@lucide/svelte/icons/plus';
  import { ordinal } from '@shared/base/words';
  import { canAttack } from '@shared/mechanics/actions';
  import type { Character } from '@shared/model/character';
  import { showsHealth } from '@shared/table/pools';
  import type { MenuItem } from '@ui/menu-item';
  import { tooltip } from '../action';
  import { ACTIONS } from '../actions';
  import { DIGITS } from '../chords';
  import { navigation } from '../navigation.svelte';
  import { selection } from '../selection.svelte';
  import { session } from '../session.svelte';
  import { changeHealth } from './actions';
  import { inTheOpen, make, movesFor } from './moves';

  interface Props {
    character: Character;
    /** Whether the keys for casting and attacking are theirs. */
    isActor: boolean;
  }
  const { character, isActor }: Props = $props();

  const MOST_TRAITS = 16;

  const { attack, cast, damage, heal, effect, test } = ACTIONS;

  const id = $derived(character.id);
  const isCaster = $derived(session.system.isCaster(session, character));
  const traits = $derived(session.system.traits(session, character).filter(({ testable = true }) => testable));
  const usual = $derived([
    ...(showsHealth(session, character)
      ? [
          { action: { ...damage, run: () => changeHealth('damage', selection.targets) }, name: 'Damage' },
          { action: { ...heal, run: () => changeHealth('heal', selection.targets) }, name: 'Heal' },
        ]
      : []),
    { action: effect, name: 'Effect' },
    ...(traits.length > 0 ? [{ action: test, name: 'Test' }] : []),
  ]);
  const moves = $derived(movesFor(character));
  const open = $derived(inTheOpen(moves));
  /** Of many traits, those under the sheet's first heading are in the open, and each later heading is a menu. */
  const isFolded = $derived(
    ({ section }: { section?: string }) => traits.length > MOST_TRAITS && !!section && section !== traits[0]?.section,
  );
  const menus = $derived([
    ...Map.groupBy(
      [
        ...traits.filter(isFolded).map((trait) => ({
          menu: trait.section,
          item: () => ({ label: `${trait.name} ${trait.shown}`, run: () => testTrait(trait.key) }),
        })),
        ...moves.flatMap((move) =>
          move.menu ? { menu: move.menu, item: () => ({ label: move.label, run: () => make(character, move) }) } : [],
        ),
      ],
      ({ menu }) => menu ?? '',
    ),
  ]);

  const testTrait = (trait: string) => session.act({ type: 'test', character: id, trait });

  function openMenu(name: string, some: { item: () => MenuItem }[], button: HTMLElement) {
    navigation.openMenu(name, [some.map(({ item }) => item())], button.getBoundingClientRect());
  }
</script>

<div class="row wrap usual">
  {#if isCaster}
    <button class={['button', { primary: isActor }]} onclick={() => session.act({ type: 'cast', caster: id })}>
      <cast.icon />Cast{#if isActor}<kbd class="if-room" aria-hidden="true">{cast.keys}</kbd>{/if}
    </button>
  {/if}
  {#if canAttack(session, character)}
    <button class="button" onclick={() => session.act({ type: 'attack', attacker: id })}>
      <attack.icon />Attack{#if isActor}<kbd class="muted if-room" aria-hidden="true">{attack.keys}</kbd>{/if}
    </button>
  {/if}
  {#each usual as { action, name } (name)}
    <button class="button" title={tooltip(action)} onclick={action.run}>
      <action.icon />{name}<kbd class="muted if-room" aria-hidden="true">{action.keys}</kbd>
    </button>
  {/each}
</div>

{#if open.length > 0 || isCaster}
  <div class="row wrap chips">
    {#if isCaster && character.spells.length === 0}
      <button class="chip muted" onclick={ACTIONS.sheet.run}><Plus />Choose spells</button>
    {/if}
    {#each open as move, at (at)}
      <button
        class={['chip', { spell: move.kind === 'spell', muted: move.unavailable, spent: move.unavailable }]}
        title={move.unavailable ?? move.hint}
        data-key={isActor && at < DIGITS ? at + 1 : undefined}
        onclick={() => make(character, move)}
      >
        {#if move.kind === 'attack' || move.kind === 'volley'}<attack.icon color="var(--muted)" />
        {:else if move.kind === 'spell' && move.level === undefined}<cast.icon color="var(--accent)" />{/if}
        <span class="clip">{move.label}</span>
        {#if move.level}<small aria-hidden="true">{ordinal(move.level)}</small>{/if}
      </button>
    {/each}
  </div>
{/if}

{#if traits.length + menus.length > 0}
  <div class="row wrap chips">
    {#each traits.filter((trait) => !isFolded(trait)) as { key, name, shown }, at (at)}
      <button class="button small quiet" title="Test {name}" onclick={() => testTrait(key)}>
        {name}<strong>{shown}</strong>
      </button>
    {/each}
    {#each menus as [name, some] (name)}
      <button
        class="button small"
        aria-haspopup="menu"
        onclick={({ currentTarget }) => openMenu(name, some, currentTarget)}
      >
        {name}<ChevronDown />
      </button>
    {/each}
  </div>
{/if}

<style>
  .usual,
  .usual .button {
    gap: 0.3rem;
  }
  .usual .button {
    padding-inline: 0.45rem;
  }
  .chips {
    gap: 0.25rem;
  }
  .spell {
    border-color: color-mix(in srgb, var(--accent) 35%, var(--line));
  }
  small {
    color: var(--accent);
    font-size: var(--small);
  }
  .spent {
    border-style: dashed;
    background: none;
  }
  strong {
    color: var(--text);
  }
</style>
