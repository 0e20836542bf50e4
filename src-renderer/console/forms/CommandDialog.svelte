<!-- A dialog that ends in a command. A refusal is shown in it, and nothing typed is lost. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Refused } from '@shared/base/refusal';
  import type { Command } from '@shared/commands/catalogue';
  import type { AnyCommand } from '@shared/model/command';
  import Modal from '@ui/Modal.svelte';
  import { focusShownPrompt } from '../prompt/focus';
  import { showing } from '../prompt/showing.svelte';
  import { session } from '../session.svelte';

  interface Props {
    title: string;
    submit: string;
    width?: string;
    command: () => Command | AnyCommand;
    /** Another way out, such as deleting the thing. */
    otherwise?: { label: string; command: Command };
    /** Called once the command has been carried out. */
    ondone?: () => void;
    onclose: () => void;
    children: Snippet;
    /** A few words beside the buttons. */
    summary?: Snippet;
    buttons?: Snippet;
  }
  const { title, submit, width, command, otherwise, ondone, onclose, children, summary, buttons }: Props = $props();

  let refusal = $state.raw<{ result: Refused; form: string } | null>(null);
  let isSending = false;

  const formNow = () => JSON.stringify(command());
  /** It goes as soon as the form is changed. */
  const refused = $derived(refusal && refusal.form === formNow() ? refusal.result : null);

  async function send(toSend: Command | AnyCommand) {
    if (isSending) return;
    isSending = true;
    const [done, close, form] = [ondone, onclose, formNow()];
    const waited = showing.prompt?.id;
    const result = await session.run(toSend);
    isSending = false;
    if (!result.ok) return void (refusal = { result, form });
    done?.();
    close();
    // The dialog held the focus while the command's prompt came up.
    if (showing.prompt?.id !== waited) await focusShownPrompt();
  }
</script>

<Modal {title} {width} {onclose} onsubmit={() => send(command())}>
  {@render children()}
  {#snippet footer()}
    {#if otherwise}<button type="button" class="button danger" onclick={() => send(otherwise.command)}>
        {otherwise.label}
      </button>{/if}
    <div class="grow">
      {#if refused}<p class="problem" role="alert">{refused.reason}</p>{:else}{@render summary?.()}{/if}
    </div>
    {@render buttons?.()}
    {#if refused?.overridable}
      <button type="button" class="button" onclick={() => send({ ...command(), anyway: true })}>Do it anyway</button>
    {/if}
    <button class="button primary">{submit}</button>
  {/snippet}
</Modal>
