// A creature of the bestiary, against its record in 5e-database.
import { imposes, within } from './search.js';

const bare = (name) => name.replace(/ ?\(.*/, '').toLowerCase();
const IMPOSED =
  /\b(?:be|is|becomes?|falls?|knocked) (?:also |magically |knocked )?(blinded|charmed|frightened|grappled|paralyzed|petrified|poisoned|prone|restrained|stunned|unconscious)\b/;

/** The database has no fields for a rider's save, nor for many a trait's. */
const SAVES = /DC (\d+) (str|dex|con|int|wis|cha)\w+ sav/gi;

/** Every object in the creature's attacks, actions and triggers of that name. */
function partsOf(feature, { attacks, actions, triggers }) {
  const named = (name = '') => bare(name) === bare(feature.name);
  return within([
    ...[...attacks, ...triggers].filter(({ name }) => named(name)),
    ...Object.entries(actions).filter(([name]) => named(name)),
  ]);
}

function measureSaves(count, label, feature, parts) {
  const listed = within(feature).flatMap((one) => (one.dc_value ? `${one.dc_type.index} ${one.dc_value}` : []));
  const written = [...feature.desc.matchAll(SAVES)].map(([, dc, ability]) => `${ability.toLowerCase()} ${dc}`);
  for (const save of [...listed, ...new Set(written.filter((one) => !listed.includes(one)))])
    count(
      'Saves with their ability and DC',
      `${label} (${save})`,
      parts.some((one) => `${one.with} ${one.against}` === save),
    );
}

function measureAction(count, label, action, data) {
  const { attacks } = data;
  const parts = partsOf(action, data);
  if (action.attack_bonus !== undefined && /to hit/.test(action.desc)) {
    const hasBonus = parts.some(({ toHit, dice }) => Number((toHit ?? dice)?.slice(3)) === action.attack_bonus);
    const blows = within(action.damage).filter((one) => one.damage_dice && one.damage_type);
    const hasBlow = ({ damage_dice: dice, damage_type: kind }) =>
      parts.some(({ damage, type }) => damage === dice.replaceAll(' ', '') && type === kind.index);
    count('Attacks with their bonus, damage and types', label, hasBonus && blows.every(hasBlow));
    const condition = IMPOSED.exec(action.desc.split('Hit:').at(-1))?.[1];
    if (condition) count('Riders that impose their condition', label, imposes(parts, condition));
  }
  measureSaves(count, label, action, parts);
  if (action.multiattack_type) {
    const choices = action.action_options?.from.options.map((one) => one.items ?? [one]) ?? [action.actions];
    const isAttack = ({ action_name: name }) => attacks.some((one) => bare(one.name) === bare(name));
    const listOf = (choice) =>
      choice.filter(isAttack).flatMap((one) => Array(Number(one.count) || 1).fill(bare(one.action_name)));
    const planned = parts.find((one) => one.attacks)?.attacks;
    const fits = (choice) =>
      Array.isArray(planned)
        ? `${listOf(choice).sort()}` === `${planned.map(bare).sort()}`
        : planned && !Number(choice[0].count);
    count('Multiattacks', label, choices.some(fits));
  }
}

/** The database gives 22, against its own 6d8 and Constitution 12. */
const RIGHT_HEALTH = { 'Cult Fanatic': 33 };

/** `misprint` is a bonus to hit that the database has wrong, and what it should be. */
export function measureCreature(count, monster, { data }, [printed, right] = []) {
  const hasArmour = monster.name.includes(', ') || monster.armor_class.some(({ value }) => value === data.defence);
  const health = RIGHT_HEALTH[monster.name] ?? monster.hit_points;
  count('Creatures with their armour and hit points', monster.name, hasArmour && data.maxHealth === health);
  for (const action of [monster.actions, monster.legendary_actions, monster.reactions].flatMap((list) => list ?? [])) {
    const meant = right && action.attack_bonus === printed ? { ...action, attack_bonus: right } : action;
    measureAction(count, `${monster.name}: ${action.name}`, meant, data);
  }
  for (const trait of monster.special_abilities ?? [])
    measureSaves(count, `${monster.name}: ${trait.name}`, trait, partsOf(trait, data));
}
