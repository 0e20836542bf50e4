// An actor exported from Foundry's dnd5e system. Its numbers are fields, so they hold in any language. Where an item's
// text only points to those fields, the words that a book would print are made from them.
import { capitalized, signed } from '../../../../base/words';
import {
  ABILITIES,
  abilityOf,
  modifierOf,
  SIZES,
  type Ability,
  type Feature,
  type Section,
  type StatBlock,
} from '../block';
import { challengeIn, proficiencyAt } from '../figures';
import { at, bonusesOf, distancesOf, fieldsOf, listOf, numberOf, wordsOf, type Fields } from './fields';

const SKILLS = {
  ...{ acr: 'acrobatics', ani: 'animal handling', arc: 'arcana', ath: 'athletics', dec: 'deception', his: 'history' },
  ...{ ins: 'insight', itm: 'intimidation', inv: 'investigation', med: 'medicine', nat: 'nature', prc: 'perception' },
  ...{
    prf: 'performance',
    per: 'persuasion',
    rel: 'religion',
    slt: 'sleight of hand',
    ste: 'stealth',
    sur: 'survival',
  },
};
const SIZE_KEYS = ['tiny', 'sm', 'med', 'lg', 'huge', 'grg'];
const ACTIVATIONS: Record<string, Section> = {
  action: 'actions',
  bonus: 'bonus',
  reaction: 'reactions',
  legendary: 'legendary',
  mythic: 'mythic',
  lair: 'lair',
};

/** Before version 10 it had another name. */
const systemOf = (document: unknown) => fieldsOf(at(document, 'system') ?? at(document, 'data'));

interface Actor {
  name: string;
  proficiency: number;
  modifier: (ability: unknown) => number;
}

function partIn(part: unknown, modifier: number, adds = false): string {
  const [count, sides] = [numberOf(at(part, 'number')), numberOf(at(part, 'denomination'))];
  const dice =
    count && sides
      ? [`${count}d${sides}`, wordsOf(at(part, 'bonus')), adds ? '@mod' : ''].filter(Boolean).join(' + ')
      : '';
  const formula = Array.isArray(part)
    ? wordsOf(part[0])
    : at(part, 'custom.enabled')
      ? wordsOf(at(part, 'custom.formula'))
      : dice;
  const type = wordsOf(Array.isArray(part) ? part[1] : listOf(at(part, 'types'))[0]);
  return formula && wordsOf([formula.replace(/ ?\+ ?@mod/, modifier ? signed(modifier) : ''), type, 'damage'], ' ');
}

/** An item's attack or save, from its first activity or, before version 4, its own fields. */
function rollsOf(system: Fields, use: Fields, { modifier, proficiency }: Actor) {
  const isRanged = at(use, 'attack.type.value') === 'ranged' || /^r.ak$/.test(wordsOf(system.actionType));
  const isFinesse = listOf(system.properties).includes('fin') || at(system, 'properties.fin') === true;
  const chosen = at(use, 'attack.ability') ?? system.ability;
  const ability = chosen
    ? modifier(chosen)
    : isFinesse
      ? Math.max(modifier('str'), modifier('dex'))
      : modifier(isRanged ? 'dex' : 'str');
  const isAttack = use.type === 'attack' || /^[mr].ak$/.test(wordsOf(system.actionType));
  const base =
    isAttack && at(use, 'damage.includeBase') !== false ? partIn(at(system, 'damage.base'), ability, true) : '';
  const damage = wordsOf([base, ...listOf(at(use, 'damage.parts')).map((part) => partIn(part, ability))], ' plus ');
  const extra = numberOf(at(use, 'attack.bonus') ?? system.attackBonus) ?? 0;
  const bonus = at(use, 'attack.flat') ? extra : ability + proficiency + extra;
  const by = at(use, 'save.dc.calculation') ?? at(use, 'save.scaling');
  const dc =
    by && by !== 'flat' ? 8 + proficiency + modifier(by) : numberOf(at(use, 'save.dc.formula') ?? at(use, 'save.dc'));
  const saved = capitalized(wordsOf(listOf(at(use, 'save.ability'))[0]));
  const attack = isAttack ? `${isRanged ? 'Ranged' : 'Melee'} Attack Roll: ${signed(bonus)}` : '';
  return { attack, damage, dc, save: saved && dc ? `${saved} Saving Throw: DC ${dc}` : '' };
}

