// The parts that every system's casting is built from. Each system puts them in its own order.
import { z } from 'zod';
import { refuse } from '../base/refusal';
import { checked, id, shortText, whole, type Id } from '../base/schemas';
import type { Form } from '../kernel/form';
import { logAheadOfRolls } from '../kernel/log';
import type { Run } from '../kernel/run';
import type { Game, Table } from '../kernel/table';
import type { Campaign } from '../model/campaign';
import type { Character } from '../model/character';
import { nameForGm } from '../model/disguises';
import { aside, say, series, type Line } from '../model/line';
import { bodyOf, stillHere } from '../model/people';
import { taggedEffect } from '../table/modifiers';
import { isAtZeroHealth } from '../table/pools';
import type { Aiming } from './targets';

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

export const testInput = z.object({ character: id, trait: z.string(), difficulty: whole().optional() });

export type Spell<Data> = Data & { id: Id; name: string; description: string };

export function spellOf<Data>(table: Table, id: Id, schema: z.ZodType<Data>): Spell<Data> {
  const entry = table.library.get(id);
  if (entry?.kind !== 'spell') refuse('That spell is no longer in the library.');
  return { ...checked(schema, entry.data), id, name: entry.name, description: entry.description };
}

/** The caster's spells, and the one asked for even if it is not theirs. */
export function spellsOf(table: Table, caster: Character, wanted?: Id): Spell<object>[] {
  const known = caster.spells.filter((spell) => table.library.get(spell));
  return [...new Set([...known, ...(wanted ? [wanted] : [])])].map((spell) =>
    spellOf(table, spell, table.system.spell),
  );
}

/** The caster's spells, and the one asked for even if it is not theirs, as they were when the cast began. */
export function spellsAtHand<Data>(
  run: Run,
  caster: Character,
  wanted: Id | undefined,
  schema: z.ZodType<Data>,
): Spell<Data>[] {
  return run.once('spells', (table) => {
    const known = caster.spells.filter((spell) => table.library.get(spell));
    return [...new Set([...known, ...(wanted ? [wanted] : [])])].map((spell) => spellOf(table, spell, schema));
  });
}

export function chooseSpell<Data>(
  form: Form,
  spells: Spell<Data>[],
  proposed: Spell<Data>,
  hint: (spell: Spell<Data>) => string,
): Spell<Data> {
  const options = spells.map((spell) => ({ value: spell.id, label: spell.name, hint: hint(spell) }));
  const chosen = form.choice('spell', proposed.id, { label: 'Spell', options });
  return spells.find((spell) => spell.id === chosen) ?? proposed;
}

/** What stops someone from acting in any game, or null. */
export function whyCannotAct(
  game: Game,
  actor: Character,
  verb = 'act',
  tags = ['helpless', 'cannotAct'],
): string | null {
  const { state } = game;
  const hindrance = tags.map((tag) => taggedEffect(state, actor.id, tag)).find(Boolean);
  if (hindrance) return `${actor.name} cannot ${verb}, because of ${nameForGm(hindrance)}.`;
  if (bodyOf(state, actor.id).away) return `${actor.name} is away, and cannot ${verb}.`;
  const isDown = bodyOf(state, actor.id).defeated || isAtZeroHealth(game, actor);
  return isDown ? `${actor.name} is down, and cannot ${verb}.` : null;
}

export function whyCannotCast(game: Game, caster: Character, spell?: { id: Id; name: string }): string | null {
  const unknown = spell && !caster.spells.includes(spell.id) ? `${caster.name} does not know ${spell.name}.` : null;
  return whyCannotAct(game, caster, 'cast', ['helpless', 'cannotAct', 'cannotCast']) ?? unknown;
}

/** "Mira casts Wink at Bo" */
export function castInWords(
  state: Campaign,
  caster: Character,
  spell: string | Line,
  { targets, object }: Aiming,
): Line {
  if (targets.length === 1 && targets[0] === caster.id) return say`${caster} casts ${spell} on themself`;
  const at = targets.length > 0 ? aside(say` at ${series(stillHere(state, targets))}`) : object && ` at ${object}`;
  return say`${caster} casts ${spell}${at}`;
}

/** Logs the cast, and keeps it so that a rewind can offer it again. */
export function announceCast(
  table: Table,
  caster: Character,
  spell: { id?: Id; name: string },
  aiming: Aiming,
  line?: Line,
): void {
  const { state } = table;
  logAheadOfRolls(table, 'cast', line ?? castInWords(state, caster, spell.name, aiming), {
    statistic: { actor: caster, subject: spell.name },
  });
  const which = spell.id ? { spell: spell.id } : { improvised: spell.name };
  const again = { type: 'cast', caster: caster.id, ...which, targets: [...aiming.targets], object: aiming.object };
  state.world.encounter?.casts.push({ caster: caster.id, spell: spell.name, again });
}
