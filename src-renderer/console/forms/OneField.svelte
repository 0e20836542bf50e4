<script lang="ts">
  import { untrack } from 'svelte';
  import type { Refused, Result } from '@shared/base/refusal';

  interface Props {
    label: string;
    submit: string;
    initial?: string;
    placeholder?: string;
    onsubmit: (text: string, anyway: boolean) => Result<unknown> | Promise<Result<unknown>>;
    ondone?: () => void;
  }
  const { label, submit, initial = '', placeholder, onsubmit, ondone }: Props = $props();

  let text = $state(untrack(() => initial));
  let refused = $state<Refused | null>(null);

  async function send(event: Event, anyway = false) {
    event.preventDefault();
    const result = await onsubmit(text, anyway);
    refused = result.ok ? null : result;
    if (result.ok) ondone?.();
  }
</script>

<form class="field" onsubmit={send}>
  <span class="label" aria-hidden="true">{label}</span>
  <div class="row">
    <input
      aria-label={label}
      bind:value={text}
      {placeholder}
      autocomplete="off"
      onfocus={(event) => event.currentTarget.select()}
    />
    <button class="button">{submit}</button>
  </div>
  {#if refused}<p class="problem" role="alert">{refused.reason}</p>{/if}
  {#if refused?.overridable}<button type="button" class="button" onclick={(event) => send(event, true)}>
      Do it anyway
    </button>{/if}
</form>
