// The first text of a draft that starts from a game, and what a draft that extends one can copy in.
import type { Json, JsonObject } from '../../base/schemas';
import { mayBeLeft } from '../../definition/adoption';
import { FORMAT } from '../../definition/design';
import { fitting, within, type Layout } from '../../definition/layout';
import { entryFor } from '../../definition/sheet';
import { originOf } from '../../definition/system';
import { asFields, canonical } from '../../definition/written';
import { nameKey } from '../../dice/formula';
import { isSame } from '../../kernel/changes';
import type { GameSystem } from '../../kernel/system';
import type { Edit } from './edits';

/** One with steps in code, or that is made of several files, can only be added to. */
export const canBeCopied = (game: GameSystem): boolean =>
  mayBeLeft(game) && !originOf(game).isLayered && !originOf(game).design.extend;

/** `texts` are those of the shipped files. */
export function textFrom(game: GameSystem, texts: readonly string[]): string {
  const own = !canBeCopied(game) ? undefined : texts.find((text) => /^game: *(.+?)\s*$/m.exec(text)?.[1] === game.name);
  return (
    // The sample of a game that takes stats as it goes is made of some that the copy does not have.
    (game.takesStats ? own?.replace(/\r?\nsample:.*/s, '') : own) ??
    `# This file adds to ${game.name}, and replaces whatever in it has the same name.
game: ${game.name} at our table
format: ${FORMAT}
extend: ${game.name}
`
  );
}

/** Writes in the stats that the GM has added as they went. */
export const addingStats = (written: JsonObject, names: readonly string[] = []): Edit[] =>
  names
    .filter((name) => entryFor(asFields(written.stats), nameKey(name)) === undefined)
    .map((name) => ({ does: 'set', path: ['stats', name], value: {} }));

/** What the extended game has under one part of the file, by name. */
export function inheritedUnder(base: GameSystem, part: string): JsonObject {
  if (part === 'spells')
    return Object.fromEntries(
      base.spellbook.map(({ name, description, tags, data }) => [name, { text: description, tags, ...data }]),
    );
  const ofRules = (base.rules as JsonObject)[part];
  return asFields(ofRules ?? (originOf(base).design as JsonObject)[part]);
}

/** As a person would write it: without the keys that say only what goes without saying. */
export function asWritten(layout: Layout, inherited: Json): Json {
  const trimmed = (outer: Layout | undefined, value: Json): Json => {
    const own = outer && fitting(outer, value);
    if (!own || typeof value !== 'object' || !value) return value;
    if (Array.isArray(value)) return value.map((item, at) => trimmed(within(own, at, item), item));
    const entries = Object.entries(value).flatMap(([key, inner]) => {
      const slot = within(own, key, inner);
      // A modifier has to say what it is on.
      const isUsual =
        own.kind === 'fields' && key !== 'on' && (isSame(inner, slot?.usual) || (key === 'tags' && isSame(inner, [])));
      return inner === undefined || isUsual ? [] : [[key, trimmed(slot, inner)] as const];
    });
    return Object.fromEntries(entries);
  };
  return trimmed(layout, canonical(layout, inherited));
}
