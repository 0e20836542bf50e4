// The dice that someone picks up: built from the sheet, then changed as the GM likes.
import { z } from 'zod';
import { sum } from '../../base/breakdown';
import { refuse } from '../../base/refusal';
import { checked, type Id, type Json } from '../../base/schemas';
import { capitalized, folded } from '../../base/words';
import type { Form } from '../../kernel/form';
import type { Game } from '../../kernel/table';
import { bySheet, firstOfEachKey } from '../../mechanics/sheets';
import type { Character } from '../../model/character';
import type { Effect } from '../../model/effect';
import { taggedEffect, workingEffectsOn } from '../../table/modifiers';
import { DICE, diceOf, dieWithin, oneOf, RATINGS, sizeInWords, sizesAsOptions, steppedUp } from './ratings';
import { sheetOf, SPECIALTIES, styleOf, type NamedTrait, type Sheet } from './sheet';
import type { SpellData } from './spells';
import type { Stat, Tag } from './tags';
import { allRated, disciplineTrait, rated, styleTrait, talentTrait, type Rated } from './traits';

export const MOST_DICE = 20;

/** Something that can give dice to a pool. */
export type Source = {
  key: string;
  name: string;
  size: number;
  role: 'Trait' | 'Discipline' | 'Style' | 'Signature' | 'Asset' | 'Extra';
  /** False for one that is only offered. */
  isIn: boolean;
  effect?: string;
};

/** Kept apart from the built pool, so that they outlast a change of spell. */
const poolEdits = z.object({
  /** By source. 0 drops it. */
  sizes: z.record(z.string(), z.union([z.literal(0), oneOf(RATINGS)])).default({}),
  extra: z.array(oneOf(DICE)).default([]),
});
export type PoolEdits = z.infer<typeof poolEdits>;

export type PoolDie = { sides: number; label: string; canHitch: boolean };

/** One roller's dice, ready to be thrown. */
export interface Hand {
  roller: Id;
  dice: PoolDie[];
  /** A potion's second effect die, or 0. */
  spareEffectDie: number;
  /** The effects that the roll uses up. */
  spends: Id[];
}

export const ladderOf = ({ role }: Source): number[] => (role === 'Trait' ? RATINGS : DICE);

const asSources = (traits: Rated[], role: Source['role'], isIn = true): Source[] =>
  traits.map((trait) => ({ ...trait, role, isIn }));

export type Recipe = Pick<SpellData, 'purpose' | 'specialty' | 'type'> & { isOnSelf: boolean };

export function castingAttribute(own: Sheet, { purpose }: Recipe): NamedTrait {
  return purpose === 'defensive' ? 'presence' : (styleOf(own)?.castsWith ?? 'psyche');
}

/** Steps 1 and 2 of casting, apart from the assets. */
export function spellSources(own: Sheet, recipe: Recipe): Source[] {
  const { purpose, specialty, type, isOnSelf } = recipe;
  const fitting = { other: specialty, ranged: 'evoking', touch: 'evoking', defensive: 'warding' } as const;
  const combat = { other: [], ranged: ['shoot'], touch: ['fight'], defensive: [isOnSelf ? 'fight' : 'shoot'] } as const;
  const mystic = fitting[purpose];
  const signatures = own.signatures
    .filter((signature) => folded(signature.type) === folded(type))
    .map(({ type, die }) => ({ key: 'signature', name: capitalized(type), size: die }));
  return [
    ...asSources(rated(own, [castingAttribute(own, recipe)]), 'Trait'),
    ...asSources(disciplineTrait(own), 'Discipline'),
    ...asSources(rated(own, mystic === 'none' ? ['mysticism'] : [mystic, 'mysticism']).slice(0, 1), 'Trait'),
    ...asSources(styleTrait(own), 'Style'),
    ...asSources(signatures.slice(0, 1), 'Signature'),
    ...asSources(rated(own, combat[purpose]), 'Trait'),
  ];
}

