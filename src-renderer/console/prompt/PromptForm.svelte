<script lang="ts" module>
  /** A prompt that comes this soon after a command is that command's, and takes the focus. */
  const OWN_PROMPT_MS = 2000;

  /** Where the focus was before the first of a run of prompts. */
  let returnTo: Element | null = null;
</script>

<script lang="ts">
  import Hand from '@lucide/svelte/icons/hand';
  import { onMount, tick, untrack } from 'svelte';
  import { Form } from '@shared/prompts/form';
  import { rollsRealDice, type Answer } from '@shared/prompts/run';
  import type { Prompt } from '@shared/prompts/waiting';
  import { attempt, type Refused } from '@shared/refusal';
  import type { Json } from '@shared/schemas';
  import { workspace } from '../../workspace/workspace';
  import { isTyping } from '../keys';
  import { session } from '../session.svelte';
  import OddsView from './OddsView.svelte';
  import PromptFields from './PromptFields.svelte';

  interface Props {
    prompt: Prompt;
  }
  const { prompt }: Props = $props();

  const draftKey = untrack(() => `${session.snapshot?.fileName} ${prompt.id} ${prompt.title}`);

  let element = $state<HTMLFormElement>();
  let refused = $state<Refused | null>(null);
  let isSending = false;
  /** Null follows each roller's own setting. */
  let typesDice = $state<boolean | null>(null);

  const draft = $derived(workspace.promptDrafts.value[draftKey] ?? { values: {}, faces: {} });
  const values = $derived(draft.values);
  const page = $derived.by(() => {
    const form = new Form(values, true);
    const filled = attempt(() => prompt.fill(form));
    if (!filled.ok) form.problem(filled.reason);
    return form.page;
  });
  const rolls = $derived(page.fields.filter((field) => field.kind === 'roll'));
  const typed = $derived(
    rolls
      .filter(({ key, request }) => typesDice ?? (!!draft.faces[key] || rollsRealDice(session.state, request)))
      .map(({ key }) => key),
  );
  const odds = $derived(page.odds && attempt(page.odds));
  const problem = $derived(refused?.reason ?? page.problems[0] ?? page.objections.join(' '));
  const isOverridable = $derived(
    refused ? refused.overridable : page.problems.length === 0 && page.objections.length > 0,
  );

  function keep(changes: Partial<Answer> | null) {
    const isWaiting = (key: string) => key !== draftKey && session.prompts.some(({ id }) => key.includes(` ${id} `));
    const others = Object.entries(workspace.promptDrafts.value).filter(([key]) => isWaiting(key));
    workspace.promptDrafts.value = Object.fromEntries(
      changes ? [...others, [draftKey, { ...draft, ...changes }]] : others,
    );
    refused = null;
  }

  async function submit(anyway = false) {
    if (isSending) return;
    // A choice that another has ruled out is sent as it is shown, not as it was made.
    const shown = page.fields.flatMap((field): [string, Json | undefined][] =>
      field.kind === 'choice' || field.kind === 'several'
        ? [[field.key, field.value]]
        : [[field.key, values[field.key]]],
    );
    const faces = Object.fromEntries(typed.map((key) => [key, draft.faces[key] ?? '']));
    isSending = true;
    const result = await session.run({
      type: 'answer',
      prompt: prompt.id,
      values: Object.fromEntries(shown),
      faces,
      anyway,
    });
    isSending = false;
    if (result.ok) forgetDraft();
    else refused = result;
  }

  function forgetDraft() {
    workspace.promptDrafts.value = Object.fromEntries(
      Object.entries(workspace.promptDrafts.value).filter(([key]) => key !== draftKey),
    );
  }

  function cancel() {
    forgetDraft();
    void session.act({ type: 'cancel', prompt: prompt.id });
  }

  function focus() {
    (
      element?.querySelector<HTMLElement>('[data-faces]') ?? element?.querySelector<HTMLElement>('[type=submit]')
    )?.focus();
  }

  async function switchDice() {
    typesDice = typed.length === 0;
    await tick();
    focus();
  }

  function press(event: KeyboardEvent) {
    const target = event.target as HTMLElement;
    if (event.ctrlKey || event.metaKey || event.altKey || target.closest('select')?.matches(':open')) return;
    const isFaces = target.matches('[data-faces]');
    if (event.key === 'Enter' && !target.matches('button')) void submit();
    else if (event.key === 'Escape' && isTyping(target)) element?.querySelector<HTMLElement>('[type=submit]')?.focus();
    else if (event.key === 'Escape') cancel();
    else if (event.key.toLowerCase() === 't' && rolls.length > 0 && (isFaces || !isTyping(target))) void switchDice();
    else return;
    event.preventDefault();
  }

  /** Enter answers it too from where Enter would otherwise do nothing. */
  function pressElsewhere({ key, target, defaultPrevented }: KeyboardEvent) {
    const isIdle = target === document.body || (isTyping(target) && target.role === 'combobox' && target.value === '');
    if (key === 'Enter' && isIdle && !defaultPrevented) void submit();
  }

  onMount(() => {
    if (performance.now() - session.lastCommandAt < OWN_PROMPT_MS) {
      if (document.activeElement !== document.body) returnTo = document.activeElement;
      focus();
    }
    return () =>
      void tick().then(() => {
        if (document.activeElement === document.body && isTyping(returnTo)) returnTo.focus();
        if (!document.querySelector('form[aria-label=Prompt]')) returnTo = null;
      });
  });
