<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { fieldsOf } from '@shared/base/schema-fields';
  import type { JsonObject } from '@shared/base/schemas';
  import { unusedFields } from '@shared/mechanics/unused-fields';
  import { profile } from '@shared/model/character';
  import { everyone } from '@shared/model/people';
  import { ACTIONS } from '../actions';
  import AddStat from '../forms/AddStat.svelte';
  import FileMenu from '../library/FileMenu.svelte';
  import { session } from '../session.svelte';
  import PartyRow from './PartyRow.svelte';

  const { system } = $derived(session);
  const titles: Record<string, string> = $derived({
    name: 'Name',
    maxHealth: system.terms.health,
    defence: system.terms.defence,
    initiativeBonus: 'Extra initiative',
    realDice: 'Real dice',
  });
  const fromSheet = $derived(fieldsOf(system.sheet).filter(({ inGrid }) => inGrid));

  let name = $state('');

  const members = $derived(everyone(session.state).filter(({ side }) => side !== 'foe'));
  const unused = $derived(members.map((one) => unusedFields(session, one).filter((key) => !(one as JsonObject)[key])));
  const own = $derived(
    fieldsOf(profile)
      .filter(({ key }) => titles[key] && !unused.every((keys) => keys.includes(key)))
      .map((field) => ({ ...field, title: titles[field.key] ?? '' })),
  );

  async function add(event: SubmitEvent) {
    event.preventDefault();
    const typed = name;
    if ((await session.act({ type: 'add', name: typed, side: 'party' })) && name === typed) name = '';
  }
</script>

<section class="panel stack scroll" aria-label="Party grid">
  <div class="row">
    <div class="grow">
      <h2 class="display">The party</h2>
      <p class="muted">A name is enough to begin. The rest can come now, or when it is needed.</p>
    </div>
    <FileMenu kind="character" />
    <button class={['button', { primary: members.length > 0 }]} onclick={ACTIONS.showTable.run}>To the table</button>
  </div>

  {#if members.length > 0}
    <div class="wide">
      <table>
        <thead>
          <tr>
            {#each [...own, ...fromSheet] as { title }, at (at)}<th class="label">{title}</th>{/each}
            <th class="label">Away</th>
            <th class="pinned"><span class="unseen">Sheet</span></th>
            <th><span class="unseen">Pools</span></th>
          </tr>
        </thead>
        <tbody>
          {#each members as character (character.id)}<PartyRow {character} {own} {fromSheet} />{/each}
        </tbody>
      </table>
    </div>
  {/if}

  <form class="row" onsubmit={add}>
    <input
      aria-label="New character’s name"
      placeholder="A character’s name, then Enter"
      bind:value={name}
      autocomplete="off"
      {@attach (input) => void (members.length === 0 && input.focus())}
    />
    <button class="button"><Plus />Add to the party</button>
  </form>
  {#if members.length > 0}<AddStat />{/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
    padding: 1.1rem 1.3rem;
  }
  h2 {
    font-size: 1.5rem;
  }
  .wide {
    position: relative;
    overflow-x: auto;
    scroll-padding-inline: 9rem 6rem;
  }
  table {
    border-spacing: 0;
  }
  th {
    padding: 0 0.5rem 0.2rem 0;
    text-align: start;
    vertical-align: bottom;
  }
  th:first-child,
  .pinned {
    position: sticky;
    inset-inline: 0;
    background: var(--panel);
  }
  form {
    max-width: 32rem;
  }
</style>
