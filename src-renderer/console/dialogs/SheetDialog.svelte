<!-- However it is closed, its edits are saved. Those that are refused wait for the next time that it opens. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { attempt } from '@shared/base/refusal';
  import { checked, type Id, type JsonObject } from '@shared/base/schemas';
  import { profile } from '@shared/model/character';
  import { characterOf } from '@shared/model/people';
  import { HEALTH, poolsOf } from '@shared/table/pools';
  import CommandDialog from '../forms/CommandDialog.svelte';
  import PoolFields from '../forms/PoolFields.svelte';
  import ProfileForm from '../forms/ProfileForm.svelte';
  import { changesTo, draftKey, editsBetween, forgetEdits, keepEdits, keptEdits } from '../forms/sheet-drafts';
  import { navigation } from '../navigation.svelte';
  import { notices } from '../notices.svelte';
  import PortraitPicker from '../screen/PortraitPicker.svelte';
  import { session } from '../session.svelte';
  import SheetDialog from './SheetDialog.svelte';

  interface Props {
    id: Id;
    onclose: () => void;
  }
  const { id: openedId, onclose }: Props = $props();

  const { state: campaign, system } = session;
  const character = untrack(() => characterOf(campaign, openedId));
  const { id } = character;
  const key = draftKey(character);
  const original: JsonObject = profile.parse(character);
  const poolsBefore = poolsOf({ state: campaign, system }, id);

  // Only what was edited is sent, so that nothing done meanwhile is overwritten.
  let edits = $state.raw(keptEdits(key));
  const changes = $derived(changesTo(original, edits));
  const draft = $derived({ ...original, ...changes });
  const isEdited = $derived(Object.keys(edits).length > 0);

  /** The pools as they would be, or as they are while the draft is not valid. */
  const pools = $derived.by(() => {
    const preview = attempt(() => {
      const characters = { ...campaign.characters, [id]: { ...character, ...checked(profile, draft) } };
      return poolsOf({ system, state: { ...campaign, characters } }, id);
    });
    return preview.ok ? preview.value : poolsBefore;
  });
  const derivedPools = $derived(pools.filter((pool) => pool.key !== HEALTH && !(pool.key in campaign.counters)));
  const newMaxima = $derived(
    pools.flatMap(({ key, name, max }) => {
      const before = poolsBefore.find((pool) => pool.key === key)?.max ?? null;
      if (max === before || max === null) return [];
      return before === null ? `${name} ${max}` : `${name} ${before} → ${max}`;
    }),
  );

  function edit(next: JsonObject) {
    edits = editsBetween(original, next);
    keepEdits(key, edits);
  }

  function revert() {
    edits = {};
    forgetEdits(key);
  }

  async function saveOnLeaving() {
    const changes = changesTo(original, keptEdits(key));
    const isSameCampaign = draftKey(character) === key;
    if (!isSameCampaign) return;
    if (Object.keys(changes).length === 0) return forgetEdits(key);
    const result = await session.run({ type: 'editCharacter', id, changes });
    if (result.ok) return forgetEdits(key);
    notices.show({
      tone: 'problem',
      text: `Your edits wait in ${character.name}’s sheet. ${result.reason}`,
      offer: { label: 'Open the sheet', run: () => navigation.open(SheetDialog, { id }) },
    });
  }
  // Once the dialog has gone: while it goes, state still reads as it was before.
  onDestroy(() => queueMicrotask(() => void saveOnLeaving()));
</script>

<CommandDialog
  title="{character.name}’s sheet"
  submit="Done"
  width="63rem"
  command={() => ({ type: 'editCharacter', id, changes })}
  otherwise={{ label: 'Delete', command: { type: 'deleteCharacter', id } }}
  ondone={() => forgetEdits(key)}
  {onclose}
>
  <ProfileForm value={draft} health={pools.find((pool) => pool.key === HEALTH)?.max} onchange={edit}>
    {#if derivedPools.length > 0}<PoolFields pools={derivedPools} value={draft} onchange={edit} />{/if}
  </ProfileForm>
  {#if draft.side === 'foe' && !campaign.settings.showsFoeStatistics}
    <label class="row">
      <input
        type="checkbox"
        checked={draft.showsStatistics === true}
        onchange={({ currentTarget }) => edit({ ...draft, showsStatistics: currentTarget.checked })}
      />Show the players its pools and statistics
    </label>
  {/if}
  <PortraitPicker {id} />
  {#snippet summary()}<p aria-live="polite">{newMaxima.join(' · ')}</p>{/snippet}
  {#snippet buttons()}
    {#if isEdited}<button type="button" class="button quiet" onclick={revert}>Discard edits</button>{/if}
  {/snippet}
</CommandDialog>

<style>
  p {
    color: var(--accent);
    font-weight: 700;
  }
</style>
