<!-- The steps within a step: under one outcome, say. -->
<script lang="ts">
  import type { Json } from '@shared/base/schemas';
  import type { Path } from '@shared/definition/faults';
  import { faultsAt, getEditing } from './editing';
  import Faults from './Faults.svelte';
  import StepList from './StepList.svelte';

  interface Props {
    label: string;
    isLabelled?: boolean;
    tone?: string;
    /** What happens while it has no steps. */
    hint?: string;
    path: Path;
    steps: Json[];
  }
  const { label, isLabelled = true, tone, hint, path, steps }: Props = $props();

  const editing = getEditing();
</script>

<div class={['branch', tone]} role="group" aria-label={label}>
  <StepList {path} {steps} head={isLabelled ? head : undefined} />
  <Faults faults={faultsAt(editing.faults(), path)} />
</div>

{#snippet head()}
  <strong class="clip">{label}</strong>
  {#if hint && steps.length === 0}<span class="help clip">{hint}</span>{/if}
{/snippet}

<style>
  .branch {
    --rail: var(--muted);
    margin-left: 0.75rem;
    padding-left: 0.6rem;
    border-left: 2px solid color-mix(in srgb, var(--rail) 70%, transparent);
  }
  .good {
    --rail: var(--good);
  }
  .plain {
    --rail: var(--warn);
  }
  .bad {
    --rail: var(--bad);
  }
  strong {
    color: var(--rail);
  }
</style>
