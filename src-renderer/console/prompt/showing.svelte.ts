import type { Id } from '@shared/base/schemas';
import type { Prompt } from '@shared/engine/waiting';
import { session } from '../session.svelte';

/** Which of the waiting prompts is on show. */
class Showing {
  #picked = $state<{ procedure: string; newest?: string }>();

  /** One that a seat has raised never takes another's place. */
  readonly #newest = $derived(session.ownPrompts.at(-1) ?? session.prompts[0]);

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
