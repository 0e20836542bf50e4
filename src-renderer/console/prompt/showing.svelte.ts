import type { Id } from '@shared/base/schemas';
import type { Prompt } from '@shared/engine/waiting';
import { session } from '../session.svelte';

function ruleBehind({ procedure }: Prompt): unknown {
  const { command } = session.state.world.procedures[procedure] ?? {};
  return command?.type === 'proceed' ? (command.names as { action?: unknown }).action : procedure;
}

/** The newest comes first. But where one rule asks several in a row, as a rest does, they come in their own order. */
function firstOfLastRun(prompts: readonly Prompt[]): Prompt | undefined {
  const rules = prompts.map(ruleBehind);
  return prompts[rules.findLastIndex((rule) => rule !== rules.at(-1)) + 1];
}

/** Which of the waiting prompts is on show. */
class Showing {
  #picked = $state<{ procedure: string; newest?: string }>();

  /** One that a seat has raised never takes another's place. */
  readonly #newest = $derived(firstOfLastRun(session.ownPrompts) ?? session.prompts[0]);

  /** A pick holds until a newer prompt comes. */
  readonly prompt: Prompt | undefined = $derived(
    (this.#picked?.newest === this.#newest?.procedure &&
      session.prompts.find(({ procedure }) => procedure === this.#picked?.procedure)) ||
      this.#newest,
  );

  /** Whose action it is, if its command says. */
  readonly actor: Id | undefined = $derived.by(() => {
    const command = this.prompt && session.state.world.procedures[this.prompt.procedure]?.command;
    const names = command?.names as { actor?: unknown } | undefined;
    return [command?.by, command?.attacker, command?.caster, names?.actor].find((id) => typeof id === 'string');
  });

  pick(procedure: Id): void {
    this.#picked = { procedure, newest: this.#newest?.procedure };
  }
}

export const showing = new Showing();
