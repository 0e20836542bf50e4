// An actor exported from Foundry's dnd5e system. Its numbers are fields, so they hold in any language.
import { refuse } from '../../../../../base/refusal';
import { listed, signed } from '../../../../../base/words';
import { ABILITIES, SIZES, type Feature, type StatBlock } from '../../block';
import { challengeIn, proficiencyAt } from '../../figures';
import { classStatsOf, levelOf, type Calling } from '../../player';
import {
  asidesOf,
  at,
  bonusesOf,
  distancesOf,
  fieldsOf,
  listOf,
  noted,
  numberOf,
  wordsOf,
  type Fields,
} from '../fields';
import { descriptionOf } from './description';
import { withEffects } from './effects';
import { featureOf } from './features';
import { Figures, SKILLS, stepsOf, systemOf } from './figures';
import { castingOf, foundrySpell } from './spells';

const SIZE_KEYS = ['tiny', 'sm', 'med', 'lg', 'huge', 'grg'];
const GEAR = 'equipment|consumable|tool|loot|container|backpack';
const DIVISORS: Record<string, number> = { full: 1, half: 2, artificer: 2, third: 3 };
const UNARMOURED: Record<string, string> = {
  mage: '13 + @abilities.dex.mod',
  draconic: '13 + @abilities.dex.mod',
  unarmoredMonk: '10 + @abilities.dex.mod + @abilities.wis.mod',
  unarmoredBarb: '10 + @abilities.dex.mod + @abilities.con.mod',
  unarmoredBard: '10 + @abilities.dex.mod + @abilities.cha.mod',
};

const ofType = (items: unknown[], type: RegExp) => items.filter((item) => type.test(wordsOf(at(item, 'type'))));

function armourOf(actor: Figures): number {
  const { flat, value, calc, formula, bonus } = fieldsOf(at(actor.system, 'attributes.ac'));
  const fixed = numberOf(flat ?? value);
  if (fixed !== undefined && (calc === 'flat' || !calc)) return fixed;
  const worn = actor.items.map(systemOf).filter((one) => one.equipped && numberOf(at(one, 'armor.value')));
  const kindOf = (one: unknown) => wordsOf(at(one, 'type.value') ?? at(one, 'armor.type'));
  const [suit, shield] = [/light|medium|heavy/, /shield/].map((kind) => worn.find((one) => kind.test(kindOf(one))));
  const worth = (one: unknown) => actor.total(at(one, 'armor.value'), at(one, 'armor.magicalBonus'));
  const agility =
    kindOf(suit) === 'heavy' ? 0 : Math.min(actor.modifier('dex'), numberOf(at(suit, 'armor.dex')) ?? Infinity);
  const [base, own] = [suit ? worth(suit) : 10, calc === 'custom' ? formula : UNARMOURED[wordsOf(calc)]];
  const filled =
    typeof own === 'string' &&
    own.replace(/@attributes\.ac\.(?:armor|base)/, `${base}`).replace('@attributes.ac.dex', `${agility}`);
  const body = calc === 'natural' && fixed !== undefined ? fixed : filled ? actor.total(filled) : base + agility;
  return body + worth(shield) + actor.total(bonus);
}

/** A character's is the sum of what each level gave, unless it was set by hand. */
function healthOf(actor: Figures, level: number): number | undefined {
  const { max, value, bonuses } = fieldsOf(at(actor.system, 'attributes.hp'));
  const gains = ofType(actor.items, /^class$/)
    .map(systemOf)
    .flatMap(({ hd, hitDice, advancement }) => {
      const sides = Number(wordsOf(at(hd, 'denomination') ?? hitDice).slice(1));
      const rolls = Object.values(
        fieldsOf(
          at(
            stepsOf(advancement).find((one) => at(one, 'type') === 'HitPoints'),
            'value',
          ),
        ),
      );
      return rolls.map((roll) => (roll === 'max' ? sides : (numberOf(roll) ?? sides / 2 + 1)));
    });
  if (numberOf(max) !== undefined || gains.length === 0) return numberOf(max ?? value);
  const extra = level * actor.total(at(bonuses, 'level')) + actor.total(at(bonuses, 'overall'));
  return gains.reduce((all, gain) => all + Math.max(1, gain + actor.modifier('con')), extra);
}

