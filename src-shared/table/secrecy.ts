// Hiding and revealing. The players' names are numbered among the visible alone, so a label never hints at the hidden.
import { publicName } from '../chronicle/line';
import type { Campaign } from '../state/campaign';
import type { Character } from '../state/character';
import { HEALTH_DISPLAYS } from '../state/settings';
import { isHidden } from './characters';

/** "Goblin 12" is the kind "Goblin" with the number 12. */
export function splitNumber(name: string): { kind: string; number: number | null } {
  const [, kind, digits] = /^(.*\S) (\d{1,6})$/.exec(name) ?? [];
  return kind ? { kind, number: Number(digits) } : { kind: name, number: null };
}

const labelsNamed = (state: Campaign, name: string) =>
  Object.values(state.characters).flatMap(({ shownAs }) => (shownAs?.name === name ? [shownAs] : []));

export function reveal(state: Campaign, characters: readonly Character[]): void {
  const labelsByName = new Map<string, ReturnType<typeof labelsNamed>>();
  for (const character of characters.filter(isHidden)) {
    const name = character.alias || (character.side === 'party' ? character.name : splitNumber(character.name).kind);
    const labels = labelsByName.get(name) ?? labelsNamed(state, name);
    if (labels[0]) labels[0].number ??= 1;
    const number = labels.length > 0 ? Math.max(...labels.map((label) => label.number ?? 1)) + 1 : null;
    character.shownAs = { name, number };
    character.revealsOnTurn = false;
    labelsByName.set(name, [...labels, character.shownAs]);
  }
}

export function hide(state: Campaign, character: Character): void {
  const label = character.shownAs;
  if (!label) return;
  character.shownAs = null;
  const others = labelsNamed(state, label.name);
  for (const other of others) {
    if (others.length === 1) other.number = null;
    else if (other.number !== null && other.number > (label.number ?? 0)) other.number--;
  }
  // The latest roll or result may name them.
  state.stageClearedAt = state.publicLines;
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
    return isHidden(character) || (!!character.alias && character.alias !== later.alias) || sharesPool || changesSide;
  });
  const tellsMore = (setting: 'partyHealth' | 'foeHealth') =>
    HEALTH_DISPLAYS.indexOf(to.settings[setting]) < HEALTH_DISPLAYS.indexOf(from.settings[setting]);
  return (
    unmasks ||
    Object.keys(from.secretEffects).some((id) => id in to.world.effects && !to.secretEffects[id]) ||
    Object.values(from.counters).some(({ id, secret }) => secret && to.counters[id]?.secret === false) ||
    tellsMore('partyHealth') ||
    tellsMore('foeHealth')
  );
}
