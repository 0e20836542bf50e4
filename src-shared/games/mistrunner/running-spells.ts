// The spells that are running or being cast, which others can identify and counter.
import { LIMITS } from '../../base/limits';
import { refuse } from '../../base/refusal';
import type { Id } from '../../base/schemas';
import { listed } from '../../base/words';
import { effectsByCast } from '../../mechanics/lasting-effects';
import type { Campaign } from '../../model/campaign';
import type { Character } from '../../model/character';
import type { Effect } from '../../model/effect';
import { effectInWords } from '../../table/effects';
import { effectData, IDENTIFY, UNKNOWN, UNKNOWN_EFFECT, type EffectData } from './landing';

/** All that one cast has left running. */
export interface RunningSpell extends EffectData {
  effects: Effect[];
  /** Undefined if they have left the game. */
  caster: Character | undefined;
  /** For the GM: "Grave Chill on Bo and Cy". */
  label: string;
  /** The players can see no part of it. */
  isSecret: boolean;
}

export function runningSpells(state: Campaign): RunningSpell[] {
  return effectsByCast(state, effectData).map((cast) => {
    const { effects, spell, power } = cast;
    const places = new Set(
      effects.flatMap(({ bearer, place }) => state.characters[bearer ?? '']?.name ?? (place || [])),
    );
    const where = places.size === 0 ? '' : `${power === null ? ' by' : ' on'} ${listed([...places])}`;
    return {
      ...cast,
      caster: state.characters[effects[0]?.source ?? ''],
      label: spell + where,
      isSecret: effects.every((effect) => effectInWords(state, effect).players === null),
    };
  });
}

/** The one of them that an effect is part of. */
export const spellWith = (spells: RunningSpell[], effect: Id): RunningSpell =>
  spells.find(({ effects }) => effects.some(({ id }) => id === effect)) ?? refuse('That spell has already ended.');

/** Gives a spell's effects their true names. */
export function unmask({ effects, spell }: RunningSpell): void {
  for (const effect of effects) {
    effect.name = (effect.name === UNKNOWN_EFFECT ? spell : effect.name.replace(UNKNOWN, () => spell)).slice(
      0,
      LIMITS.name,
    );
    effect.spell &&= spell;
    effect.data.isUnknown = false;
    effect.buttons = effect.buttons.filter(({ label }) => label !== IDENTIFY.label);
    if (effect.onExpiry) effect.onExpiry.isUnknown = false;
  }
}
