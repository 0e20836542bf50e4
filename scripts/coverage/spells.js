// A spell of the library, against its record in 5e-database. The reader's own word that it read everything is not
// enough: the dice, saves and conditions of the record must all be found in the steps.
import { imposes, within } from './search.js';

/** The database has no fields for some spells whose text has these. */
const ROLLS =
  /(?:makes?|succeeds? on|fails?) an? \w+ saving throw|spell attack|\dd\d+ (?:\w+ ){0,3}damage|regains? [\w +]*hit points?\b/i;
const SAVES =
  /(?:makes?|succeeds? on|fails?) (?:an?|another|a new|a successful) (?:DC \d+ )?(str|dex|con|int|wis|cha)\w+ sav/gi;
const IMPOSED =
  /\b(?:be|it is|(?:target|creature|and) is|becom(?:es?|ing)|falls?|knocked|or|and) (?:also |either )?(blinded|charmed|deafened|frightened|incapacitated|paralyzed|prone|restrained|stunned|unconscious)\b(?! (?:creature|by such|or possessed)|, (?:frightened|or possessed))/gi;
const NOT_IMPOSED =
  /\b(?:can't|no longer|immune to being|if you are|making them|causing a target to|already|and) (?:be )?(?:blinded or deafened|charmed or frightened|charmed|frightened|incapacitated)\b(?=[ ,.])(?! for| until| by you)/gi;
const REPEATED =
  /(?:each of (?:its|the [\w ]+'s) turns|end of each round)[^.]*\bsav|\bsav[^.]*end of (?:each of )?its turns?/i;
/** Not those that are only added to another roll. */
const DICE = /(?<!increases by |\d)\d+d\d+/g;
const OF_AN_AREA = /\bfeet\b|-foot/;

/** Each roll of the spell's steps, as dice, when it is cast so by the 2014 rules and every choice is left alone. */
function rollsOf(parts, names, { termOf, valueOf, notationOf }) {
  const scope = ([name]) => {
    const given = parts.find((one) => (one.let ?? one.choose ?? one.as)?.replaceAll('_', '') === name);
    if (name in names || !given) return names[name] ?? 0;
    return given.let ? valueOf(given.be, scope) : (given.options?.[0] ?? (Number(given.from) || Number('as' in given)));
  };
  // The record gives a sum for darts that never miss.
  const darts = parts
    .filter(({ attacks, do: steps }) => attacks && steps[0].damage)
    .map(({ attacks, do: [{ damage }] }) => {
      const [sides, bonus] = damage.slice(1).split('+');
      return { damage: `(${attacks})d${sides} + (${attacks}) * ${bonus}` };
    });
  return [...parts, ...darts]
    .flatMap(({ damage, healing, heal, roll, add, amount, be }) => [damage, healing, heal, roll, add, amount, be])
    .filter((formula) => formula && !/advantage|"/.test(formula.toString().replace(/"20\d\d"|"fire"|"radiant"/g, '')))
    .map((formula) =>
      notationOf(termOf(formula, scope))
        .replaceAll(' ', '')
        .replace(/(?<!\d)d/g, '1d'),
    );
}

/** What the record has and the steps lack. */
function lacks(spell, data, dice) {
  const parts = within(data);
  const text = spell.desc.join(' ');
  const rollsAt = (slot, level = 1) =>
    rollsOf(parts, { slot, cantripdice: 1 + Math.floor((level + 1) / 6), rules: '2014' }, dice);
  const isRolled = (wanted, rolls) =>
    wanted.split(/ ?\+ ?/).every((term) => term === 'MOD' || rolls.some((roll) => roll.split(/[+-]/).includes(term))) ||
    rolls.includes(wanted.replaceAll(' ', ''));
  const {
    damage_at_slot_level: bySlot = {},
    damage_at_character_level: byLevel = {},
    damage_type: kind,
  } = spell.damage ?? {};
  const abilities = [spell.dc?.dc_type.index, ...[...text.matchAll(SAVES)].map(([, one]) => one.toLowerCase())];
  const isAttack = ({ attack, check, tags }) =>
    attack === spell.attack_type || (check === 'attack' && tags.includes(spell.attack_type));
  const higher = (spell.higher_level ?? []).join(' ');
  const wants = [
    ...Object.entries({ ...bySlot, ...spell.heal_at_slot_level }).map(([slot, one]) => [
      `${one} at level ${slot}`,
      isRolled(one, rollsAt(Number(slot))),
    ]),
    ...Object.entries(byLevel).map(([level, one]) => [
      `${one} by level ${level}`,
      isRolled(one, rollsAt(0, Number(level))),
    ]),
    ...(spell.level > 0 ? (text.match(DICE) ?? []) : []).map((one) => [one, isRolled(one, rollsAt(spell.level))]),
    ...abilities
      .filter(Boolean)
      .map((one) => [
        `a ${one} save`,
        parts.some((part) => part.save === one || (part.check === 'save' && part.with === one)),
      ]),
    ...[...text.replace(NOT_IMPOSED, '').matchAll(IMPOSED)].map(([, one]) => [one, imposes(parts, one.toLowerCase())]),
    ['its kind of damage', !kind || parts.some(({ type, damageType }) => [type, damageType].includes(kind.index))],
    [
      'half on a save',
      spell.dc?.dc_success !== 'half' || parts.some(({ half, because }) => half || /save/.test(because)),
    ],
    ['its attack', !spell.attack_type || parts.some(isAttack)],
    [
      'a repeated save',
      !REPEATED.test(text) ||
        parts.some(({ on, do: steps }) => /^turn/.test(on) && within(steps).some(({ check }) => check)),
    ],
    [
      'upcasting',
      !higher ||
        (OF_AN_AREA.test(higher) && !/\dd\d|additional/.test(higher)) ||
        /slot\b|"base_?targets"/.test(JSON.stringify(data)),
    ],
  ];
  return [...new Set(wants.flatMap(([what, isThere]) => (isThere ? [] : what)))];
}

/** `own` is the game's own spell of that name, which the library has in place of the book's. */
export function measureSpell(count, spell, { item, marks }, own, dice) {
  const { level = 1, concentration = false, duration = '' } = own?.data ?? item.data;
  const span = /\d+ \w+/.exec(spell.duration)?.[0];
  const isTimed = !span || duration === span || (own && !concentration);
  count(
    'Spells with their slot, duration and concentration',
    spell.name,
    level === spell.level && concentration === spell.concentration && isTimed,
  );

  const isListed = Boolean(spell.attack_type ?? spell.dc ?? spell.damage ?? spell.heal_at_slot_level);
  if (!isListed && !ROLLS.test(spell.desc.join(' '))) return;
  const isRead = own !== undefined || marks.every(({ runs }) => runs === 'all');
  const faults = isRead ? lacks(spell, own?.data ?? item.data, dice) : ['some rule is left as text'];
  count(
    'Spells that attack, call for a save, damage or heal, and fully run',
    `${spell.name} (${faults.join(', ')})`,
    faults.length === 0,
  );
}
