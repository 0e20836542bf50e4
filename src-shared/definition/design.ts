// A whole game, as a game file writes it. The manual's reference and the JSON Schema are made from this.
import { z } from 'zod';
import { jsonObject, name, note, shortText, whole } from '../base/schemas';
import { expression, formula } from '../dice/fields';
import { troop } from '../library/prepared';
import { attack, innateSpells, side } from '../model/character';
import { modifier } from '../model/modifier';
import { rules } from '../model/rules';
import { about, action, steps, template, trigger } from '../model/steps';
import { turnOrder } from '../model/turn-order';

export const FORMAT = 1;

const value = z.union([whole(), z.boolean(), shortText]);

/** Something that the GM fills in: a stat, a setting or a field of a spell. */
const field = z.strictObject({
  name: about(shortText, 'What is shown, if not its key.'),
  text: about(note, 'Help, shown beside it.'),
  default: about(value, 'A number, `true` or `false`, or some text. This decides what kind of value it holds.'),
  min: about(whole(), 'The least that it can be.'),
  max: about(whole(), 'The most that it can be.'),
  options: about(z.array(name).min(1, 'It needs at least one option.'), 'It is one of these words.'),
});
export type FieldDesign = z.infer<typeof field>;

const spellField = field.extend({ section: about(shortText, 'The heading that it has on a spell’s form.') });

const refills = z.enum(['rest', 'long rest', 'day', 'scene', 'fight end', 'never']);

export const stat = field.extend({
  formula: about(expression, 'It is worked out from other stats, and not typed.'),
  usually: about(expression, 'It is worked out like this until one is typed.'),
  list: about(z.boolean(), 'It is words with commas between them. `gifts.flight` holds if one of them is Flight.'),
  bonus: about(z.record(name, expression), 'By check: what `trait` is there, in place of the stat itself.'),
  die: about(z.boolean(), 'It is the size of a die, shown as d8 and rolled as `d(might)`.'),
  wears: about(
    z.boolean(),
    'It is also a pool, which steps can take from. Checks and formulas read what is left, and `might.max` is all of it.',
  ),
  refills: about(refills, 'When what has worn off comes back. Never, if left out.'),
  signed: about(
    z.boolean(),
    'It is shown as +2. So is any typed number that can be negative and is not rolled under, unless this is false.',
  ),
  tested: about(
    expression,
    'One click tests it, for those for whom this holds. So with any typed number but `level`, if left out.',
  ),
  section: about(shortText, 'The heading that it has on the sheet.'),
  grid: about(
    z.boolean(),
    'It is a column of the party’s grid. The first eight are, unless any stat says so. `false` also keeps a formula off the card.',
  ),
});
export type StatDesign = z.infer<typeof stat>;

export const pool = z.strictObject({
  name: about(shortText, 'What is shown, if not its key.'),
  max: about(expression, 'With none, it counts up from 0 without end.'),
  min: about(whole(), 'The least that it can be. 0, if left out.'),
  starts: about(
    whole(),
    'Its first value, if it does not begin full. Such a pool keeps its value when its maximum changes.',
  ),
  refills: about(refills, 'When it comes back. Health does on a long rest and others never, if left out.'),
  regains: about(expression, 'How much comes back then. All of it, if left out. It can read `long_rest`.'),
  harm: about(z.boolean(), 'More of it is worse, as with stress: it starts empty, and refilling clears it.'),
  falls: about(z.boolean(), 'For health: at 0, someone is down. So they are, unless this is false.'),
  shared: about(z.boolean(), 'The party has one between them.'),
  public: about(z.boolean(), 'The players see it even on a foe whose statistics are secret. Not for health.'),
  style: about(z.enum(['pips', 'bar', 'clock']), 'Pips for up to 10 and else a bar, if left out.'),
  if: about(
    expression,
    'Only those for whom this holds have it, or who are given a maximum. For a game with no health, give that `if: false`.',
  ),
});
export type PoolDesign = z.infer<typeof pool>;

const powers = {
  actions: about(z.record(name, action), 'Actions beyond those that everyone has.'),
  modifiers: about(z.array(modifier), 'Standing changes, such as a resistance.'),
  triggers: about(z.array(trigger), 'Steps that run by themselves.'),
  innate: about(innateSpells, 'Spells that it casts as a gift, at will or so often. Casting steps read `innate`.'),
};

export const characterClass = z.strictObject({
  text: about(note, 'What it is, in words.'),
  stats: about(z.record(name, expression), 'In place of each stat’s own default or formula.'),
  pools: about(z.record(name, expression), 'In place of each pool’s own maximum.'),
  defence: about(expression, 'In place of the game’s own.'),
  attacks: about(z.array(attack), 'Put on the sheet when the class is picked.'),
  spells: about(z.record(name, whole(0)), 'Each is put on the sheet from this `level`.'),
  ...powers,
});
export type ClassDesign = z.input<typeof characterClass>;

const entry = {
  text: about(note, 'Its description in the library. Markdown.'),
  tags: about(z.array(shortText), 'Words to find it by.'),
  source: about(shortText, 'Where it comes from. The game’s name, if left out.'),
};

/** Its other keys are those of the game's spells, which are known only once the rest of the file has been read. */
export const spell = z.looseObject(entry);

