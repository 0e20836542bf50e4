// Our own format, for moving a library between campaigns. It is described in docs/imports.md.
import { z } from 'zod';
import { refuse } from '../../base/refusal';
import { checked, isFields, jsonObject, type Id } from '../../base/schemas';
import { shortened } from '../../base/words';
import { sharedKind, type LibraryEntry, type Shelf } from '../../kernel/library';
import type { GameSystem } from '../../kernel/system';
import { Haul, item, itemKind, type Item } from '../../library/intake/batch';
import { withNewModifiers } from '../../library/intake/first-modifiers';
import { withAnyTargets } from '../../library/intake/first-targets';
import { withTrap } from '../../library/intake/first-traps';
import { preparedEncounter } from '../../library/prepared';
import { withSpells } from '../../library/spell-names';
import { fieldOf } from './lenient';

const [FORMAT, VERSION] = ['spellwarden-pack', 2];

const pack = z.object({ version: z.int().min(1), system: z.string(), entries: z.array(z.unknown()) });

const packed = z.object({
  kind: itemKind,
  name: item.shape.name,
  description: item.shape.description.default(''),
  tags: item.shape.tags.default([]),
  source: item.shape.source,
  data: jsonObject.default({}),
  health: item.shape.health,
});

export const isPack = (file: Record<string, unknown>): boolean => file.format === FORMAT;

export function readPack(system: GameSystem, file: Record<string, unknown>): Haul {
  if (typeof file.version === 'number' && file.version > VERSION)
    refuse('This pack was made by a newer Spellwarden. Update the app to import it.');
  const { entries, system: madeFor } = checked(pack, file.version === 1 ? withNewModifiers(file) : file);
  const haul = new Haul('Spellwarden pack', true);
  const other = `another game (${shortened(madeFor)})`;

  entries.forEach((value, at) => {
    const place = `Entry ${at + 1}`;
    haul.tolerate(place, fieldOf(value, 'name'), () => {
      const entry = checked(packed, value);
      if (madeFor === system.id && entry.kind === 'spell' && file.version === 1) {
        entry.data = withAnyTargets(entry.data, 'levels' in system.spell.shape);
        if ('trap' in system.spell.shape) entry.data = withTrap(entry.name, entry.data);
      }
      if (madeFor === system.id) return haul.finds.push({ place, item: entry });
      if (entry.kind === 'spell') refuse(`It is a spell for ${other}.`);
      const { sheet, spells, maxima, actions, triggers, ...data } = entry.data;
      const hasAny = (...parts: unknown[]) => parts.some((part) => Object.keys(part ?? {}).length > 0);
      // Steps name that game's checks and pools, so a trigger could stop every turn of this one.
      const attacks = Array.isArray(data.attacks) ? (data.attacks as unknown[]).filter(isFields) : [];
      const remarks = [
        hasAny(sheet, spells, maxima) && `Its sheet and spells are for ${other}, and stay behind.`,
        hasAny(actions, triggers, ...attacks.map((attack) => attack.do)) &&
          `What it does in steps is written for ${other}, and stays behind.`,
      ].filter((remark) => remark !== false);
      for (const attack of attacks) delete attack.do;
      return haul.finds.push({ place, item: { ...entry, data }, remarks });
    });
  });
  return haul;
}

/** An entry as files have it: with no id, and with its spells by name. */
export function portable(
  system: GameSystem,
  shelf: Shelf,
  { kind, name, description, tags, source, data }: LibraryEntry,
): Item {
  const named = kind === 'creature' ? withSpells(system, data, (id) => shelf.get(id)?.name) : data;
  return { kind: sharedKind.parse(kind), name, description, tags, ...(source && { source }), data: named };
}

/** The creatures or spells that go into a pack with this entry. */
export function neededBy(shelf: Shelf, { kind, data }: LibraryEntry): Id[] {
  if (kind === 'encounter')
    return checked(preparedEncounter, data).troops.flatMap(
      ({ creature }) => shelf.named('creature', creature)?.id ?? [],
    );
  return kind === 'creature' && Array.isArray(data.spells) ? (data.spells as Id[]) : [];
}

export const packedText = (entry: Item): string => `\n${JSON.stringify(entry, null, 2)}`.replaceAll('\n', '\n    ');

/** A pack's text, in pieces, from the `packedText` of each entry. */
export function packAround(system: GameSystem, entries: readonly string[]): string[] {
  const empty = JSON.stringify({ format: FORMAT, version: VERSION, system: system.id, entries: [] }, null, 2);
  const opening = empty.slice(0, empty.lastIndexOf(']'));
  return [opening, ...entries.map((text, at) => (at > 0 ? `,${text}` : text)), '\n  ]\n}\n'];
}
