// The exact chance of each total and effect die, when a pool is placed as the prompt proposes.
import { remembered } from '../../dice/remembered';
import { merged, type Tally } from '../../dice/tally';
import { MOST_DICE, type Hand, type PoolDie } from './dice-pool';
import type { HouseRules } from './house-rules';
import { DICE_IN_TOTAL, HITCHES_IN_BOTCH } from './placement';

export interface Placing {
  total: number;
  effect: number;
  botch: boolean;
}

const BOTCH: Placing = { total: 0, effect: 4, botch: true };

/** The ways to choose 0, 1, 2... from so many. */
const pascalRow = (size: number): bigint[] =>
  size === 0 ? [1n] : [...pascalRow(size - 1), 0n].map((ways, at, above) => ways + (above[at - 1] ?? 0n));
const CHOICES = Array.from({ length: MOST_DICE + 1 }, (_, size) => pascalRow(size));

/** A gain is a part of the total, plus these for the two largest dice if they are in it. */
const [SECOND, LARGEST] = [64, 128];

type Rules = Pick<HouseRules, 'botches' | 'hitchAdds'>;

/**
 * The best `count` dice. Faces are dealt out from the highest down, so all the dice of a group that are large enough
 * and still have none are alike, and only their number matters. Going die by die is too slow for twelve of them.
 * The effect die is the largest that is left, so the two largest are groups of their own, and are dealt to last.
 */
function placingsOf(dice: PoolDie[], count: number, rules: Rules): Tally<Placing> {
  const bySize = dice.toSorted((a, b) => b.sides - a.sides);
  const rest = bySize.slice(2);
  const groups = [false, true].map((canHitch) => rest.filter((die) => die.canHitch === canHitch));
  groups.push(bySize.slice(1, 2), bySize.slice(0, 1));
  const deals = Array.from({ length: 12 }, (_, at) => 12 - at)
    .flatMap((face) =>
      groups.map((members, group) => {
        const isHitch = face === 1 && members[0]?.canHitch === true;
        const value = isHitch && rules.hitchAdds === 'nothing' ? 0 : face;
        return { face, group, isHitch, value, able: members.filter(({ sides }) => sides >= face).length };
      }),
    )
    .filter(({ able }) => able > 0)
    .sort((a, b) => b.value - a.value);
  const known = new Map<number, Map<number, bigint>>();

  /** The ways to each further gain without a botch, when so many dice of each group already have a face. */
  function gainsFrom(at: number, dealt: number[], hitches: number): Map<number, bigint> {
    if (rules.botches && hitches >= HITCHES_IN_BOTCH) return new Map();
    const deal = deals[at];
    if (!deal) return new Map([[0, 1n]]);
    const key = [hitches, ...dealt].reduce((all, digit) => all * CHOICES.length + digit, at);
    const gains = known.get(key) ?? new Map<number, bigint>();
    if (known.has(key)) return gains;
    known.set(key, gains);

    const { face, group, isHitch, value, able } = deal;
    const done = dealt[group] ?? 0;
    const room = Math.max(0, count - dealt.reduce((all, some) => all + some));
    const worth = value + ([0, 0, SECOND, LARGEST][group] ?? 0);
    for (let showing = face === 1 ? able - done : 0; showing <= able - done; showing++) {
      const choices = CHOICES[able - done]?.[showing] ?? 0n;
      const later = gainsFrom(at + 1, dealt.with(group, done + showing), hitches + (isHitch ? showing : 0));
      for (const [more, ways] of later) {
        const gain = worth * Math.min(room, showing) + more;
        gains.set(gain, (gains.get(gain) ?? 0n) + choices * ways);
      }
    }
    return gains;
  }

  const outcomes = [...gainsFrom(0, [0, 0, 0, 0], 0)].map(([gain, ways]): [Placing, bigint] => {
    const spare = gain & LARGEST ? (gain & SECOND ? 2 : 1) : 0;
    return [{ total: gain % SECOND, effect: bySize[spare]?.sides ?? 4, botch: false }, ways];
  });
  const ways = dice.reduce((all, { sides }) => all * BigInt(sides), 1n);
  const botches = outcomes.reduce((left, [, some]) => left - some, ways);
  return { outcomes: botches > 0n ? [...outcomes, [BOTCH, botches]] : outcomes, ways };
}

/** Several casters' totals add, the largest effect die counts, and one botch fails them all. */
function together(a: Tally<Placing>, b: Tally<Placing>): Tally<Placing> {
  const outcomes = a.outcomes.flatMap(([one, ways]) =>
    b.outcomes.map(([other, more]): [Placing, bigint] => {
      const both = { total: one.total + other.total, effect: Math.max(one.effect, other.effect), botch: false };
      return [one.botch || other.botch ? BOTCH : both, ways * more];
    }),
  );
  return merged({ outcomes, ways: a.ways * b.ways }, ({ total, effect, botch }) => (botch ? -1 : total * 16 + effect));
}

/** The odds meet the same pools at every threshold that the Veil can set. */
const workedOut = remembered((text) => {
  const [pools, effect, count, rules] = JSON.parse(text) as [PoolDie[][], number, number, Rules];
  const potion: Tally<Placing> = { outcomes: [[{ total: 0, effect, botch: false }, 1n]], ways: 1n };
  return pools.map((dice, at) => placingsOf(dice, at === 0 ? count : DICE_IN_TOTAL, rules)).reduce(together, potion);
});

/** With a plot point, the leading roller adds a third die. Only the totals are then of use. */
export function placingsFor(hands: readonly Hand[], { botches, hitchAdds }: Rules, plotPoints = 0): Tally<Placing> {
  const pools = hands.map(({ dice }) => dice.map(({ sides, canHitch }) => ({ sides, canHitch })));
  const spare = Math.max(...hands.map(({ spareEffectDie }) => spareEffectDie));
  return workedOut(JSON.stringify([pools, spare, DICE_IN_TOTAL + plotPoints, { botches, hitchAdds }]));
}
