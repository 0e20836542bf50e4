// All that someone can do on their turn, in the order in which the digit keys reach it.
import type { z } from 'zod';
import { attempt } from '../base/refusal';
import { isFields, type Id, type Json } from '../base/schemas';
import { shortened } from '../base/words';
import type { Fraction } from '../dice/fraction';
import type { LibraryEntry } from '../kernel/library';
import type { Action } from '../kernel/system';
import type { Game } from '../kernel/table';
import type { Character } from '../model/character';
import type { AnyCommand } from '../model/command';
import type { ActionDesign } from '../model/steps';
import { actionsOf, attacking, buttonFor, using } from './actions';
import { oddsOf } from './odds/walk';
import type { Named } from './rulebook';
import { asGifted } from './steps/uses';

export interface Move extends Action {
  kind: 'volley' | 'attack' | 'action' | 'spell';
  name: string;
  design?: Named<ActionDesign>;
  /** Of a spell, in a game whose spells have one. */
  level?: number;
}

const LONGEST_HINT = 400;

/** There are only nine digits, so the spells that a fight calls for come first. */
const AIMS: Json[] = ['foe', 'friend', 'self', 'nobody'];

const hasAttacks = (rules: unknown): boolean =>
  (isFields(rules) && 'attacks' in rules) ||
  ((Array.isArray(rules) || isFields(rules)) && Object.values(rules).some(hasAttacks));

/** An action of several attacks, which can be taken every turn. */
export const isVolley = ({ do: steps, uses, recharge }: ActionDesign): boolean =>
  uses === undefined && recharge === undefined && hasAttacks(steps);

/** Volleys, attacks, the actions that are theirs alone, spells, and then the rest. */
export function movesOf(game: Game, character: Character, spells: readonly LibraryEntry[]): Move[] {
  const { id } = character;
  const written = actionsOf(game, character).map((design): Move => ({
    ...buttonFor(game, character, design),
    kind: isVolley(design) ? 'volley' : 'action',
    name: design.name,
    design,
  }));
  const attacks = character.attacks.map(({ name, damage }): Move => ({
    kind: 'attack',
    name,
    label: name,
    hint: damage,
    command: { type: 'attack', attacker: id, attack: `"${name}"` },
  }));
  const usualLevel = (game.system.spell.shape.level as z.ZodType | undefined)?.safeParse(undefined).data;
  const known = spells.map((one) => ({ ...one, data: asGifted(game, character, one.name, one.data) }));
  const casts = known.map(({ id: spell, name, description, data }): Move & { rank: number } => ({
    rank: AIMS.indexOf(data.aim ?? 'foe'),
    kind: 'spell',
    name,
    label: name,
    level: [data.level, usualLevel].find((level) => typeof level === 'number'),
    hint: [game.system.spellSummary(data), shortened(description, LONGEST_HINT)].filter(Boolean).join('\n'),
    command: { type: 'cast', caster: id, spell },
  }));
  casts.sort((a, b) => a.rank - b.rank || (a.level ?? 0) - (b.level ?? 0));
  const {
    volley = [],
    own = [],
    common = [],
  } = Object.groupBy(written, ({ kind, name }) =>
    kind === 'volley' ? kind : Object.hasOwn(character.actions ?? {}, name) ? 'own' : 'common',
  );
  const inCode = game.system.actions(game, character).map((one): Move => ({ ...one, kind: 'action', name: one.label }));
  return [...volley, ...attacks, ...own, ...casts, ...common, ...inCode];
}

/** Its command, with those targets proposed if it takes any. */
export function aimed({ kind, command, design }: Move, targets: readonly Id[]): AnyCommand {
  const [first] = targets;
  if (!first) return command;
  if (kind === 'attack') return { ...command, target: first };
  return kind === 'spell' || design?.targets ? { ...command, targets: [...targets] } : command;
}

/** What a move would do to one target, if every choice took its default. */
export interface Prospect {
  /** Of a hit, or a failed save. A volley has that of its first attack. */
  lands?: { label: string; chance: Fraction };
  damage?: Fraction;
  drops?: Fraction;
}

export function prospectOf(game: Game, character: Character, { name, design }: Move, target: Character): Prospect {
  const wish = { actor: character.id, targets: [target.id] };
  const odds = attempt(() => oddsOf(game, design ? using(game, design, wish) : attacking(game, wish, `"${name}"`)));
  const { chances = [], averages = [] } = (odds.ok && odds.value) || {};
  const isDrop = ({ label }: { label: string }) => label.startsWith(`Drops ${target.name}`);
  return {
    lands: chances.find((one) => one.tone !== 'bad' && !isDrop(one)),
    damage: averages.find(({ label }) => label === `Damage to ${target.name}`)?.mean,
    drops: chances.find(isDrop)?.chance,
  };
}
