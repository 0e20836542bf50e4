// Hiding and revealing. The players' names are numbered among the visible alone, so a label never hints at the hidden.
import { publicName } from '../chronicle/line';
import type { Id } from '../schemas';
import type { Campaign } from '../state/campaign';
import type { Character } from '../state/character';
import { HEALTH_DISPLAYS } from '../state/settings';
import { splitNumber } from '../words';
import { characterOf, hasSecretStatistics, isHidden } from './characters';

const labelsInUse = (state: Campaign) =>
  Map.groupBy(
    Object.values(state.characters).flatMap(({ shownAs }) => shownAs ?? []),
    ({ name }) => name,
  );

export function reveal(state: Campaign, characters: readonly Character[]): void {
  const namesakes = Map.groupBy(
    characters.filter(isHidden),
    ({ alias, side, name }) => alias || (side === 'party' ? name : splitNumber(name).kind),
  );
  if (namesakes.size === 0) return;
  const labelsByName = labelsInUse(state);
  for (const [name, newcomers] of namesakes) {
    const labels = labelsByName.get(name) ?? [];
    for (const label of labels) label.number ??= 1;
    let number = Math.max(0, ...labels.map((label) => label.number ?? 1));
    for (const character of newcomers) {
      character.shownAs = { name, number: labels.length + newcomers.length > 1 ? ++number : null };
      character.revealsOnTurn = false;
    }
  }
}

/** Their namesakes close ranks, so that no gap in the numbers is left. */
export function hide(state: Campaign, ...characters: Character[]): void {
  const vacated = Map.groupBy(
    characters.flatMap(({ shownAs }) => (shownAs ? { ...shownAs } : [])),
    ({ name }) => name,
  );
  if (vacated.size === 0) return;
  for (const character of characters) character.shownAs = null;
  const labelsByName = labelsInUse(state);
  for (const [name, gone] of vacated) {
    const others = labelsByName.get(name) ?? [];
    for (const other of others) {
      const own = other.number ?? 1;
      other.number = others.length === 1 ? null : own - gone.filter(({ number }) => (number ?? 0) < own).length;
    }
  }
  // The latest roll or result may name them.
  state.stageClearedAt = state.publicLines;
}

export function conceal(state: Campaign, ids: readonly Id[], untilTurn: boolean): void {
  const characters = ids.map((one) => characterOf(state, one));
  hide(state, ...characters);
  for (const character of characters) character.revealsOnTurn = untilTurn;
}

/** Gives a new public name to someone visible whose name or alias has changed. */
export function relabel(state: Campaign, character: Character): void {
  if (isHidden(character)) return;
  hide(state, character);
  reveal(state, [character]);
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
