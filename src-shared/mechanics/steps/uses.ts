// Actions that can be used only so often. What has been used is kept with the body, so that Back rewinds it.
import type { JsonObject } from '../../base/schemas';
import { plural } from '../../base/words';
import { numberOf } from '../../dice/evaluate';
import { nameKey } from '../../dice/formula';
import type { NamedStep } from '../../kernel/scene';
import type { Game } from '../../kernel/table';
import type { Character } from '../../model/character';
import { bodyOf } from '../../model/people';
import type { ActionDesign } from '../../model/steps';
import { innateSpellsOf, usedBy } from '../known-spells';
import { lookUp } from '../rulebook';
import { scopeOf } from '../stats';

/** Null for an action that has no limit. */
export function usesLeft(
  game: Game,
  character: Character,
  name: string,
  { uses, recharge }: Pick<ActionDesign, 'uses' | 'recharge'>,
): number | null {
  if (uses === undefined && recharge === undefined) return null;
  return Math.max(0, numberOf(uses ?? 1, scopeOf(game, character)) - (usedBy(game, character)[nameKey(name)] ?? 0));
}

/** Counts one use of the action `name`, or with `all` gives all its uses back. */
export const expend: NamedStep = (scene, { name, all }) =>
  scene.stage.change((table) => {
    const key = nameKey(name as string);
    const { [key]: used = 0, ...others } = usedBy(table, scene.actor);
    bodyOf(table.state, scene.actor.id).memory.used = all ? others : { ...others, [key]: used + 1 };
    return undefined;
  });

/** A spell's fields with the level at which this caster's gift has it, while that has a use left. */
export function asGifted(game: Game, caster: Character, name: string, spell: JsonObject): JsonObject {
  const gift = lookUp(innateSpellsOf(game, caster), name);
  const isHigher =
    gift?.level && gift.level > Number(spell.level ?? 0) && usesLeft(game, caster, gift.name, gift) !== 0;
  return isHigher ? { ...spell, level: gift.level ?? 0 } : spell;
}

/** Binds `innate` and the gift's own `stats`, if the spell is one of the caster's gifts and has a use left, which it takes. */
export const innate: NamedStep = (scene) => {
  const { actor, stage } = scene;
  const gift = lookUp(innateSpellsOf(scene, actor), scene.scope(['spell', 'name']) as string);
  const left = gift ? usesLeft(scene, actor, gift.name, gift) : 0;
  scene.bind({ innate: gift && left !== 0 ? { level: gift.level ?? 0 } : null });
  if (gift?.stats && left !== 0) scene.bind(gift.stats);
  const usual = scene.scope(['spell', 'level']);
  if (gift?.level && left !== 0 && typeof usual === 'number' && gift.level > usual)
    stage.form.note(`It is cast at level ${gift.level}. Its text gives the figures for level ${usual}.`);
  if (gift)
    stage.form.note(
      left === null ? 'At will.' : left === 0 ? 'No free use is left.' : `${plural(left, 'free use')} left.`,
    );
  return gift && left ? [{ steps: [{ step: 'expend', data: { name: gift.name } }] }] : undefined;
};

const presentTurn = ({ state: { world } }: Game) =>
  world.encounter ? [world.encounter.id, world.encounter.round, ...world.encounter.active].join(' ') : '';

export const hasInterjected = (game: Game, { id }: Character): boolean =>
  bodyOf(game.state, id).memory.interjected === presentTurn(game);

/** The actor has taken their one action between this turn and the next. */
export const interject: NamedStep = (scene) => {
  const { actor, stage, state } = scene;
  if (state.world.encounter?.active.includes(actor.id))
    stage.forbid(`That is for the end of someone else’s turn, and this one is ${actor.name}’s own.`);
  else if (state.world.encounter && hasInterjected(scene, actor))
    stage.forbid(`${actor.name} has already acted in this turn.`);
  return stage.change((table) => void (bodyOf(table.state, actor.id).memory.interjected = presentTurn(table)));
};