export const creature = z.strictObject({
  ...entry,
  side: about(side, 'A creature is a foe, and a sample’s character is in the party, if left out.'),
  health: about(z.union([whole(1), formula]), 'A number or dice. The game’s rule gives it, if left out.'),
  defence: about(whole(), 'The game’s rule gives it, if left out.'),
  initiative: about(whole(-1000, 1000), 'A bonus to the roll.'),
  stats: about(jsonObject, 'The values on its sheet.'),
  pools: about(z.record(name, whole(0)), 'In place of each pool’s own maximum.'),
  attacks: about(z.array(attack), 'What `attack` offers.'),
  spells: about(z.array(name), 'The spells that it knows.'),
  ...powers,
});
export type CreatureDesign = z.input<typeof creature>;

const encounter = z.strictObject({ ...entry, creatures: z.array(troop).meta({ description: 'Who is in it.' }) });

const budget = z.strictObject({
  unit: name.meta({ description: 'What is counted, such as XP.' }),
  cost: expression.meta({ description: 'What one foe costs, from its sheet.' }),
  grades: z
    .record(name, expression)
    .meta({ description: 'From the easiest up: what each of the party adds to that budget, from their sheet.' }),
});

const statBlock = z.strictObject({
  scores: about(z.array(name), 'The stats of its table.'),
  lines: about(
    z.record(name, z.union([template, z.array(name)])),
    'By label: some text, or a list of stats and sections, of which those are shown that the creature has been given.',
  ),
});

const sample = z.strictObject({
  name: name.meta({ description: 'The sample campaign’s name.' }),
  characters: about(z.record(name, creature), 'Who is there from the start. The workshop’s bench uses them too.'),
  spells: about(z.record(name, spell), 'For the sample’s library alone.'),
  play: about(z.array(note), 'Lines for the command bar, which are run in order.'),
});

const newNames = about(z.record(name, name), 'Each old name, and its new one.');
const renamedParts = z.strictObject({
  ...{ stats: newNames, pools: newNames, settings: newNames, classes: newNames, conditions: newNames },
  ...{ checks: newNames, tables: newNames, actions: newNames, 'spell fields': newNames, creatures: newNames },
});
export const RENAMED_PARTS = renamedParts.keyof().options;
export type RenamedPart = (typeof RENAMED_PARTS)[number];

const renamed = renamedParts.extend({
  again: about(whole(1), 'Raise it by one when names that have changed places are to do so once more.'),
});

const { damageTypes, ...ruleParts } = rules.shape;

export const gameDesign = z.strictObject({
  game: name.meta({ description: 'The game’s name.' }),
  format: about(whole(1), 'The version of this file format: 1.'),
  extend: about(name, 'A game that comes with the app. The file adds to it, and replaces whatever has the same name.'),
  about: about(shortText, 'One line on what the game is.'),
  credit: about(note, 'Whom it is by, and under what licence.'),
  assumptions: about(z.array(note), 'What the file takes for granted where the book is silent. Prep lists these.'),
  hue: about(whole(0, 360), 'The accent colour: 25 is red, 80 gold, 150 green, 250 blue and 310 purple.'),
  round: about(shortText, 'How long a round lasts. 6 seconds, if left out.'),
  initiative: about(expression, 'Dice and stats. A d20, if left out.'),
  'initiative tags': about(z.array(shortText), 'Further words by which modifiers reach that roll.'),
  'turn order': about(turnOrder, 'How it is decided who acts when. Rolled once, if left out.'),
  'lowest first': about(z.boolean(), 'The lowest initiative goes first.'),
  terms: about(
    z.strictObject({
      defence: about(shortText, 'Such as Armour. Health is named under `pools`.'),
      defeated: about(shortText, 'What someone is who is out of the fight, in small letters: “taken out”.'),
      'party defeated': about(shortText, 'The same for the party and its allies, if it differs: “dead”.'),
    }),
    'What the game calls things.',
  ),
  defence: about(expression, 'Everyone’s defence, unless the GM types one.'),
  summary: about(template, 'A few words under each name: “Level {level} {class}”.'),
  settings: about(z.record(name, field), 'House rules that the GM can change. Formulas read them as `rules.name`.'),
  stats: about(z.record(name, stat), 'What is on a sheet. One with no default is asked for when first needed.'),
  'more stats': about(z.boolean(), 'The GM adds stats of their own as they go.'),
  pools: about(z.record(name, pool), 'What is spent and regained. `health` is everyone’s health.'),
  clocks: about(z.boolean(), 'The GM’s own pools of up to 12 are drawn as clocks.'),
  classes: about(z.record(name, characterClass), 'Each sheet picks one, which formulas know as `class`.'),
  'damage types': damageTypes,
  ...ruleParts,
  'spell fields': about(
    z.record(name, spellField),
    'What each spell has, such as a level. Formulas read `spell.level`.',
  ),
  'spell takes': about(template, 'The part of a turn that a spell takes, as under an action’s `takes`.'),
  'spell summary': about(template, 'A few words on a spell in a list. All its fields, if left out.'),
  casting: about(steps, 'What casting any spell takes. `{ use: spell }` among them is where the spell takes effect.'),
  spells: about(z.record(name, spell), 'For the library.'),
  creatures: about(z.record(name, creature), 'For the library.'),
  encounters: about(z.record(name, encounter), 'For the library.'),
  budget: about(budget, 'How the encounter builder weighs a fight against the party.'),
  'stat block': about(statBlock, 'With this, a creature that has no text of its own gets a stat block from its sheet.'),
  sample: about(sample, 'A campaign to try the game with.'),
  renamed: about(
    renamed,
    'What had another name, so that a campaign’s values and steps follow it. The workshop writes this.',
  ),
});
export type GameDesign = z.input<typeof gameDesign>;
