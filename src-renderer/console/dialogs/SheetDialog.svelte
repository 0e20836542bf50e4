<script lang="ts">
  import { untrack } from 'svelte';
  import { attempt } from '@shared/refusal';
  import { checked, type Id, type JsonObject } from '@shared/schemas';
  import { profile } from '@shared/state/character';
  import { characterOf } from '@shared/table/characters';
  import { HEALTH, poolsOf } from '@shared/table/pools';
  import CommandDialog from '../forms/CommandDialog.svelte';
  import ProfileForm from '../forms/ProfileForm.svelte';
  import PortraitPicker from '../screen/PortraitPicker.svelte';
  import { session } from '../session.svelte';

  interface Props {
    id: Id;
    onclose: () => void;
  }
  const { id, onclose }: Props = $props();

  const opened = untrack(() => ({
    game: { state: session.state, system: session.system },
    character: characterOf(session.state, id),
  }));
  const original: JsonObject = profile.parse(opened.character);
  const poolsBefore = poolsOf(opened.game, opened.character.id);

  let draft = $state.raw(original);

  /** The pools as they would be, or as they are while the draft is not valid. */
  const pools = $derived.by(() => {
    const { state, system } = opened.game;
    const preview = attempt(() => {
      const characters = { ...state.characters, [id]: { ...opened.character, ...checked(profile, draft) } };
      return poolsOf({ system, state: { ...state, characters } }, id);
    });
    return preview.ok ? preview.value : poolsBefore;
  });
  const changes = $derived(
    pools.flatMap(({ key, name, max }) => {
      const before = poolsBefore.find((pool) => pool.key === key)?.max;
      return max === before || max === null ? [] : `${name} ${before ?? 0} → ${max}`;
    }),
  );

  const systemPools = $derived(pools.filter(({ key }) => key !== HEALTH && !(key in session.state.counters)));
  const maxima = $derived(draft.maxima as Record<string, number | undefined>);
  const secretPools = $derived(draft.secretPools as string[]);

  // Only what was edited is sent, so that nothing done meanwhile is overwritten.
  const edits = () => Object.fromEntries(Object.entries(draft).filter(([key, value]) => value !== original[key]));
</script>

<CommandDialog
  title="{opened.character.name}’s sheet"
  submit="Done"
  width="60rem"
  command={() => ({ type: 'editCharacter', id, changes: edits() })}
  otherwise={{ label: 'Delete', command: { type: 'deleteCharacter', id } }}
  {onclose}
>
  <ProfileForm value={draft} onchange={(next) => (draft = next)}>
    {#if systemPools.length > 0}
      <h3 class="eyebrow">Pools</h3>
      <div class="row wrap pools">
        {#each systemPools as { key, name, max } (key)}
          <div class="row">
            <strong>{name}</strong>
            {#if max !== null}
              <input
                type="number"
                aria-label="Maximum {name}"
                title="A number here overrules the maximum that the rules give"
                placeholder="At most {max}"
                value={maxima[key]}
                oninput={({ currentTarget: { value } }) =>
                  (draft = { ...draft, maxima: { ...maxima, [key]: value ? Number(value) : undefined } })}
              />
            {/if}
            <label class="row">
              <input
                type="checkbox"
                checked={secretPools.includes(key)}
                onchange={({ currentTarget: { checked } }) =>
                  (draft = {
                    ...draft,
                    secretPools: checked ? [...secretPools, key] : secretPools.filter((other) => other !== key),
                  })}
              />Secret
            </label>
          </div>
        {/each}
      </div>
    {/if}
  </ProfileForm>
  <PortraitPicker {id} />
  {#snippet summary()}<p aria-live="polite">{changes.join(' · ')}</p>{/snippet}
</CommandDialog>

<style>
  h3,
  p {
    color: var(--accent);
    font-weight: 700;
  }
  .pools {
    gap: 0.5rem 2rem;
  }
  .pools input[type='number'] {
    width: 7rem;
  }
</style>
