<!-- Finds a creature in the library as its name is typed. A name that is not there will do too. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { LibraryEntry } from '@shared/library/library';
  import { LIMITS } from '@shared/limits';
  import { folded } from '@shared/words';
  import { call } from '../bridge';
  import { notices } from '../notices.svelte';

  interface Props {
    label: string;
    onpick: (name: string) => void;
  }
  const { label, onpick }: Props = $props();

  const MOST_OFFERED = 6;

  let text = $state('');
  let found = $state.raw<LibraryEntry[]>([]);

  const typed = $derived(text.trim());
  const search = async (text: string) =>
    (await notices.reporting(call('library', { kind: 'creature', text, limit: MOST_OFFERED }))) ?? [];

  $effect(() => {
    if (typed) void search(typed).then((entries) => (found = entries));
  });

  function pick(name: string) {
    text = '';
    found = [];
    onpick(name);
  }

  async function pickBest(event: SubmitEvent) {
    event.preventDefault();
    const name = typed;
    if (!name) return;
    const exact = await notices.reporting(call('libraryEntryNamed', { kind: 'creature', name }));
    pick((exact ?? (await search(name))[0])?.name ?? name);
  }
</script>

<form class="row wrap" onsubmit={pickBest}>
  <input
    aria-label={label}
    placeholder="{label}: type its name"
    maxlength={LIMITS.name}
    autocomplete="off"
    bind:value={text}
  />
  {#if typed}
    {#each found as { id, name } (id)}
      <button type="button" class="chip" onclick={() => pick(name)}><Plus /><span class="clip">{name}</span></button>
    {/each}
    {#if !found.some(({ name }) => folded(name) === folded(typed))}
      <button type="button" class="chip" onclick={() => pick(typed)}>
        <Plus /><span class="clip">{typed}</span><small>name only</small>
      </button>
    {/if}
  {/if}
</form>

<style>
  form input[aria-label] {
    width: min(20rem, 100%);
  }
</style>
