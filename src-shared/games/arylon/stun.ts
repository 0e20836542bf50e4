// Stun, passing out, and coming round.
import type { Id } from '../../base/schemas';
import type { Scene } from '../../kernel/scene';
import type { Game, Table } from '../../kernel/table';
import type { Character } from '../../model/character';
import type { Effect } from '../../model/effect';
import type { Movement } from '../../model/events';
import { bodyOf } from '../../model/people';
import { addEffect, endEffect } from '../../table/effects';
import { effectsOn } from '../../table/modifiers';
import { findPool, HEALTH, healthOf, isAtZeroHealth, valueOf } from '../../table/pools';
import { MANA, STUN } from './pools';
import type { Tag } from './tags';

/** Nobody passes out of it in mid-spell, so `checkFainting` must follow. */
export function takeStun(scene: Scene, owner: Id, amount: number, how: Pick<Movement, 'source' | 'cause'>): void {
  const { stage } = scene;
  // A quick NPC has no stun pool until it first takes some.
  stage.change(({ state }) => (bodyOf(state, owner).spent[STUN] ??= 0));
  if (amount > 0 && findPool(scene, owner, STUN)) stage.move({ kind: 'gain', owner, pool: STUN, amount, ...how }, true);
}

const isDrained = (game: Game, { id }: Character) => findPool(game, id, MANA)?.value === 0;

function isOverwhelmed(game: Game, character: Character): boolean {
  const life = healthOf(game, character);
  return life.max !== null && life.value > 0 && valueOf(game, character.id, STUN) >= life.value;
}

const tagged = ({ state }: Game, { id }: Pick<Character, 'id'>, ...wanted: Tag[]): Effect[] =>
  effectsOn(state, id).filter(({ tags }) => wanted.some((tag) => tags.includes(tag)));

/** Only the pools that moved can fell someone, so that a GM who wakes them by hand is not contradicted at once. */
export function checkFainting(table: Table, character: Character, ...moved: string[]): void {
  const [faint] = tagged(table, character, 'passedOut');
  const [drained, overwhelmed] = [isDrained(table, character), isOverwhelmed(table, character)];
  if (isAtZeroHealth(table, character)) return dropSpells(table, character);
  if (faint) {
    if (!drained && !overwhelmed) endEffect(table, faint.id, 'expired');
  } else if ((drained && moved.includes(MANA)) || (overwhelmed && (moved.includes(STUN) || moved.includes(HEALTH)))) {
    const design = {
      name: 'Passed out',
      note: 'Comes round with some mana, and less stun than Life.',
      duration: 'until a long rest',
      tags: ['helpless', 'passedOut' satisfies Tag],
    };
    addEffect(table, design, { bearer: character.id });
  }
}

/** Held spells drop, and a long cast is lost. */
export function dropSpells(table: Table, character: Pick<Character, 'id'>): void {
  for (const { id } of tagged(table, character, 'held', 'casting')) endEffect(table, id);
}
