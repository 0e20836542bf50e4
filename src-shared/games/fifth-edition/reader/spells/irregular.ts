// The spells of the SRD 5.1 whose wording follows no pattern, with their mechanics written out.
import { folded } from '../../../../base/words';
import type { SpellBlock } from '../block';
import { BODIES } from './irregular/bodies';
import { BOONS } from './irregular/boons';
import { MINDS } from './irregular/minds';
import type { Irregular } from './irregular/pieces';
import { PLACES } from './irregular/places';
import { VANISHINGS } from './irregular/vanishings';
import { WARDS } from './irregular/wards';

const BY_NAME = new Map(
  Object.entries({ ...PLACES, ...MINDS, ...BODIES, ...WARDS, ...BOONS, ...VANISHINGS }).map(([name, one]) => [
    folded(name),
    one,
  ]),
);

/** These work alike by the 2024 rules. Any other of that edition is read from its own words. */
const UNCHANGED = [
  'Blur, Control Water, Death Ward, Delayed Blast Fireball, Dimension Door, Disintegrate, Dispel Evil and Good',
  'Dispel Magic, Dominate Beast, Dominate Monster, Dominate Person, Eyebite, Fire Shield, Forbiddance, Forcecage, Foresight',
  'Freezing Sphere, Glyph of Warding, Greater Invisibility, Guardian of Faith, Heroism, Invisibility, Levitate',
  'Longstrider, Mage Armor, Modify Memory, Pass without Trace, Planar Binding, Protection from Energy',
  'Regenerate, Resilient Sphere, Reverse Gravity, Sanctuary, Scrying, Seeming',
  'Spare the Dying, Spike Growth, Spirit Guardians, Wall of Fire, Wall of Ice, Wall of Stone, Wall of Thorns',
  'Warding Bond, Web, Zone of Truth, Etherealness, Mind Blank, Protection from Poison, See Invisibility, Silence, True Seeing',
].flatMap((line) => folded(line).split(', '));

/** The 2024 books give their terms capitals. */
const REVISED =
  /Hit Points?|[a-z] (?:Advantage|Disadvantage|Speed|Reaction|Resistance)|Bonus Action|Magic action|Higher-Level|Cantrip Upgrade|the [A-Z]\w+ condition|\d (?:[A-Z]\w+) damage|Sphere|Cube|Cone/;

export function irregularOf({ name, text, castingTime }: SpellBlock): Irregular | undefined {
  const isRevised = /^(?:Action|Bonus Action|Reaction)/.test(castingTime) || REVISED.test(text);
  return isRevised && !UNCHANGED.includes(folded(name)) ? undefined : BY_NAME.get(folded(name));
}
