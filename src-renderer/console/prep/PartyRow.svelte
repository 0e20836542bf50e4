<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { fieldsOf, isShown, valueIn, type FieldSpec } from '@shared/base/schema-fields';
  import type { JsonObject } from '@shared/base/schemas';
  import type { Character } from '@shared/model/character';
  import { HEALTH, poolsOf } from '@shared/table/pools';
  import SheetDialog from '../dialogs/SheetDialog.svelte';
  import { defenceByRules, withRulesValues } from '../forms/by-the-rules';
  import { navigation } from '../navigation.svelte';
  import { session } from '../session.svelte';
  import GridCell from './GridCell.svelte';

  interface Props {
    character: Character;
    own: FieldSpec[];
    fromSheet: FieldSpec[];
  }
  const { character, own, fromSheet }: Props = $props();

  const { id, name, sheet } = $derived(character);
  const isAway = $derived(session.state.world.bodies[id]?.away ?? false);
  const derivedPools = $derived(poolsOf(session, id).filter(({ why }) => why));
  const placeholders: Record<string, string | undefined> = $derived({
    maxHealth: derivedPools.find(({ key }) => key === HEALTH)?.max?.toString(),
    defence: defenceByRules(session, character),
  });
  const maxima = $derived(derivedPools.flatMap(({ key, name, max }) => (key === HEALTH ? [] : `${name} ${max}`)));

  const edit = (changes: JsonObject) => session.act({ type: 'editCharacter', id, changes });
</script>

<tr>
  {#each own as spec (spec.key)}
    <GridCell
      spec={spec.key in placeholders ? { ...spec, placeholder: placeholders[spec.key] } : spec}
      owner={name}
      value={valueIn(character, spec)}
      onchange={(value) => edit({ [spec.key]: value ?? spec.default })}
    />
  {/each}
  {#each withRulesValues(session, character, fromSheet) as spec (spec.key)}
    {#if isShown(spec, fieldsOf(session.system.sheet), sheet)}
      <GridCell
        {spec}
        owner={name}
        value={valueIn(sheet, spec)}
        onchange={(value) => edit({ sheet: { ...sheet, [spec.key]: value } })}
      />
    {:else}
      <td></td>
    {/if}
  {/each}
  <td>
    <input
      type="checkbox"
      aria-label="{name}: Away"
      checked={isAway}
      onchange={() => session.act({ type: isAway ? 'bringBack' : 'sendAway', ids: [id] })}
    />
  </td>
  <td class="sheet">
    <button class="button" aria-label="{name}’s sheet" onclick={() => navigation.open(SheetDialog, { id })}>
      <Pencil />Sheet
    </button>
  </td>
  <td class="help"><span title={maxima.join(' · ')}>{maxima.join(' · ')}</span></td>
</tr>

<style>
  td {
    padding: 0.2rem 0.8rem 0.2rem 0;
  }
  /* Two lines at most, in whatever width the columns leave. */
  .help span {
    display: -webkit-box;
    min-width: 9rem;
    overflow: hidden;
    line-height: 1.2;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  /* In a narrow window the grid scrolls between the name and the way to the sheet. */
  .sheet,
  tr > :global(td:first-child) {
    position: sticky;
    inset-inline: 0;
    z-index: 1;
    background: var(--panel);
  }
  .sheet {
    padding-inline: 0.4rem;
  }
  input {
    display: block;
  }
</style>
