<!-- The name of something. It changes once it has been typed in full, since all its uses change with it. -->
<script lang="ts">
  import { attempt } from '@shared/base/refusal';
  import type { Path } from '@shared/definition/faults';
  import { notices } from '../notices.svelte';
  import { getEditing } from './editing';

  interface Props {
    label: string;
    path: Path;
    onrenamed?: (path: Path) => void;
  }
  const { label, path, onrenamed }: Props = $props();

  const editing = getEditing();
  const name = $derived(`${path.at(-1)}`);

  function commit({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const result = attempt(() => (input.value.trim() === name ? path : editing.rename(path, input.value)));
    if (result.ok) onrenamed?.(result.value);
    else notices.show({ tone: 'problem', text: result.reason });
    input.value = `${(result.ok ? result.value : path).at(-1)}`;
  }

  function press(event: KeyboardEvent & { currentTarget: HTMLInputElement }) {
    if (event.key === 'Escape') event.currentTarget.value = name;
    if (event.key !== 'Enter') return;
    // In a dialog, Enter would send the whole form.
    event.preventDefault();
    commit(event);
  }
</script>

<input
  class="name"
  type="text"
  aria-label={label}
  value={name}
  spellcheck="false"
  onchange={commit}
  onkeydown={press}
/>
