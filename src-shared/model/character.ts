import { z } from 'zod';
import { id, jsonObject, name, note, shortText, whole } from '../base/schemas';
import { expression, formula } from '../dice/fields';
import { modifier } from './modifier';
import { action, steps, trigger } from './steps';

export const side = z.enum(['party', 'ally', 'foe']);
export type Side = z.infer<typeof side>;

export const attack = z.object({
  name: name.meta({ title: 'Attack' }),
  toHit: formula.default('').meta({ title: 'Roll to hit', placeholder: 'd20+4' }),
  damage: formula.default('').meta({ title: 'Damage', placeholder: '1d8+2' }),
  type: shortText.optional().meta({ title: 'Kind of damage', placeholder: 'slashing' }),
  and: z
    .array(z.strictObject({ damage: expression, type: shortText.optional() }))
    .optional()
    .meta({ widget: 'rules', description: 'More parts of the same blow.' }),
  tags: z
    .array(shortText)
    .optional()
    .meta({ widget: 'rules', description: 'Words that modifiers can name, such as magical.' }),
  do: steps.optional().meta({ widget: 'rules', description: 'What else a hit does.' }),
  text: note.optional().meta({ widget: 'rules', description: 'That, in words for a stat block.' }),
});
export type Attack = z.infer<typeof attack>;

export const innateSpells = z.record(
  name,
  action.pick({ uses: true, refills: true }).extend({
    level: whole(0).optional().meta({ description: 'What casting steps read as `innate.level`.' }),
    stats: z
      .record(name, z.number())
      .optional()
      .meta({ description: 'What the cast reads in place of the caster’s own stats.' }),
  }),
);

/** What the GM writes down about someone. A library creature is the same. */
export const profile = z.object({
  name: name.meta({ title: 'Name', wide: true }),
  side: side.default('foe').meta({ title: 'Side' }),
  maxHealth: whole(1).nullable().default(null).meta({ title: 'Maximum health' }),
  defence: whole().nullable().default(null).meta({ title: 'Defence' }),
  initiativeBonus: whole(-1000, 1000).default(0).meta({ title: 'Initiative bonus' }),
  initiative: formula.default('').meta({ title: 'Own initiative dice', placeholder: 'As the campaign' }),
  realDice: z
    .boolean()
    .default(false)
    .meta({ title: 'Rolls real dice', description: 'Their rolls wait for the faces.' }),
  attacks: z.array(attack).default([]).meta({ title: 'Attacks', add: 'Add an attack' }),
  actions: z.record(name, action).optional().meta({ widget: 'rules' }),
  modifiers: z.array(modifier).optional().meta({ widget: 'rules' }),
  triggers: z.array(trigger).optional().meta({ widget: 'rules' }),
  innate: innateSpells.optional().meta({ widget: 'none' }),
  statBlock: note
    .default('')
    .meta({ title: 'Stat block', description: 'Markdown. Dice become buttons.', widget: 'lines' }),
  notes: note.default('').meta({ title: 'Notes', description: 'Never shown to the players.', widget: 'lines' }),
  /** The hash of a picture in the campaign file. */
  portrait: z
    .string()
    .regex(/^[0-9a-f]{64}$/)
    .nullable()
    .default(null)
    .meta({ widget: 'none' }),
  isPortraitSecret: z.boolean().optional().meta({ widget: 'none' }),
  spells: z.array(id).default([]),
  /** The magic system's own fields, by its schema. */
  sheet: jsonObject.default({}),
  /** The GM's overrides of derived pool maxima, by pool key. */
  maxima: z.record(z.string(), whole(0)).default({}),
  secretPools: z.array(z.string()).default([]),
  /** For a foe: the players see its pools, and what its rolls are made of. */
  showsStatistics: z.boolean().optional().meta({ widget: 'none' }),
});
export type Profile = z.infer<typeof profile>;

/** Who someone is. Back and rewinds leave this alone. */
export const character = profile.extend({
  id,
  alias: shortText,
  revealsOnTurn: z.boolean(),
  /** What the players call them, given at the reveal. Null while hidden. */
  shownAs: z.object({ name: z.string(), number: z.int().nullable() }).nullable(),
  /** The number that the players know them by, kept for while it is not shown. */
  knownNumber: z.int().optional(),
  /** How often they have been renamed out of the players' sight, and so may be someone new to them. */
  guise: z.int().optional(),
  /** The public names that the players have watched them leave in a fight, since the last change that was unseen. */
  formerNames: z.array(z.string()).optional(),
  /** The GM typed the number that ends their name, so the players see it too. */
  hasOwnNumber: z.boolean().optional(),
  /** They have left the party for another side, and are still never deleted along with it. */
  wasOfParty: z.boolean().optional(),
  /** Marks a lair or hazard, which is a place in the order and no creature. It is the count at which it acts. */
  hazardAt: z.number().optional(),
});
export type Character = z.infer<typeof character>;

/** What has happened to someone. Whoever has a body is in the game, present or away. */
export const body = z.object({
  away: z.boolean(),
  defeated: z.boolean(),
  /** Defeated at 0 health, and so for as long as they stay there. */
  isFelled: z.boolean().optional(),
  /** How far each pool is below its maximum, so that a raised maximum raises the value as much. */
  spent: z.record(z.string(), z.int()),
  temporaryHealth: z.int(),
  /** Damage past 0 health, kept so that a correction gives back the right amount. */
  overkill: z.int(),
  /** Set before a fight, and moved to a place in the order when it starts. */
  initiative: z.number().nullable(),
  /** Those with the same group share a turn. */
  group: id.nullable(),
  effects: z.array(id),
  /** The magic system's own record of this character, which rewinds with the world. */
  memory: jsonObject,
});
export type Body = z.infer<typeof body>;

/** That of someone to whom nothing has happened, and who has yet to come in. */
export const freshBody = (): Body => ({
  away: true,
  defeated: false,
  spent: {},
  temporaryHealth: 0,
  overkill: 0,
  initiative: null,
  group: null,
  effects: [],
  memory: {},
});