function featureOf(item: unknown, actor: Actor): Feature {
  const system = systemOf(item);
  const use = fieldsOf(Object.values(fieldsOf(system.activities))[0] ?? system);
  const { attack, damage, save, dc } = rollsOf(system, use, actor);
  const html = at(system, 'description.value');
  const plain = (typeof html === 'string' ? html : '')
    .replace(/\[\[\/attack[^\]]*\]\]/g, attack)
    .replace(/\[\[\/damage([^\]]*)\]\]( damage)?/g, (_, options: string) => {
      const [own] = /\d+d\d+(?: ?[+-] ?\d+)?/.exec(options) ?? [];
      return own
        ? `${own} ${/type=(\w+)/.exec(options)?.[1] ?? ''} damage`
        : `${options.includes('extended') ? 'Hit: ' : ''}${damage}`;
    })
    .replace(/\[\[lookup @name[^\]]*\]\](?:\{[^}]*\})?/g, actor.name.toLowerCase())
    .replace(/\[\[lookup @save\.dc[^\]]*\]\]/g, `${dc ?? ''}`)
    .replace(/(?:\[\[[^\]]*\]\]|[@&][\w;]+\[[^\]]*\])\{([^}]*)\}/g, '$1')
    .replace(/&(?:amp;)?Reference\[(?:\w+=)?(\w+)[^\]]*\]/gi, '$1')
    .replace(/\[\[\/r(?:oll)? ([^\]]*)\]\]|\[\[[^\]]*\]\]/g, '$1');
  const written = wordsOf(plain).replace(/ (?=[.,])/g, '');
  const half = at(use, 'damage.onSave') === 'none' ? '' : ' Success: Half damage.';
  const made = attack
    ? `${attack}. Hit: ${damage}.`
    : save && damage
      ? `${save}, each creature in its area. Failure: ${damage}.${half}`
      : '';
  const isTold = attack
    ? /to hit|Attack Roll: [+-]/.test(written)
    : /DC \d/.test(written) && /saving throw/i.test(written);

  const [recovery] = listOf(at(system, 'uses.recovery'));
  const recharge = numberOf(
    at(recovery, 'period') === 'recharge' ? at(recovery, 'formula') : at(system, 'recharge.value'),
  );
  const uses = numberOf(at(system, 'uses.max'));
  const section = ACTIVATIONS[wordsOf(at(use, 'activation.type'))] ?? 'traits';
  const cost = section === 'legendary' ? (numberOf(at(use, 'activation.value') ?? at(use, 'activation.cost')) ?? 1) : 1;
  const limit = recharge
    ? `Recharge ${recharge}${recharge < 6 ? '-6' : ''}`
    : uses
      ? `${uses}/Day`
      : cost > 1
        ? `Costs ${cost} Actions`
        : '';
  const name = wordsOf(item);
  return {
    section,
    name: limit && !name.includes('(') ? `${name} (${limit})` : name,
    text: isTold ? written : wordsOf([made, written], '\n'),
  };
}

function armourOf(actor: Fields, items: unknown[], dexterity: number): number {
  const { flat, value, calc } = fieldsOf(at(actor, 'attributes.ac'));
  const fixed = calc === 'default' ? undefined : numberOf(flat ?? value);
  const worn = items.map(systemOf).filter((one) => one.equipped && numberOf(at(one, 'armor.value')));
  const kindOf = (one: Fields) => wordsOf(at(one, 'type.value') ?? at(one, 'armor.type'));
  const [suit, shield] = [/light|medium|heavy/, /shield/].map((kind) => worn.find((one) => kind.test(kindOf(one))));
  const agility =
    suit && kindOf(suit) === 'heavy' ? 0 : Math.min(dexterity, numberOf(at(suit, 'armor.dex')) ?? Infinity);
  return fixed ?? (numberOf(at(suit, 'armor.value')) ?? 10) + agility + (numberOf(at(shield, 'armor.value')) ?? 0);
}

