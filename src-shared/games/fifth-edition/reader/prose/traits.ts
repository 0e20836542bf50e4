// The traits and reactions that the game has rules for.
import type { Steps, Trigger } from '../../../../model/steps';
import { DAMAGE_TYPES, type Feature } from '../block';
import { parryOf } from './parries';
import { relentless } from './relentless';
import { sentencesOf } from './sentences';
import type { Trait } from './trait';

const FEATURES = [
  'Evasion',
  'Magic Resistance',
  'Pack Tactics',
  'Relentless Endurance',
  'Sunlight Sensitivity',
  'Uncanny Dodge',
  'Undead Fortitude',
];

function regeneration(text: string, lastActs: Steps): Trait | undefined {
  const [, amount, proviso = ''] =
    /regains (\d+) hit points at the start of (?:each of )?its turns?([^.]*)/i.exec(text) ?? [];
  if (!amount) return undefined;
  const halting = sentencesOf(text).find((one) => /doesn't function/.test(one)) ?? '';
  const kinds = halting.toLowerCase().match(new RegExp(DAMAGE_TYPES, 'g')) ?? [];
  const halted = 'Not regenerating';
  const diesLate = /dies only/.test(text);
  const healing = { heal: Number(amount), who: 'actor' };
  const triggers: Trigger[] = [
    {
      on: 'turn start',
      name: 'Regeneration',
      if: `${diesLate ? '' : 'health > 0 and '}health < health.max and not has("${halted}")`,
      // Only the GM knows of sunlight and running water.
      ...(/isn't|while/.test(proviso) && { optional: true }),
      do: [healing],
    },
  ];
  if (kinds.length > 0)
    triggers.push({
      on: 'damage taken',
      if: kinds.map((kind) => `type.${kind}`).join(' or '),
      do: [{ effect: { name: halted }, who: 'actor', until: 'end of their next turn', secret: 'side = "foe"' }],
    });
  if (diesLate) {
    const rising = {
      if: `has("${halted}")`,
      then: [
        { say: '{actor} does not regenerate, and dies' },
        { if: 'defeated', then: lastActs, else: [{ defeat: 'actor' }] },
      ],
      // One who is only down, as an ally is, still has a turn to start, and is healed then.
      else: [{ ...healing, if: 'defeated' }],
    };
    const waiting = { effect: { name: 'Regenerating' }, who: 'actor', until: 'start of their next turn', secret: true };
    triggers.push({ on: 'zero', do: [{ ...waiting, expires: [{ if: 'health = 0', then: [rising] }] }] });
  }
  return { triggers, diesLate, isPartial: /holy water/.test(text) };
}

/** `lastActs` are what its other traits do as it dies. */
export function traitOf(written: Feature, lastActs: Steps = []): Trait | undefined {
  const { name, text } = written;
  const bare = name.replace(/ ?\(.*/, '').toLowerCase();
  const feature = FEATURES.find((one) => one.toLowerCase() === bare);
  if (feature) return { feature };
  if (bare === 'legendary resistance') return { pools: { legendary_resistances: Number(/\d+/.exec(name)?.[0] ?? 3) } };
  if (bare === 'regeneration') return regeneration(text, lastActs);
  const guard = parryOf(name, text) ?? relentless(written);
  if (guard) return guard;
  if (/weapon attacks are magical/.test(text))
    return { isMagical: true, isPartial: sentencesOf(text).length > 1 && !/included in/.test(text) };
  const [, weapon, least] =
    /^(?:[\w' -]+? )?(weapon attacks )?scores? a critical hit on a roll of (1\d)(?: or |[-–]|, 19,? or )20\.$/i.exec(
      text,
    ) ?? [];
  if (least && !/\b(?:against|while|when|if|melee|ranged)\b/i.test(text))
    return {
      modifiers: [{ on: 'attack', label: name, widen: 20 - Number(least), ...(weapon && { unless: 'spell' }) }],
    };
  const sneak = bare === 'sneak attack' && /(\d+)d6/.exec(text)?.[1];
  if (sneak) return { stats: { sneak_dice: Number(sneak) } };
  if (/advantage on (?:melee )?attack rolls against any creature that doesn't have all its hit points/i.test(text))
    return { modifiers: [{ on: 'attack', label: name, roll: 'advantage', if: 'other.health < other.health.max' }] };
  if (/^While Bloodied, the [\w -]+ has Advantage on (?:melee )?attack rolls( and saving throws)?\.$/.test(text))
    return {
      modifiers: [
        {
          on: /saving/.test(text) ? ['attack', 'save'] : 'attack',
          label: name,
          roll: 'advantage',
          if: 'health * 2 <= health.max',
        },
      ],
    };
  return undefined;
}
