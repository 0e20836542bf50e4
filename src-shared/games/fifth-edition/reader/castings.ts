// A creature's several kinds of spellcasting as one sheet. That holds one DC, so the others go with their spells.
import { folded } from '../../../base/words';
import type { Casting } from './block';

const FIGURES = ['spell_mod', 'spell_dc', 'spell_attack'];

const figuresOf = ({ stats }: Casting) =>
  Object.fromEntries(Object.entries(stats).filter(([name]) => FIGURES.includes(name)));
const hasFigures = (casting: Casting) => Object.keys(figuresOf(casting)).length > 0;
const prepares = ({ spells, innate }: Casting) => spells.some((name) => !(name in innate));

/** Without the spells that the text has given already. */
function besides({ spells, innate, ...numbers }: Casting, others: readonly Casting[]): Casting {
  const given = new Set(others.flatMap((one) => one.spells.map(folded)));
  const isNew = (name: string) => !given.has(folded(name));
  const gifts = Object.entries(innate).filter(([name]) => isNew(name));
  return { ...numbers, spells: spells.filter(isNew), innate: Object.fromEntries(gifts) };
}

/** What a trait leaves unsaid follows from its own ability, and not from another trait's. */
function giftsOf(casting: Casting, proficiency: number): Casting['innate'] {
  const { spell_mod: modifier } = casting.stats;
  const usual = modifier !== undefined && {
    spell_dc: 8 + proficiency + modifier,
    spell_attack: proficiency + modifier,
  };
  const stats = { ...usual, ...figuresOf(casting) };
  return Object.fromEntries(Object.entries(casting.innate).map(([name, gift]) => [name, { ...gift, stats }]));
}

export interface Castings extends Casting {
  /** The traits whose spells are paid for with slots, and so are cast with another trait's figures. */
  outvoted: string[];
}

/** `written` is by each feature's name. `listed` is what a file gives in fields, beside its text. */
export function combined(
  written: readonly [string, Casting][],
  listed: Casting | undefined,
  proficiency = 2,
): Castings {
  const traits = written.map(([, casting]) => casting);
  const figured = written.filter(([, casting]) => hasFigures(casting));
  const [, main] =
    figured.find(([, casting]) => prepares(casting)) ??
    figured.find(([name]) => /^spellcasting$/i.test(name)) ??
    figured[0] ??
    [];
  const differs = (casting: Casting) =>
    Object.entries(figuresOf(casting)).some(([name, value]) => main?.stats[name] !== value);
  const all = [...traits, ...(listed ? [besides(listed, traits)] : [])];
  const others = all
    .toReversed()
    .flatMap(({ stats }) => Object.entries(stats).filter(([key]) => !FIGURES.includes(key)));
  const gifts = all.map((one) => (traits.includes(one) && differs(one) ? giftsOf(one, proficiency) : one.innate));
  return {
    stats: { ...Object.fromEntries(others), ...(listed && figuresOf(listed)), ...(main && figuresOf(main)) },
    slots: Object.fromEntries(all.flatMap(({ slots }) => Object.entries(slots))),
    spells: [...new Set(all.flatMap(({ spells }) => spells))],
    innate: Object.fromEntries(gifts.flatMap((one) => Object.entries(one))),
    outvoted: written.filter(([, casting]) => prepares(casting) && differs(casting)).map(([name]) => name),
  };
}