/** Assumed: the attribute that is proposed with each skill. Mysticism's is the casting attribute. */
const USUAL_ATTRIBUTE: Partial<Record<string, NamedTrait>> = {
  fight: 'strength',
  shoot: 'agility',
  endurance: 'strength',
  athletics: 'agility',
};

/** In a test for several, someone may lack the trait, and rolls a d4 for it. */
export function testSources(own: Sheet, key: string): Source[] {
  const isMystic = ['mysticism', 'style', ...SPECIALTIES].includes(key);
  const attribute = isMystic ? (styleOf(own)?.castsWith ?? 'psyche') : USUAL_ATTRIBUTE[key];
  const discipline = asSources(disciplineTrait(own), 'Discipline');
  const tested = [
    ...asSources(allRated(own), 'Trait'),
    ...asSources(styleTrait(own), 'Style'),
    ...asSources(talentTrait(own), 'Asset'),
    ...discipline,
  ].find((source) => source.key === key);
  return [
    tested ?? { key, name: 'Untrained', size: 4, role: 'Trait', isIn: true },
    ...asSources(rated(own, attribute ? [attribute] : []), 'Trait'),
    ...discipline,
  ];
}

export const dieFrom = ({ modifiers }: Effect, stat: Stat): number[] =>
  modifiers.filter((modifier) => modifier.on === stat).map(({ add }) => dieWithin(Number(add)));

/** A familiar is no asset while it is away. */
export const isLost = ({ state }: Game, { id }: Character, asset: string): boolean =>
  taggedEffect(state, id, 'noFamiliar' satisfies Tag) !== undefined && /familiar/i.test(asset);

interface Asking {
  isSpell: boolean;
  /** The pool starts as one line. */
  isFolded: boolean;
  /** No seat has a say in it. */
  isGms?: boolean;
  /** Nothing that would be used up is proposed. */
  isSparing?: boolean;
}

function assetsOf(game: Game, roller: Character, { isSpell, isSparing }: Asking): Source[] {
  const owned = sheetOf(roller).assets.flatMap(({ name, die, helpsSpells }, at): Source[] =>
    isLost(game, roller, name)
      ? []
      : [{ key: `asset ${at}`, name, size: die, role: 'Asset', isIn: isSpell && helpsSpells }],
  );
  const lent = workingEffectsOn(game.state, roller.id).flatMap((effect) =>
    dieFrom(effect, 'asset').map((size, at): Source => {
      return {
        key: `effect ${effect.id} ${at}`,
        name: effect.name,
        size,
        role: 'Asset',
        isIn: !(isSparing && effect.singleUse),
        effect: effect.id,
      };
    }),
  );
  return [...owned, ...lent];
}

/** Every source as it stands after the GM's edits, the extra dice last. */
export function edited(sources: readonly Source[], { sizes, extra }: PoolEdits): Source[] {
  return [
    ...sources.map((source) => {
      const size = sizes[source.key];
      return size === undefined ? source : { ...source, size: size || source.size, isIn: size > 0 };
    }),
    ...extra.map((size, at): Source => ({ key: `extra ${at}`, name: 'Extra', size, role: 'Extra', isIn: true })),
  ];
}

/** The sheet, with a field for the die of a trait that it lacks. The caller remembers `learned`. */
export function askForTrait(form: Form, roller: Character, trait: NamedTrait) {
  const own = sheetOf(roller);
  const label = `${roller.name}’s ${capitalized(trait)}`;
  const spec = { label, help: 'Asked once, and kept on the sheet.', options: sizesAsOptions(DICE) };
  const learned = own[trait] ? {} : { [trait]: Number(form.choice(trait, '6', spec)) };
  return { own: { ...own, ...learned }, learned };
}

