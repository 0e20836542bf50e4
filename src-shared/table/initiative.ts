// Initiative is dice or a number, and the number may have a fraction, which puts someone between two others.
import { refuse } from '../base/refusal';
import { textReadBy, type Id } from '../base/schemas';
import { signed } from '../base/words';
import { decimalIn } from '../dice/decimals';
import { readFormula } from '../dice/fields';
import { parseDice } from '../dice/notation';
import { DEFAULTS, type Form, type RollRequest } from '../kernel/form';
import { hasDice, type Run } from '../kernel/run';
import type { Game } from '../kernel/table';
import { cardIn } from '../model/cards';
import { profile, type Character } from '../model/character';
import { say } from '../model/line';
import { characterOf, everyone, isHazard } from '../model/people';
import type { KnownRoll } from '../model/public-roll';
import { isRolled } from '../model/turn-order';
import { drawCards } from './deck';
import { useUp } from './effects';
import { withoutSecretEffects } from './secret-effects';
import { campOf } from './sides';
import { withTraits } from './traits';

/** Dice, a number or a card. Empty means whatever is usual. */
export const typedInitiative = textReadBy((text) => decimalIn(text) ?? cardIn(text) ?? readFormula(text));

/** Its modifiers are listed in the form, or else are `switched` as in an earlier one. */
export function initiativeRoll(
  game: Game,
  character: Character,
  dice?: string,
  form = DEFAULTS,
  switched?: readonly string[],
) {
  const bonus = character.initiativeBonus === 0 ? '' : signed(character.initiativeBonus);
  const formula = dice ?? (character.initiative || game.state.settings.initiative) + bonus;
  const plain = withTraits(game, character, formula).replace(/\s*\+\s*0$/, '');
  // A number that the GM gives is the total, with its modifiers in it already.
  const isTotal = dice !== undefined && !hasDice(plain);
  const check = isTotal ? undefined : game.system.initiativeCheck(game, character, plain, form, switched);
  const changed = check?.dice ?? plain;
  const asKnown = (): KnownRoll | undefined => {
    const open = withoutSecretEffects(game, character.id);
    const known = open && initiativeRoll(open, character, dice, DEFAULTS, check?.switched).request.dice;
    return known && known !== changed ? { dice: known } : undefined;
  };
  const request: RollRequest = {
    label: say`${character} rolls initiative`,
    dice: changed,
    asKnown,
    by: character.id,
    isCalledFor: true,
    needs: 'anyTotal',
    allowsFraction: true,
    quiet: true,
  };
  return { request, spends: check?.spends ?? [], isChoice: check?.isChoice === true };
}

/** Refuses a formula now that would otherwise be refused when a fight starts. */
export function checkInitiative(game: Game): void {
  const newcomer = { ...profile.parse({ name: 'Anyone' }), id: '0', alias: '', revealsOnTurn: false, shownAs: null };
  const [someone = newcomer] = everyone(game.state).filter(({ initiative }) => !initiative);
  parseDice(withTraits(game, someone, game.state.settings.initiative));
}

/** The same for someone's own dice. */
export function checkOwnInitiative(game: Game, character: Character): void {
  if (character.initiative) parseDice(withTraits(game, character, character.initiative));
}

/** Gives each one's initiative, with one form for all who roll real dice or have a modifier to decide on. */
export function rollInitiative(run: Run, characters: readonly Character[], typed = ''): (id: Id) => number {
  const card = cardIn(typed);
  if (card !== null && run.state.settings.turnOrder !== 'cards')
    refuse(`“${typed}” is a card, and the turn order is not by cards.`);
  const fixed = decimalIn(typed) ?? card;
  if (fixed !== null) return () => fixed;
  const rolls = characters.map((one) => {
    const ask = (form: Form) => initiativeRoll(run, one, typed || undefined, form.row(one.id, one.name));
    const { request, isChoice } = ask(DEFAULTS);
    return [one.id, { request, isChoice, ask }] as const;
  });
  const { rolled, spends } = run.rollOrAsk('initiative', 'Initiative', Object.fromEntries(rolls));
  if (spends.length > 0) run.once('initiative uses up', (table) => spends.forEach((effect) => useUp(table, effect)));
  return (id) => rolled(id).total;
}

/** The initiative that the kind of order gives each of them. Null where it has none to give. */
export function usualInitiative(run: Run, characters: readonly Character[]): (id: Id) => number | null {
  const { state } = run;
  const kind = state.settings.turnOrder;
  const creatures = characters.filter((one) => !isHazard(one));
  const rolled = isRolled(kind) ? rollInitiative(run, creatures) : null;
  const hands = kind === 'cards' ? drawCards(run, creatures) : {};
  return (id) => {
    const character = characterOf(state, id);
    return character.hazardAt ?? rolled?.(id) ?? hands[id] ?? state.world.encounter?.sides?.[campOf(character)] ?? null;
  };
}
