// The few shapes that the irregular spells are written in.
import type { Modifier } from '../../../../../model/modifier';
import type { ActionDesign, EffectDesignInput, Step, StepOf, Steps, Trigger } from '../../../../../model/steps';
import type { Ability } from '../../block';
import { lingering } from '../lingering';

/** The game's spell fields, by their keys. */
export interface Irregular {
  aim?: 'friend' | 'self' | 'nobody';
  targets?: null | number;
  basetargets?: number;
  lasts?: string;
  freefrom?: number;
  ownwards?: boolean;
  do: Steps;
  /** Some rule of it is only told. */
  isPartial?: boolean;
}

type Check = Partial<StepOf<'check'>>;
type Rules = Omit<EffectDesignInput, 'name'>;

export const END: Steps = [{ remove: 'this' }];
export const WHILE_IT_LASTS = 'spell.duration';
/** For a spell whose duration grows with its slot. */
export const BY_SLOT = { for: 'span' };

export const tell = (say: string): Step => ({ say, secret: true });

export const hurt = (damage: string, type: string, more: Partial<StepOf<'damage'>> = {}): Step => ({
  damage,
  type,
  ...more,
});

export const save = (ability: Ability, failure: Steps, { then, ...more }: Check = {}): Step => ({
  ...{ check: 'save', who: 'targets', with: ability, against: 'dc', tags: ['magic'] },
  shows: { Failure: '{target} fails' },
  then: { Failure: failure, ...then },
  ...more,
});

export const halved = (damage: string, type: string, also: Steps = [], more: Partial<StepOf<'damage'>> = {}) => ({
  Success: [hurt(damage, type, { times: 'if_saved', because: 'a save', ...more })],
  Failure: [hurt(damage, type, { times: 'if_failed', because: 'Evasion', ...more }), ...also],
});

/** A save for half. Those who fail `also` suffer more. */
export const half = (ability: Ability, damage: string, type: string, also: Steps = [], more: Check = {}): Step =>
  save(ability, [], { tags: ['magic', 'harm'], then: halved(damage, type, also), ...more });

export const strike = (kind: 'melee' | 'ranged', hit: Steps): Step => ({
  ...{ check: 'attack', dice: 'd20 + spell_attack', tags: ['spell', kind], overrule: true },
  shows: { Hit: 'Hits {target}' },
  then: { Hit: hit },
});

/** One that the bearer of an effect makes. */
export const ownSave = (ability: Ability, success = END, failure: Steps = []): Step => ({
  ...{ check: 'save', with: ability, against: 'dc', tags: ['magic'] },
  then: { Success: success, Failure: failure },
});

export const atTurnEnd = (...steps: Steps): Trigger => ({ on: 'turn end', do: steps });
export const atTurnStart = (...steps: Steps): Trigger => ({ on: 'turn start', do: steps });
export const whenHurt = (...steps: Steps): Trigger => ({ on: 'damage taken', do: steps });

export const ON_ATTACKING: Trigger = { on: 'check', check: 'attack', do: END };

export const escape = (stat: string, more: Check = {}): Record<string, ActionDesign> => ({
  'Break free': { do: [{ check: 'test', with: stat, against: 'dc', then: { Success: END }, ...more }] },
});

export const effect = (name: string, rules: Rules = {}, more: Partial<StepOf<'effect'>> = {}): Step => ({
  effect: { name, ...rules },
  ...more,
});

export const lasting = (name: string, rules: Rules = {}, more: Partial<StepOf<'effect'>> = {}): Step =>
  effect(name, rules, { for: WHILE_IT_LASTS, ...more });

export const area = (name: string, note: string, buttons: Record<string, Steps> = {}) =>
  lingering(
    name,
    WHILE_IT_LASTS,
    note,
    Object.fromEntries(Object.entries(buttons).map(([label, steps]) => [label, { targets: 'any', do: steps }])),
  );

export const which = (label: string, then: Record<string, Steps>): Step => ({
  choose: 'way',
  label,
  options: Object.keys(then),
  then,
});

export const worse = (on: Modifier['on'], more: Partial<Modifier> = {}): Modifier => ({
  on,
  roll: 'disadvantage',
  ...more,
});
export const better = (on: Modifier['on'], more: Partial<Modifier> = {}): Modifier => ({
  on,
  roll: 'advantage',
  ...more,
});

export const WILLING: Modifier = {
  on: 'save',
  label: 'Willing',
  result: 'Failure',
  if: '(side = "foe") = (other.side = "foe") or not other',
};

export const OUT_OF_REACH: Modifier[] = [
  { on: 'attack', aimed: true, forbid: true },
  { on: 'damage taken', times: 0 },
];

export const ofKind = (whose: string, kinds: readonly string[]): string =>
  kinds.map((kind) => `${whose}creature_type = "${kind}"`).join(' or ');

export const PLANAR = ['celestial', 'elemental', 'fey', 'fiend'];

/** Kills with no damage. */
export const SLAY: Step = { each: 'targets', acts: true, do: [{ use: 'be slain' }] };

/** Among an effect's own steps: adds to a count on its bearer, which runs `steps` once it is `full`. */
export const tally = (name: string, full: number, steps: Steps, count: string | number = 1): Step =>
  effect(
    name,
    { stacks: true, triggers: [{ on: 'effect', if: `count >= ${full} and effect = "${name}"`, do: steps }] },
    { who: 'actor', needs: 'this', count, if: count },
  );

/** A Constitution save as each turn ends, until three have gone one way. */
export const bestOfFive = (name: string, failed: Steps, more: Partial<Trigger> = {}): Trigger => ({
  ...atTurnEnd(
    ownSave('con', [tally('Saves passed', 3, [{ remove: name, who: 'actor' }])], [tally('Saves failed', 3, failed)]),
  ),
  ...more,
});
