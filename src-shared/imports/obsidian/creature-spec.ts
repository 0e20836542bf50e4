// The many ways in which an encounter block can name a creature. Every scalar arrives as text.
import { attempt, refuse } from '../../refusal';
import type { JsonObject } from '../../schemas';
import { isFields } from '../../schemas';
import { shortened } from '../../words';
import { hasDie, readDice, readHealth, readWhole } from '../numbers';

interface Spec {
  creature: string;
  called?: string;
  /** Health, defence, initiative modifier and XP. */
  figures: string[];
  isHidden: boolean;
  isAlly: boolean;
}

interface Listing {
  troop: JsonObject & { creature: string; count: string };
  xp: string;
}

const isCount = (key: string) => /^\d+$/.test(key) || (hasDie(key) && attempt(() => readDice(key)).ok);
const textOf = (value: unknown) => (typeof value === 'string' && !/^(null|~)$/.test(value) ? value.trim() : '');

/** One item of `creatures` can be several: a map may hold more than one count. */
export function listingsIn(item: unknown): Listing[] {
  const counts = isFields(item) ? Object.keys(item).filter(isCount) : [];
  if (!isFields(item) || counts.length === 0) return [listing('1', specOf(item))];
  // With its fields indented too little, a count has them beside it instead of below it.
  return counts.map((count) => listing(readDice(count), specOf(item[count] || item)));
}

function specOf(value: unknown): Spec {
  if (typeof value === 'string') return byPosition(value.split(','));
  if (Array.isArray(value)) return byPosition(value);
  if (!isFields(value)) refuse('It names no creature.');
  const [creature = '', called] = namesIn(value.creature ?? value.name);
  const isOn = (key: string) => /^(true|yes)$/i.test(textOf(value[key]));
  return {
    creature,
    called: value.creature ? textOf(value.name) || called : called,
    figures: [value.hp, value.ac, value.mod ?? value.modifier, value.xp].map(textOf),
    isHidden: isOn('hidden'),
    isAlly: isOn('friend') || isOn('friendly') || isOn('ally'),
  };
}

function byPosition(parts: readonly unknown[]): Spec {
  const has = (word: RegExp) => parts.some((part) => word.test(textOf(part)));
  const [first, ...figures] = parts.filter((part) => !/^(hidden|friend(ly)?|ally)$/i.test(textOf(part)));
  const [creature = '', called] = namesIn(first);
  return {
    creature,
    called,
    figures: figures.map(textOf),
    isHidden: has(/^hidden$/i),
    isAlly: has(/^(friend(ly)?|ally)$/i),
  };
}

/** A name, or a name and a display name. */
const namesIn = (value: unknown): string[] => [value].flat(3).map(textOf);

function listing(count: string, { creature, called = '', figures, isHidden, isAlly }: Spec): Listing {
  const [health = '', defence = '', modifier = '', xp = ''] = figures;
  if (!creature) refuse('It names no creature.');
  const figure = <T>(what: string, written: string, read: (text: string) => T): T | undefined => {
    const reading = attempt(() => (written ? read(written) : undefined));
    return reading.ok ? reading.value : refuse(`${shortened(creature)}’s ${what}: ${reading.reason}`);
  };
  const { max, dice } = figure('health', health, readHealth) ?? {};
  const troop = {
    creature,
    count,
    called,
    arrives: isHidden ? 'hidden' : 'openly',
    health: max ? `${max}` : (dice ?? ''),
    defence: figure('defence', defence, readWhole) ?? null,
    initiativeBonus: figure('initiative modifier', modifier, readWhole) ?? null,
    side: isAlly ? 'ally' : null,
  };
  return { troop, xp };
}