export const isFoundryActor = (record: Fields): boolean => 'items' in record && 'abilities' in systemOf(record);

export function foundryActor(record: Fields): StatBlock {
  const system = systemOf(record);
  const items = listOf(record.items);
  const scores = Object.fromEntries(
    ABILITIES.map((one) => [one, numberOf(at(system, `abilities.${one}.value`)) ?? 10]),
  ) as Record<Ability, number>;
  const challenge = challengeIn(wordsOf(at(system, 'details.cr')));
  const proficiency = proficiencyAt(challenge);
  const modifier = (ability: unknown) =>
    modifierOf(
      scores[abilityOf(wordsOf(ability)) ?? abilityOf(wordsOf(at(system, 'attributes.spellcasting'))) ?? 'str'],
    );
  const actor = { name: wordsOf(record.name), proficiency, modifier };
  const trained = (times: unknown, ability: unknown) =>
    numberOf(times) ? modifier(ability) + Math.floor(proficiency * Number(times)) : undefined;
  const defence = (key: string) => {
    const [kinds, bypasses] = [listOf(at(system, `traits.${key}.value`)), listOf(at(system, `traits.${key}.bypasses`))];
    const physical =
      bypasses.length > 0 ? kinds.filter((kind) => /bludgeoning|piercing|slashing/.test(wordsOf(kind))) : [];
    const unless = bypasses.includes('sil')
      ? " that aren't silvered"
      : bypasses.includes('ada')
        ? " that aren't adamantine"
        : '';
    const weapons = physical.length > 0 && `${wordsOf(physical)} from nonmagical attacks${unless}`;
    return wordsOf(
      [wordsOf(kinds.filter((kind) => !physical.includes(kind))), weapons, at(system, `traits.${key}.custom`)],
      '; ',
    );
  };
  const features = items
    .filter((item) => /^(?:weapon|feat)$/.test(wordsOf(at(item, 'type'))))
    .map((item) => featureOf(item, actor));
  const legendary = numberOf(at(system, 'resources.legact.max'));
  if (legendary) features.unshift({ section: 'legendary', name: '', text: `Legendary Action Uses: ${legendary}.` });
  const dice = wordsOf(at(system, 'attributes.hp.formula'));
  const ranges = (key: string) =>
    distancesOf({ ...fieldsOf(at(system, `attributes.${key}`)), ...fieldsOf(at(system, `attributes.${key}.ranges`)) });
  return {
    kind: 'creature',
    name: actor.name,
    type: wordsOf([
      wordsOf([SIZES[SIZE_KEYS.indexOf(wordsOf(at(system, 'traits.size')))], at(system, 'details.type.value')], ' '),
      at(system, 'details.alignment'),
    ]),
    scores,
    facts: {
      armour: `${armourOf(system, items, modifier('dex'))}`,
      health: wordsOf([at(system, 'attributes.hp.max') ?? at(system, 'attributes.hp.value'), dice && `(${dice})`], ' '),
      speed: ranges('movement'),
      saves: bonusesOf(ABILITIES.map((one) => [one, trained(at(system, `abilities.${one}.proficient`), one)])),
      skills: bonusesOf(
        Object.entries(SKILLS).map(([key, name]) => [
          name,
          trained(at(system, `skills.${key}.value`), at(system, `skills.${key}.ability`)),
        ]),
      ),
      vulnerabilities: defence('dv'),
      resistances: defence('dr'),
      immunities: defence('di'),
      conditionImmunities: defence('ci'),
      senses: ranges('senses'),
      languages: defence('languages'),
      challenge,
    },
    features,
  };
}
