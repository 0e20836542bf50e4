// The fields that a command's first prompt would have, found by running it on a copy of the game.
import { attempt, refuse } from '../../base/refusal';
import type { JsonObject } from '../../base/schemas';
import type { Command } from '../../commands/catalogue';
import { lowestFace } from '../../dice/expression';
import { execute } from '../../engine/execute';
import { NO_HISTORY, shelfOf } from '../../engine/in-memory';
import { waitingPrompts } from '../../engine/waiting';
import { Form, type Field } from '../../kernel/form';
import type { Context } from './intent';

/** A grid takes a row for each, and a line is read again at every key. */
const MOST_ROWS = 40;

function cutShort(command: Command): Command | undefined {
  for (const key of ['targets', 'others']) {
    const ids = (command as JsonObject)[key];
    if (Array.isArray(ids) && ids.length > MOST_ROWS) return { ...command, [key]: ids.slice(0, 1) };
  }
  return undefined;
}

/** It refuses where the command would, except for what the GM may overrule. */
export function rehearse(command: Command, { game, library }: Context): (values: JsonObject) => Field[] {
  const services = { step: 0, faces: lowestFace, shelf: shelfOf(library), history: NO_HISTORY, games: [] };
  const shorter = cutShort(command);
  const step = execute(game, { ...(shorter ?? command), anyway: true }, services);
  if (!step.ok) refuse(step.reason);
  const prompt = waitingPrompts({ system: game.system, state: step.value.state }).find(
    ({ procedure }) => !(procedure in game.state.world.procedures),
  );
  return (values) => {
    const form = new Form(values, true);
    attempt(() => prompt?.fill(form));
    return form.page.fields.filter(({ row }) => !shorter || row === undefined);
  };
}
