// What a blow comes to, once its target's modifiers have had their say.
import { partsInWords, sum } from '../base/breakdown';
import { holds, numberOf } from '../dice/evaluate';
import { nameKey, type Scope } from '../dice/formula';
import { rememberedByWords } from '../dice/remembered';
import type { GameSystem } from '../kernel/system';
import type { Game, Softening } from '../kernel/table';
import type { Character } from '../model/character';
import type { Movement } from '../model/events';
import { asList } from '../model/modifier';
import { stillHere } from '../model/people';
import { gathered, Topic, topicOn, type Applying } from './modifiers';
import { kindsIn, reductionOf, scopeOfModifier, within } from './stats';

export type Blow = Pick<Movement, 'source' | 'share' | 'tags'>;

const DAMAGE_TAKEN = nameKey('damage taken');

const USUAL_TYPES = ['acid', 'bludgeoning', 'cold', 'fire', 'lightning', 'piercing', 'poison', 'slashing'];

/** Those to offer. A game that lists none takes any. */
export const damageTypesOf = ({ rules }: GameSystem): string[] =>
  rules.damageTypes?.length ? rules.damageTypes : USUAL_TYPES;

const hasAny = (names: readonly string[], wanted: readonly string[]) =>
  names.some((name) => wanted.some((other) => nameKey(other) === nameKey(name)));

const takingDamage = rememberedByWords(([...tags]) => {
  const { covers } = topicOn(DAMAGE_TAKEN);
  return new Topic((one) => covers(one) && !hasAny(asList(one.unless), tags));
});

function timesInWords(times: number, because: string): string {
  const verb = { 0: 'stopped', 0.5: 'halved', 2: 'doubled' }[times] ?? `times ${times}`;
  return because ? `${verb} by ${because}` : verb;
}

const UNSOFTENED: Softening = {
  changesNothing: true,
  ofPart: (amount) => Math.max(0, amount),
  ofSum: (total) => Math.max(0, total),
  workOut(parts) {
    const dealt = sum(parts.map(({ amount }) => Math.max(0, amount)));
    const words = () => parts.map(({ amount, type }) => `${amount} ${type}`.trim()).join('; ');
    return { dealt, working: parts.length === 1 ? '' : `${words()} = ${dealt}` };
  },
};

/**
 * Each typed part is cut by the blow's own share, then by what is added to that type, then by the strongest
 * resistance, and is then multiplied by the worst weakness, rounding down each time. Reduction comes off the sum.
 */
export function softeningOf(game: Game, target: Character, { source, share, tags = [] }: Blow): Softening {
  const [other] = stillHere(game.state, [source]);
  const scope = (one: Applying) => scopeOfModifier(game, one, { other, scope: (name) => within({ tags }, name, 0) });
  const { applying } = gathered(game, target, takingDamage(tags), {
    isMet: (one, condition) => holds(condition, scope(one)),
  });
  const reduction = reductionOf(game, target);
  if (!share && applying.length === 0 && reduction.total === 0) return UNSOFTENED;
  const added = (one: Applying) => numberOf(one.modifier.add ?? 0, scope(one)) * one.count;
  const kinds = new Map(applying.map((one) => [one, kindsIn(game, one)]));
  const untyped = applying.filter(({ modifier }) => modifier.type === undefined && modifier.add !== undefined);
  for (const one of untyped.filter(added)) {
    reduction.parts.push({ label: one.label, amount: 0 - added(one) });
    reduction.total -= added(one);
  }

  function ofPart(amount: number, type: string, reasons?: string[]): number {
    let left = Math.max(0, amount);
    const multiply = (times: number, because: string) => {
      left = Math.floor(left * times);
      reasons?.push(timesInWords(times, because));
    };
    if (share) multiply(share.times, share.because);
    let [least, most]: (Applying | undefined)[] = [];
    for (const one of applying) {
      const { type: types, add, times = 1 } = one.modifier;
      if (types !== undefined && !hasAny(kinds.get(one) ?? [], [type])) continue;
      if (types !== undefined && add !== undefined && added(one) !== 0) {
        left = Math.max(0, left + added(one));
        reasons?.push(`${added(one) < 0 ? 'less' : 'plus'} ${Math.abs(added(one))} ${one.label}`);
      }
      if (times < (least?.modifier.times ?? 1)) least = one;
      if (times > (most?.modifier.times ?? 1)) most = one;
    }
    for (const one of [least, most]) if (one) multiply(one.modifier.times ?? 1, one.label);
    return left;
  }

  const reduced = (total: number) => (total > 0 ? Math.max(0, total - reduction.total) : 0);
  const conversions = applying.filter(({ modifier: { becomes } }) => becomes !== undefined);
  function converted(amount: number, one: Applying): number {
    const names: Scope = (name) => (name[0] === 'amount' ? amount : scope(one)(name));
    return amount > 0 ? Math.max(0, Math.floor(numberOf(one.modifier.becomes ?? amount, names))) : 0;
  }
  const ofSum = (total: number) => conversions.reduce(converted, reduced(total));
  return {
    ofPart,
    ofSum,
    changesNothing: false,
    workOut(parts) {
      const worked = parts.map(({ amount, type }) => {
        const reasons: string[] = [];
        return { left: ofPart(amount, type, reasons), words: [`${amount} ${type}`.trim(), ...reasons] };
      });
      const total = sum(worked.map(({ left }) => left));
      const [full, dealt] = [reduced(total), ofSum(total)];
      const less = full === total ? '' : ` less ${partsInWords(reduction)}`;
      const isPlain = worked.length === 1 && worked[0]?.words.length === 1;
      const working = isPlain
        ? less && `${total}${less}`
        : `${worked.map(({ words }) => words.join(', ')).join('; ')}${less && `,${less}`} = ${full}`;
      if (dealt === full) return { dealt, working };
      return { dealt, full, working: `${working ? `${working}, which` : full} counts as ${dealt}` };
    },
  };
}