function defenceOf(trait: unknown): string {
  const [kinds, bypasses] = [listOf(at(trait, 'value')).map((one) => wordsOf(one)), listOf(at(trait, 'bypasses'))];
  const physical = kinds.filter((kind) => bypasses.length > 0 && /bludgeoning|piercing|slashing/.test(kind));
  const metals = wordsOf([bypasses.includes('sil') && 'silvered', bypasses.includes('ada') && 'adamantine'], ' or ');
  // The oldest files have one word for the three kinds.
  const weapons = kinds.includes('physical') ? 'bludgeoning, piercing, slashing' : wordsOf(physical);
  const plain = kinds.filter((kind) => !physical.includes(kind) && kind !== 'physical' && kind !== 'custom');
  return wordsOf(
    [
      wordsOf(plain),
      weapons && `${weapons} from nonmagical attacks${metals && ` that aren't ${metals}`}`,
      at(trait, 'custom'),
    ],
    '; ',
  );
}

function callingsOf(items: unknown[]): Calling[] {
  const divisorOf = (item: unknown) => DIVISORS[wordsOf(at(systemOf(item), 'spellcasting.progression'))];
  return ofType(items, /^class$/).map((item) => {
    const { identifier, levels } = systemOf(item);
    const subclass = ofType(items, /^subclass$/).find((one) => systemOf(one).classIdentifier === identifier);
    // Its identifier stays English when its name is translated.
    const name = wordsOf(identifier).replace(/^./, (first) => first.toUpperCase()) || wordsOf(item);
    return { name, level: numberOf(levels) ?? 1, divisor: divisorOf(item) ?? divisorOf(subclass) ?? 0 };
  });
}

/** A character's race has their speed and senses, unless their own are filled in. */
function withRace(system: Fields, items: unknown[]): Fields {
  const race = systemOf(ofType(items, /^race$/)[0]);
  const given = (value: unknown) => {
    const all = Object.entries({ ...fieldsOf(value), ...fieldsOf(at(value, 'ranges')) });
    return Object.fromEntries(all.filter(([, far]) => far !== null && far !== ''));
  };
  const both = (key: string) => ({ ...given(race[key]), ...given(at(system.attributes, key)) });
  return {
    ...system,
    attributes: { ...fieldsOf(system.attributes), movement: both('movement'), senses: both('senses') },
  };
}

function factsOf(actor: Figures, health: number | undefined, challenge: string): StatBlock['facts'] {
  const { attributes, traits, abilities, bonuses } = actor.system;
  const unusual = (ability: string, bonus: number) => (bonus === actor.modifier(ability) ? undefined : bonus);
  const saveOf = (one: string) =>
    actor.modifier(one) +
    actor.training(
      at(abilities, `${one}.proficient`),
      at(abilities, `${one}.bonuses.save`),
      at(bonuses, 'abilities.save'),
    );
  const initiative =
    actor.modifier(at(attributes, 'init.ability') || 'dex') + actor.total(at(attributes, 'init.bonus'));
  const ranges = (key: string) => {
    const given = { ...fieldsOf(at(attributes, key)), ...fieldsOf(at(attributes, `${key}.ranges`)) };
    const text = distancesOf(key === 'movement' ? { walk: 0, ...given } : given);
    return given.units === 'm' ? text.replaceAll('ft.', 'm') : text;
  };
  return {
    armour: `${armourOf(actor)}`,
    initiative: unusual('dex', initiative) === undefined ? '' : signed(initiative),
    health: noted(health, at(attributes, 'hp.formula')),
    speed: ranges('movement'),
    saves: bonusesOf(ABILITIES.map((one) => [one, unusual(one, saveOf(one))])),
    skills: bonusesOf(
      Object.entries(SKILLS).map(([key, name]) => [
        name,
        unusual(wordsOf(at(actor.system, `skills.${key}.ability`)), actor.skill(key)),
      ]),
    ),
    vulnerabilities: defenceOf(at(traits, 'dv')),
    resistances: defenceOf(at(traits, 'dr')),
    immunities: defenceOf(at(traits, 'di')),
    conditionImmunities: defenceOf(at(traits, 'ci')),
    gear: wordsOf(ofType(actor.items, new RegExp(`^(?:${GEAR})$`))),
    senses: ranges('senses'),
    languages: wordsOf([
      defenceOf(at(traits, 'languages')),
      distancesOf({ telepathy: at(traits, 'languages.communication.telepathy.value') }),
    ]),
    challenge,
  };
}

