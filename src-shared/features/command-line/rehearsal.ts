// The fields that a command's first prompt would have, found by running it on a copy of the game.
import { attempt, refuse } from '../../base/refusal';
import type { JsonObject } from '../../base/schemas';
import { folded } from '../../base/words';
import type { Command } from '../../commands/catalogue';
import { lowestFace } from '../../dice/expression';
import { execute } from '../../engine/execute';
import { waitingPrompts } from '../../engine/waiting';
import { Form, type Field } from '../../kernel/form';
import type { LibraryEntry, Shelf } from '../../kernel/library';
import type { History } from '../../kernel/table';
import type { Context } from './intent';

function shelfOf(entries: readonly LibraryEntry[]): Shelf {
  const all: Shelf['all'] = (kind) => entries.filter((entry) => entry.kind === kind);
  const allNamed: Shelf['allNamed'] = (kind, names) =>
    all(kind).filter((entry) => names.some((name) => folded(name) === folded(entry.name)));
  return {
    get: (id) => entries.find((entry) => entry.id === id),
    named: (kind, name) => allNamed(kind, [name])[0],
    allNamed,
    all,
    size: () => entries.length,
  };
}

const NO_HISTORY: History = { worldAfter: () => refuse('Nothing can be rewound here.'), entry: () => undefined };

/** It refuses where the command would, except for what the GM may overrule. */
export function rehearse(command: Command, { game, library }: Context): (values: JsonObject) => Field[] {
  const services = { step: 0, faces: lowestFace, shelf: shelfOf(library), history: NO_HISTORY, games: [] };
  const step = execute(game, { ...command, anyway: true }, services);
  if (!step.ok) refuse(step.reason);
  const prompt = waitingPrompts({ system: game.system, state: step.value.state }).find(
    ({ procedure }) => !(procedure in game.state.world.procedures),
  );
  return (values) => {
    const form = new Form(values, true);
    attempt(() => prompt?.fill(form));
    return form.page.fields;
  };
}
