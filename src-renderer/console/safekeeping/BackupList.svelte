<script lang="ts">
  import { OCCASIONS, type Backup, type Subject } from '@shared/contract/safekeeping';
  import { call } from '../bridge';
  import { notices } from '../notices.svelte';

  interface Props {
    of: Subject;
    backups: Backup[];
    onrestored?: () => void;
  }
  const { of, backups, onrestored }: Props = $props();

  const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

  async function restore(id: string) {
    const restored = await call('restoreBackup', { of, id });
    if (restored.ok) onrestored?.();
    else notices.show({ tone: 'problem', text: restored.reason });
  }
</script>

<ul aria-label="Backups">
  {#each backups as { id, formerName, takenAt, occasion, bytes } (id)}
    <li class="row">
      <strong>{when.format(takenAt)}</strong>
      <span class="muted grow">{OCCASIONS[occasion]}{formerName ? `, in “${formerName}”` : ''}</span>
      <span class="muted">{Math.max(bytes / 1e6, 0.1).toFixed(1)} MB</span>
      <button type="button" class="button small" onclick={() => restore(id)}>Restore</button>
    </li>
  {/each}
</ul>

<style>
  ul {
    margin: 0;
    padding: 0 0.8rem;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  li {
    gap: 0.8rem;
    padding: 0.4rem 0;
    font-variant-numeric: tabular-nums;
  }
  strong {
    white-space: nowrap;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
</style>
