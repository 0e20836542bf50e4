<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Plus from '@lucide/svelte/icons/plus';
  import type { Action } from '@shared/kernel/system';
  import { buttonsOf, canAttack } from '@shared/mechanics/actions';
  import type { Character } from '@shared/model/character';
  import { showsHealth } from '@shared/table/pools';
  import { tooltip } from '../action';
  import { ACTIONS } from '../actions';
  import { navigation } from '../navigation.svelte';
  import { session } from '../session.svelte';

  interface Props {
    character: Character;
    /** Whether the keys for casting and attacking are theirs. */
    isActor: boolean;
  }
  const { character, isActor }: Props = $props();

  const { attack, cast, damage, heal, effect, test } = ACTIONS;

  const id = $derived(character.id);
  const isCaster = $derived(session.system.isCaster(session, character));
  const spells = $derived(isCaster ? session.library.filter((entry) => character.spells.includes(entry.id)) : []);
  const traits = $derived(session.system.traits(session, character).filter(({ testable = true }) => testable));
  const usual = $derived([
    ...(showsHealth(session, character)
      ? [
          { action: damage, name: 'Damage' },
          { action: heal, name: 'Heal' },
        ]
      : []),
    { action: effect, name: 'Effect' },
    ...(traits.length > 0 ? [{ action: test, name: 'Test' }] : []),
  ]);
  const buttons = $derived(buttonsOf(session, character));
  const actions = $derived(buttons.filter(({ menu }) => !menu));
  const menus = $derived([...Map.groupBy(buttons, ({ menu }) => menu ?? '')].filter(([menu]) => menu));

  function openMenu(name: string, some: Action[], button: HTMLElement) {
    const items = some.map(({ label, command }) => ({ label, run: () => session.act(command) }));
    navigation.openMenu(name, [items], button.getBoundingClientRect());
  }
</script>

<div class="row wrap">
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

{#if spells.length + character.attacks.length > 0 || isCaster}
  <div class="row wrap chips">
    {#if isCaster && character.spells.length === 0}
      <button class="chip muted" onclick={ACTIONS.sheet.run}><Plus />Choose spells</button>
    {/if}
    {#each spells as spell (spell.id)}
      <button
        class="chip"
        title={spell.description}
        onclick={() => session.act({ type: 'cast', caster: id, spell: spell.id })}
      >
        <cast.icon color="var(--accent)" /><span class="clip">{spell.name}</span>
      </button>
    {/each}
    {#each character.attacks as { name, damage }, at (at)}
      <button
        class="chip"
        title={damage}
        onclick={() => session.act({ type: 'attack', attacker: id, attack: `"${name}"` })}
      >
        <attack.icon color="var(--muted)" /><span class="clip">{name}</span>
      </button>
    {/each}
  </div>
{/if}

{#if traits.length + buttons.length > 0}
  <div class="row wrap chips">
    {#each traits as { key, name, shown }, at (at)}
      <button
        class="button small quiet"
        title="Test {name}"
        onclick={() => session.act({ type: 'test', character: id, trait: key })}
      >
        {name}<strong>{shown}</strong>
      </button>
    {/each}
    {#each actions as { label, command, hint, unavailable }, at (at)}
      <button
        class={['button small', { muted: unavailable }]}
        title={unavailable ?? hint}
        onclick={() => session.act(command)}
      >
        {label}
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
  .chips {
    gap: 0.25rem;
  }
  strong {
    color: var(--text);
  }
</style>
