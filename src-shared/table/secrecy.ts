// Hiding and revealing. A public number is given at the first reveal, so it never hints at those not yet seen, and is
// then kept, as a miniature keeps its own.
import type { Id } from '../base/schemas';
import { splitNumber } from '../base/words';
import type { Campaign } from '../model/campaign';
import type { Character } from '../model/character';
import { publicName } from '../model/line';
import { characterOf, hasSecretStatistics, isHidden, isPresent } from '../model/people';
import { HEALTH_DISPLAYS } from '../model/settings';

/** For a name that is just as the GM typed it. A number at its end is then part of it, and not the app's own count. */
export function takeAsTyped(character: Character): void {
  if (splitNumber(character.name).number !== null) character.hasOwnNumber = true;
}

/** What the players are to call them, and the number that the GM's name has after that. */
function labelOf({ alias, side, name, hasOwnNumber }: Character): { kind: string; number: number | null } {
  const split = splitNumber(name);
  const hasZeros = hasOwnNumber && name !== `${split.kind} ${split.number}`;
  return alias || side === 'party' || hasZeros ? { kind: alias || name, number: null } : split;
}

const kindOf = (character: Character) => character.shownAs?.name ?? labelOf(character).kind;

/** Undefined for someone whom the players have never seen. */
const numberOf = ({ shownAs, knownNumber }: Character) => shownAs?.number ?? knownNumber ?? (shownAs ? 1 : undefined);

const ownNumberOf = (character: Character) => (character.hasOwnNumber ? labelOf(character).number : null);

const byKind = (state: Campaign) => Map.groupBy(Object.values(state.characters), kindOf);

/** One who is alone in sight shows no number, which would say that there are others. */
function showNumbers(namesakes: readonly Character[]): void {
  const seen = namesakes.filter((character) => !isHidden(character));
  for (const character of seen) {
    const number = numberOf(character) ?? 1;
    const isShown = seen.length > 1 || number === ownNumberOf(character);
    if (!isShown) character.knownNumber = number;
    character.shownAs = { name: kindOf(character), number: isShown ? number : null };
  }
}

/** `wishOf` gives the number that a newcomer takes if it is free. */
export function reveal(state: Campaign, characters: readonly Character[], wishOf = ownNumberOf): void {
  const arrivals = Map.groupBy(characters.filter(isHidden), kindOf);
  if (arrivals.size === 0) return;
  const kinds = byKind(state);
  for (const [name, newcomers] of arrivals) {
    const namesakes = kinds.get(name) ?? [];
    const taken = new Set(namesakes.flatMap((character) => numberOf(character) ?? []));
    for (const character of newcomers) {
      const wish = wishOf(character);
      const number = character.knownNumber ?? (wish === null || taken.has(wish) ? Math.max(0, ...taken) + 1 : wish);
      taken.add(number);
      Object.assign(character, { shownAs: { name, number }, revealsOnTurn: false });
    }
    showNumbers(namesakes);
  }
}

export function hide(state: Campaign, ...characters: Character[]): void {
  const seen = characters.filter((character) => !isHidden(character));
  if (seen.length === 0) return;
  const vacated = new Set(seen.map(kindOf));
  for (const character of seen) {
    const isStillCalledSo = kindOf(character) === labelOf(character).kind;
    if (isStillCalledSo) character.knownNumber = numberOf(character);
    else delete character.knownNumber;
    character.shownAs = null;
  }
  const kinds = byKind(state);
  for (const name of vacated) showNumbers(kinds.get(name) ?? []);
  // The latest roll or result may name them.
  state.stageClearedAt = state.publicLines;
}

export function conceal(state: Campaign, ids: readonly Id[], untilTurn: boolean): void {
  const characters = ids.map((one) => characterOf(state, one));
  hide(state, ...characters);
  for (const character of characters) character.revealsOnTurn = untilTurn;
}

/** For someone just renamed. If the players could not watch that happen, their recap must not join the two names. */
export function changeGuiseIfUnseen(state: Campaign, character: Character): void {
  const isOffStage = character.side !== 'party' && !isPresent(state, character.id);
  if (isHidden(character) || character.alias || isOffStage) character.guise = (character.guise ?? 0) + 1;
}

/** Every line about them keeps the list, so it is short. */
const MOST_FORMER_NAMES = 8;

/** The players see a row of the order change its name, and so know that it is no newcomer. */
function noteFormerName(state: Campaign, character: Character): void {
  const name = publicName(character);
  if (name === null || !state.world.encounter?.places[character.id]) delete character.formerNames;
  else character.formerNames = [...new Set(character.formerNames).add(name)].slice(-MOST_FORMER_NAMES);
}

/** Gives a new public name to someone whose name or alias has changed. */
export function relabel(state: Campaign, character: Character): void {
  const wasSeen = !isHidden(character);
  noteFormerName(state, character);
  hide(state, character);
  delete character.knownNumber;
  if (!wasSeen) return;
  // Dropping an alias puts them back in the gap that they left.
  const { kind, number } = labelOf(character);
  const fillsGap = byKind(state)
    .get(kind)
    ?.some((other) => (numberOf(other) ?? 0) > (number ?? Infinity));
  reveal(state, [character], () => (fillsGap ? number : ownNumberOf(character)));
}

/** Whether going from one state to the other would show the players something that is now kept from them. */
export function revealsMore(from: Campaign, to: Campaign): boolean {
  const unmasks = Object.values(from.characters).some((character) => {
    const later = to.characters[character.id];
    if (!later || later === character || publicName(later) === null) return false;
    const sharesPool = character.secretPools.some((key) => !later.secretPools.includes(key));
    const changesSide = character.side === 'foe' && later.side !== 'foe';
    const showsStatistics = hasSecretStatistics(from, character) && !hasSecretStatistics(to, later);
    const showsFace = !!later.portrait && !later.isPortraitSecret && !!character.isPortraitSecret;
    const dropsAlias = !!character.alias && character.alias !== later.alias;
    return isHidden(character) || dropsAlias || sharesPool || changesSide || showsStatistics || showsFace;
  });
  const tellsMore = (setting: 'partyHealth' | 'foeHealth') =>
    HEALTH_DISPLAYS.indexOf(to.settings[setting]) < HEALTH_DISPLAYS.indexOf(from.settings[setting]);
  return (
    unmasks ||
    Object.keys(from.secretEffects).some((id) => id in to.world.effects && !to.secretEffects[id]) ||
    Object.values(from.counters).some(({ id, secret }) => secret && to.counters[id]?.secret === false) ||
    (!!to.settings.showsFoeStatistics && !from.settings.showsFoeStatistics) ||
    tellsMore('partyHealth') ||
    tellsMore('foeHealth')
  );
}
