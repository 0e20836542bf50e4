<!-- Picks one of the game's pools, checks, conditions and so on, or takes the name of one that is not there yet. -->
<script lang="ts">
  import type { NameKind } from '@shared/definition/references';
  import { nameKey } from '@shared/dice/formula';
  import { getEditing } from './editing';
  import { labelOfName, nounOf } from './wording';

  interface Props {
    label: string;
    kind: NameKind;
    value: string;
    /** In place of all those of its kind. */
    names?: readonly string[];
    /** What having none is called, if that is open. */
    none?: string;
    /** One more thing to offer. */
    other?: { label: string; run: () => void };
    isInvalid?: boolean;
    onchange: (name: string) => void;
  }
  const { label, kind, value, names, none, other, isInvalid = false, onchange }: Props = $props();

  const MADE_HERE: NameKind[] = ['stats', 'pools', 'checks', 'conditions', 'tables', 'actions', 'damage types'];
  // No name begins with a space.
  const [TYPED, OTHER] = [' typed', ' other'];

  const editing = getEditing();
  const known = $derived(names ?? editing.names().of(kind));
  const chosen = $derived(known.find((name) => nameKey(name) === nameKey(value)) ?? value);
  const options = $derived(chosen === '' || known.includes(chosen) ? known : [chosen, ...known]);
  const creates = $derived(editing.create !== undefined && MADE_HERE.includes(kind));
  let isTyping = $state(false);

  function pick({ currentTarget: select }: { currentTarget: HTMLSelectElement }) {
    const picked = select.value;
    select.value = chosen;
    if (picked === TYPED) isTyping = true;
    else if (picked === OTHER) other?.run();
    else onchange(picked);
  }

  function commit(typed: string) {
    if (!isTyping) return;
    isTyping = false;
    const name = typed.trim();
    if (!name) return;
    if (creates && !known.some((one) => nameKey(one) === nameKey(name))) editing.create?.(kind, name);
    onchange(name);
  }

  function press(event: KeyboardEvent & { currentTarget: HTMLInputElement }) {
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    event.preventDefault();
    event.stopPropagation();
    commit(event.key === 'Enter' ? event.currentTarget.value : '');
  }
</script>

{#if isTyping}
  <input
    type="text"
    aria-label={label}
    placeholder="Its name"
    onblur={(event) => commit(event.currentTarget.value)}
    onkeydown={press}
    {@attach (input) => input.focus()}
  />
{:else}
  <select class={{ unset: !chosen }} aria-label={label} aria-invalid={isInvalid} value={chosen} onchange={pick}>
    {#if none !== undefined || !chosen}<option value="" hidden={none === undefined}>{none ?? 'Pick one'}</option>{/if}
    {#each options.filter((name) => name !== none || name === chosen) as name (name)}
      <option value={name}>{labelOfName(kind, name)}</option>
    {/each}
    <option class="aside" value={TYPED}>{creates ? `A new ${nounOf(kind)}…` : 'Another…'}</option>
    {#if other}<option class="aside" value={OTHER}>{other.label}</option>{/if}
  </select>
{/if}

<style>
  .aside {
    color: var(--accent);
  }
</style>
