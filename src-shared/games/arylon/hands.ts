// Who takes part in a cast, and the dice that each of them picks up.
import { z } from 'zod';
import { whole } from '../../base/schemas';
import type { Form } from '../../kernel/form';
import type { Game } from '../../kernel/table';
import { charactersAsOptions, inTurnOrder } from '../../mechanics/targets';
import type { Character } from '../../model/character';
import { areOpposed, stillHere } from '../../model/people';
import { findPool } from '../../table/pools';
import { askForTrait, askPool, castingAttribute, hand, spellSources, type Recipe } from './checks';
import { houseRulesOf } from './house-rules';
import { whyNotCaster } from './objections';
import { MANA, maximumMana } from './pools';
import { sheetOf } from './sheet';
import type { Kind } from './veil';

export const castersHand = hand.extend({ usesBlood: z.boolean(), share: whole(0).optional() });
export type CastersHand = z.infer<typeof castersHand>;

export function askHelpers(form: Form, game: Game, caster: Character, kind: Kind): Character[] {
  const able = inTurnOrder(game.state).filter((other) => other.id !== caster.id && !whyNotCaster(game, other));
  if (able.length === 0) return [];
  const friends = able.filter((other) => !areOpposed(caster, other));
  const options = charactersAsOptions(game.state, able);
  // Each helper shares the cost and risks the backlash, so only one is proposed, and only for a ritual.
  const proposed = kind === 'ritual' ? friends.slice(0, 1).map(({ id }) => id) : [];
  return stillHere(game.state, form.several('helpers', proposed, { label: 'Other casters', options }));
}

export const askBlood = (form: Form, caster: Character, proposed: boolean): boolean =>
  sheetOf(caster).bloodMagic &&
  form.toggle('blood', proposed, { label: 'Blood magic', help: 'Half the mana, and as much stun.' });

/** One caster's pool, with the mana that they will have once their sheet has learned what it lacked. */
export function askHand(form: Form, game: Game, caster: Character, recipe: Recipe, isFolded = false) {
  const before = sheetOf(caster);
  const { own, learned } = askForTrait(form, caster, castingAttribute(before, recipe));
  const pool = askPool(form, game, caster, spellSources(own, recipe), { isSpell: true, isFolded });
  const rules = houseRulesOf(game);
  const raise = MANA in caster.maxima ? 0 : maximumMana(own, rules).total - maximumMana(before, rules).total;
  const mana = (findPool(game, caster.id, MANA)?.value ?? Infinity) + raise;
  const hand: CastersHand = { ...pool, usesBlood: askBlood(form, caster, false) };
  return { hand, learned, mana };
}