/** Step 3: each potion or scroll steps up the die that the player picks. */
function askWhatStepsUp(
  form: Form,
  by: Id | undefined,
  potions: Effect[],
  built: Source[],
  isSparing = false,
): { sources: Source[]; used: Effect[] } {
  let sources = built;
  const used = potions.filter((potion) => {
    const options = sources.flatMap((source) => {
      const size = steppedUp(source.size, ladderOf(source));
      return source.isIn && size > source.size
        ? { value: source.key, label: source.name, hint: sizeInWords(size) }
        : [];
    });
    const spec = { label: `${potion.name} steps up`, by, options: [...options, { value: '', label: 'Nothing' }] };
    const key = form.choice(`step ${potion.id}`, isSparing ? '' : (options[0]?.value ?? ''), spec);
    sources = sources.map((one) => (one.key === key ? { ...one, size: steppedUp(one.size, ladderOf(one)) } : one));
    return key !== '';
  });
  return { sources, used };
}

/** A seat can add and drop what is on the sheet. Other sizes and extra dice are the GM's to give. */
function askPlainly(form: Form, sources: Source[]): PoolEdits {
  const options = sources.map(({ key, name, size }) => ({ value: key, label: name, hint: sizeInWords(size) }));
  const built = sources.filter(({ isIn }) => isIn).map(({ key }) => key);
  const chosen = form.several('dice', built, { label: 'Pool', options });
  const changed = sources.filter(({ key, isIn }) => chosen.includes(key) !== isIn);
  return { sizes: Object.fromEntries(changed.map(({ key, isIn, size }) => [key, isIn ? 0 : size])), extra: [] };
}

const offeredBy = bySheet(sheetOf, (own) => [
  ...asSources(allRated(own), 'Trait', false),
  ...asSources(disciplineTrait(own), 'Discipline', false),
]);

const UNEDITED: PoolEdits = { sizes: {}, extra: [] };

/** Shows the pool, with assets and potions, and offers the rest of the sheet. */
export function askPool(form: Form, game: Game, roller: Character, traits: Source[], asking: Asking): Hand {
  const { isFolded, isGms, isSparing } = asking;
  const by = isGms ? undefined : roller.id;
  const effects = workingEffectsOn(game.state, roller.id);
  const built = firstOfEachKey([...traits, ...assetsOf(game, roller, asking), ...offeredBy(roller)]);
  const potions = effects.filter(({ tags }) => tags.includes('stepsUp' satisfies Tag));
  const { sources, used } = askWhatStepsUp(form, by, potions, built, isSparing);

  const inPool = (edits: PoolEdits) => edited(sources, edits).filter(({ isIn }) => isIn);
  const read = (value: Json) => {
    const edits = value === UNEDITED ? UNEDITED : checked(poolEdits, value);
    const countOf = (some: PoolEdits) => sum(inPool(some).map(({ size }) => diceOf(size).length));
    const count = countOf(edits);
    if (count === 0) refuse('A pool needs at least one die.');
    if (count > MOST_DICE && count > countOf(UNEDITED)) refuse(`A pool holds at most ${MOST_DICE} dice.`);
    return edits;
  };
  const spec = { label: 'Pool', panel: 'arylon/Pool', data: { sources, isFolded }, by, read };
  const chosen = inPool(form.panel('pool', UNEDITED, { ...spec, plain: (own) => askPlainly(own, sources) }));

  // The players see the roll, so it must not name what is on a foe's sheet, or a secret effect.
  const labelOf = ({ name, role, effect = '' }: Source) =>
    (roller.side === 'foe' && role !== 'Trait') || effect in game.state.secretEffects ? role : name;
  const dice = chosen.flatMap((source) =>
    diceOf(source.size).map((sides, at) => ({ sides, label: labelOf(source), canHitch: at === 0 })),
  );
  const spareDice = effects.filter(
    (effect) => dieFrom(effect, 'effectDie').length > 0 && !(isSparing && effect.singleUse),
  );
  const drawnOn = [...used, ...spareDice, ...effects.filter(({ id }) => chosen.some(({ effect }) => effect === id))];
  return {
    roller: roller.id,
    dice: dice.slice(0, MOST_DICE),
    spareEffectDie: Math.max(0, ...spareDice.flatMap((effect) => dieFrom(effect, 'effectDie'))),
    spends: [...new Set(drawnOn.filter(({ singleUse }) => singleUse).map(({ id }) => id))],
  };
}
