// What a cast is given, and what stops one.
import { freeze } from 'immer';
import { z } from 'zod';
import { refuse } from '../base/refusal';
import { checked, id, shortText, type Id } from '../base/schemas';
import type { LibraryEntry } from '../kernel/library';
import type { Game, Table } from '../kernel/table';
import type { Character } from '../model/character';
import { nameForGm } from '../model/disguises';
import { bodyOf } from '../model/people';
import { defeatedAs } from '../table/defeat';
import { workingEffectsOn } from '../table/modifiers';
import { isAtZeroHealth } from '../table/pools';

/** What is left out is proposed in the prompt. */
export const castInput = z.object({
  caster: id,
  spell: id.optional(),
  /** A spell that is in no book, for the systems that can improvise. */
  improvised: shortText.optional(),
  targets: z.array(id).optional(),
  object: shortText.optional(),
});
export type CastInput = z.infer<typeof castInput>;

export type Spell<Data> = Data & { id: Id; name: string; description: string };

const parsed = new WeakMap<LibraryEntry, { schema: z.ZodType; spell: object }>();

export function spellOf<Data>(table: Pick<Table, 'library'>, id: Id, schema: z.ZodType<Data>): Spell<Data> {
  const entry = table.library.get(id);
  if (entry?.kind !== 'spell') refuse('That spell is no longer in the library.');
  const known = parsed.get(entry);
  if (known?.schema === schema) return known.spell as Spell<Data>;
  const spell = { ...checked(schema, entry.data), id, name: entry.name, description: entry.description };
  if (Object.isFrozen(entry)) parsed.set(entry, { schema, spell: freeze(spell, true) });
  return spell;
}

/** The caster's spells, and the one asked for even if it is not theirs. */
export function spellsOf(table: Table, caster: Character, wanted?: Id): Spell<object>[] {
  const known = caster.spells.filter((spell) => table.library.get(spell));
  return [...new Set([...known, ...(wanted ? [wanted] : [])])].map((spell) =>
    spellOf(table, spell, table.system.spell),
  );
}

/** What stops someone from acting in any game, or null. */
export function whyCannotAct(
  game: Game,
  actor: Character,
  verb = 'act',
  tags = ['helpless', 'cannotAct'],
): string | null {
  const { state } = game;
  if (bodyOf(state, actor.id).defeated)
    return `${actor.name} is ${defeatedAs(game.system, actor)}, and cannot ${verb}.`;
  const effects = workingEffectsOn(state, actor.id);
  for (const tag of effects.length > 0 ? tags : []) {
    const hindrance = effects.find((effect) => effect.tags.includes(tag));
    if (hindrance) return `${actor.name} cannot ${verb}, because of ${nameForGm(hindrance)}.`;
  }
  if (bodyOf(state, actor.id).away) return `${actor.name} is away, and cannot ${verb}.`;
  return isAtZeroHealth(game, actor) ? `${actor.name} is down, and cannot ${verb}.` : null;
}

export const whyCannotCast = (game: Game, caster: Character): string | null =>
  whyCannotAct(game, caster, 'cast', ['helpless', 'cannotAct', 'cannotCast']);
