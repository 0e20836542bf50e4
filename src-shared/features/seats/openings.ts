// The page that a seat's action would open with. Nothing has begun, so it is tried on the seat's own copy of the game.
import { attempt, refuse } from '../../base/refusal';
import type { JsonObject } from '../../base/schemas';
import type { Prompt } from '../../engine/waiting';
import type { Page } from '../../kernel/form';
import type { Shelf } from '../../kernel/library';
import type { Game } from '../../kernel/table';
import { inTurnOrder } from '../../mechanics/targets';
import type { Character } from '../../model/character';
import type { Offer } from './actions';
import { fillAsSeat, type SeatValues } from './choices';
import { withOtherSecrets } from './doubts';
import { seatOdds } from './odds';
import { askedOf, complaintsIn, drawn, firstPrompt, rollsBeyondDoubt, type Asked } from './pages';
import { hasRuling } from './terms';

const MOST_TARGETS_TRIED = 16;

/**
 * The rules may object to the target that they propose, as to first aid for oneself. The GM would overrule that and
 * pick another. A seat cannot, so it opens at someone who will do.
 */
function openingIn(known: Game, actor: Character, { command }: Offer, shelf: Shelf): Prompt | null {
  const usual = attempt(() => firstPrompt(known, actor, command, shelf));
  if (usual.ok) return usual.value;
  const isFoe = ({ side }: Character) => Number(side === 'foe');
  const others = command.type === 'use' || command.type === 'cast' ? inTurnOrder(known.state) : [];
  for (const { id } of others.sort((a, b) => isFoe(a) - isFoe(b)).slice(0, MOST_TARGETS_TRIED)) {
    const aimed = attempt(() => firstPrompt(known, actor, { ...command, targets: [id] }, shelf));
    if (aimed.ok && aimed.value) return aimed.value;
  }
  return refuse(usual.reason);
}

/** `hasPrompt` is false for an action that has nothing to ask before it begins. `isDrawn` is for a page that a phone will draw. */
export function openingOf(
  known: Game,
  actor: Character,
  offer: Offer,
  shelf: Shelf,
  values: SeatValues,
  isDrawn: boolean,
): Asked & { hasPrompt: boolean } {
  const prompt = openingIn(known, actor, offer, shelf);
  const own = [actor.id];
  const fill = (given: SeatValues) => fillAsSeat(known.state, prompt?.fill ?? (() => {}), own, given, offer.settles);
  const proposed = fill({});
  const filled = Object.keys(values).length > 0 ? fill(values) : proposed;
  const asked = askedOf(known, own, filled, proposed);

  const other = isDrawn ? withOtherSecrets(known) : null;
  const otherPage = other && pageAgain(other, actor, offer, shelf, filled.values);
  const oddsIn = (game: Game) => (game === known ? filled.page : otherPage)?.odds?.() ?? null;
  const isForGm = hasRuling(filled.page);
  const page = {
    ...asked.page,
    title: offer.label,
    isForGm,
    rolls: isForGm ? [] : rollsBeyondDoubt(asked, otherPage),
    odds: isDrawn && !offer.readsSecrets ? seatOdds(known, actor, oddsIn) : null,
    obstacle: offer.unavailable ?? complaintsIn(filled)[0] ?? null,
  };
  if (isForGm) asked.rolls.clear();
  return { ...asked, page, hasPrompt: prompt !== null };
}

/** Where the secrets have other stand-ins. What the rules then object to, such as an empty pool, is beside the point. */
function pageAgain(game: Game, actor: Character, offer: Offer, shelf: Shelf, values: JsonObject): Page | null {
  const prompt = attempt(() => firstPrompt(game, actor, { ...offer.command, anyway: true }, shelf));
  return prompt.ok ? drawn(prompt.value?.fill, values) : null;
}