export const isFoundryActor = (record: Fields): boolean => 'items' in record && 'abilities' in systemOf(record);

export function foundryActor(record: Fields): StatBlock {
  const items = listOf(record.items);
  if (record.type === 'vehicle') refuse('It is a vehicle.');
  const isCharacter = record.type === 'character';
  const { system, left } = withEffects(record, withRace(systemOf(record), items));
  const callings = callingsOf(items);
  const level = levelOf(callings);
  const challenge = isCharacter ? '' : challengeIn(wordsOf(at(system, 'details.cr')));
  const actor = new Figures(wordsOf(record.name), system, items, proficiencyAt(challenge || `${level}`), level);

  const read = ofType(items, /^(?:weapon|feat)$/).map((item) => featureOf(item, actor));
  // A character's features are written to the player, so only their attacks and their limits can be read.
  const isRule = ({ name, text }: Feature) => !isCharacter || /\(\d+\//.test(name) || /^[\w ]+Attack Roll:/.test(text);
  const features = read
    .filter(isRule)
    .map((one) =>
      /^(?:legendary|lair) actions$/i.test(one.name)
        ? { section: /^lair/i.test(one.name) ? ('lair' as const) : ('legendary' as const), name: '', text: one.text }
        : one,
    );
  const legendary = numberOf(at(system, 'resources.legact.max'));
  if (legendary) features.unshift({ section: 'legendary', name: '', text: `Legendary Action Uses: ${legendary}.` });
  const spells = ofType(items, /^spell$/);
  const health = healthOf(actor, level);
  const facts = factsOf(actor, health, challenge);
  const casting = spells.length > 0 && castingOf(spells, actor, isCharacter);

  const { type, alignment, biography } = fieldsOf(system.details);
  const size = SIZES[SIZE_KEYS.indexOf(wordsOf(at(system, 'traits.size')))];
  const kind = isCharacter ? ofType(items, /^race$/) : [at(type, 'custom') || (at(type, 'value') ?? type)];
  const current = numberOf(at(system, 'attributes.hp.value'));
  const strange = ofType(items, new RegExp(`^(?!(?:${GEAR}|weapon|feat|spell|race|background|(?:sub)?class)$)`));
  const lost = Object.entries({
    [`These items are of no kind that is known: ${wordsOf(strange)}.`]: strange.length,
    'Its temporary hit points were left out.': numberOf(at(system, 'attributes.hp.temp')),
    'Its Exhaustion was left out.': numberOf(at(system, 'attributes.exhaustion')),
    'What it adds to or takes off each kind of damage was left out.': Object.keys(
      fieldsOf(at(system, 'traits.dm.amount')),
    ).length,
    'A character comes with all their slots and uses unspent.': isCharacter,
    [`These effects on it were left out: ${listed(left)}.`]: left.length,
    [`These parts of its formulas were left out: ${listed([...actor.unknown])}.`]: actor.unknown.size,
  });
  return {
    kind: 'creature',
    name: actor.name,
    type: wordsOf([
      noted(wordsOf([size, kind], ' '), at(type, 'subtype')),
      alignment,
      callings.map((one) => `${one.name} ${one.level}`),
    ]),
    scores: Object.fromEntries(ABILITIES.map((one) => [one, numberOf(at(system, `abilities.${one}.value`)) ?? 10])),
    facts,
    features,
    asides: [
      ...read.filter((one) => !isRule(one)),
      ...asidesOf({
        Spells: casting && wordsOf(casting.spells),
        Description: descriptionOf({ system: { description: biography } }, actor),
      }),
    ],
    ...(casting && { casting, spellbook: spells.map((one) => foundrySpell(one, actor)) }),
    ...(isCharacter && {
      player: {
        stats: { ...classStatsOf(callings), trained: '' },
        health: current && Math.min(current, health ?? current),
      },
    }),
    leftOut: lost.filter(([, isSo]) => isSo).map(([reason]) => reason),
  };
}
