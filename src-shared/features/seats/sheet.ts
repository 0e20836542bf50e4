// A seat's own character. Every `game` here is as the seat knows it.
import { partsInWords, type Breakdown } from '../../base/breakdown';
import { withCount } from '../../base/words';
import type { Game } from '../../kernel/table';
import { asLines, type Passage } from '../../mechanics/describing/passages';
import { effectRulesInWords, vocabularyOf } from '../../mechanics/describing/steps';
import { conditionsOf } from '../../mechanics/rulebook';
import { defenceOf, reductionOf } from '../../mechanics/stats';
import type { Character } from '../../model/character';
import { bodyOf } from '../../model/people';
import { defeatedAs } from '../../table/defeat';
import { timeLeft } from '../../table/endings';
import { effectsOn } from '../../table/modifiers';
import { ceilingOf, HEALTH, isAtZeroHealth, poolInWords, poolsOf, type Pool } from '../../table/pools';
import { asAction, type Offer } from './actions';
import { keyMaker } from './keys';
import { knowsOwnHealth } from './known';
import type { Figure, SeatCharacter, SeatEffect } from './view';

export const figureOf = (breakdown: Breakdown): Figure => ({
  label: breakdown.label,
  total: breakdown.total,
  isSigned: breakdown.isSigned,
  parts: breakdown.parts.length > 1 ? partsInWords(breakdown) : '',
});

/** Their own and the party's, by key. */
export function poolsShownTo(game: Game, character: Character): Map<string, Pool> {
  const keyFor = keyMaker();
  const isShown = ({ key, secret }: Pool) => !secret || (key === HEALTH && knowsOwnHealth(game.state, character));
  const pools = [...poolsOf(game, character.id), ...poolsOf(game, null)].filter(isShown);
  return new Map(pools.map((pool) => [keyFor(pool.name), pool]));
}

export function sheetOf(game: Game, character: Character, offers: Map<string, Offer>): SeatCharacter {
  const { state, system } = game;
  const { defeated, temporaryHealth } = bodyOf(state, character.id);
  const reduction = reductionOf(game, character);
  const figures = [
    defenceOf(game, character) ?? [],
    reduction.total === 0 ? [] : reduction,
    system.figures(game, character),
  ];
  return {
    name: character.name,
    summary: system.summary(game, character),
    portrait: character.portrait,
    defeatedAs: defeated ? defeatedAs(system, character) : null,
    isDown: defeated || isAtZeroHealth(game, character),
    temporaryHealth,
    pools: [...poolsShownTo(game, character)].map(([key, pool]) => ({
      key,
      name: pool.name,
      value: pool.value,
      text: poolInWords(pool),
      max: pool.max,
      min: pool.min,
      ceiling: ceilingOf(pool),
      style: pool.style,
      isHealth: pool.key === HEALTH,
      isShared: pool.owner === null,
    })),
    figures: figures.flat().map(figureOf),
    traits: system.traits(game, character).map(({ name, shown }) => ({ name, shown })),
    items: (system.items?.(game, character) ?? []).map(({ name, shown }) => ({ name, shown })),
    actions: [...offers].map(asAction),
  };
}

/** A step in code can only be pointed to, which tells a player nothing. */
const pointsToCode = ({ under, isInCode = false }: Passage): boolean => (under ? under.every(pointsToCode) : isInCode);

/** `timers` are theirs on the shared screen, in the same order, so that the two never disagree. */
export function effectsOf(
  game: Game,
  { id }: Character,
  timers: readonly Pick<SeatEffect, 'name' | 'left' | 'share'>[] = [],
): SeatEffect[] {
  return effectsOn(game.state, id).map((effect, at) => {
    const name = withCount(effect.name, effect.count);
    const { words, share } = timeLeft(game.state, effect);
    const timer = timers[at]?.name === name ? timers[at] : { left: words, share };
    const notes = conditionsOf(game.system, effect).flatMap(({ note }) => note || []);
    const isInGist = (one: Passage) => notes.includes(one.text) || (notes.length > 0 && pointsToCode(one));
    const rules = asLines(effectRulesInWords(effect, vocabularyOf(game)).filter((one) => !isInGist(one)));
    return {
      name,
      left: timer.left,
      share: timer.share,
      isSuppressed: effect.suppressed,
      gist: notes.join(' '),
      rules,
    };
  });
}