</script>

<svelte:window onkeydown={pressElsewhere} />

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (the keys come from its fields) -->
<form
  class="panel"
  aria-label="Prompt"
  novalidate
  bind:this={element}
  onkeydown={press}
  onsubmit={(event) => {
    event.preventDefault();
    void submit();
  }}
>
  <h2 class="display">{prompt.title}</h2>
  <div class="scroll stack">
    <PromptFields
      fields={page.fields}
      {typed}
      faces={draft.faces}
      onvalue={(key, value) => keep({ values: { ...values, [key]: value } })}
      onfaces={(key, text) => keep({ faces: { ...draft.faces, [key]: text } })}
    />
  </div>
  {#if odds}<div class="odds">
      {#if odds?.ok}<OddsView odds={odds.value} />{:else}<p class="help">{odds.reason}</p>{/if}
    </div>{/if}
  {#if problem}
    <div class="row refusal">
      <p class="problem grow" role="alert">{problem}</p>
      {#if isOverridable}<button type="button" class="button small" onclick={() => submit(true)}>
          Do it anyway
        </button>{/if}
    </div>
  {/if}
  <div class="row buttons">
    <button type="submit" class="button primary">
      {page.submit ?? (rolls.length > typed.length ? 'Roll' : 'Continue')}<kbd aria-hidden="true">Enter</kbd>
    </button>
    {#if rolls.length > 0}
      <button type="button" class="button" aria-pressed={typed.length > 0} onclick={switchDice}>
        <Hand />Type real dice<kbd aria-hidden="true">T</kbd>
      </button>
    {/if}
    <span class="grow"></span>
    <button type="button" class="button quiet" onclick={cancel}>Cancel<kbd aria-hidden="true">Esc</kbd></button>
  </div>
</form>

<style>
  form {
    flex: 0 1 auto;
    border-color: var(--accent);
    background: linear-gradient(var(--accent-wash), var(--panel) 5rem);
  }
  h2 {
    flex: none;
    max-height: 4rem;
    overflow: hidden;
    padding: 0.65rem 0.9rem 0.3rem;
    font-size: 1.4rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .stack {
    gap: var(--gap);
    padding: 0.3rem 0.9rem 0.7rem;
  }
  .odds {
    flex: none;
    padding: 0 0.9rem 0.6rem;
  }
  .refusal {
    padding: 0.35rem 0.9rem;
    background: color-mix(in srgb, var(--bad) 10%, var(--panel));
  }
  .buttons {
    padding: 0.55rem 0.9rem;
    border-top: 1px solid var(--line);
  }
</style>
