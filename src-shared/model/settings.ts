import { z } from 'zod';
import { jsonObject, name, textReadBy, whole } from '../base/schemas';
import { parseFormula } from '../dice/formula';
import { TURN_ORDER_NAMES, turnOrder } from './turn-order';

const healthDisplay = z.enum(['number', 'bar', 'word', 'nothing']);
export type HealthDisplay = z.infer<typeof healthDisplay>;

/** From the most telling to the least. */
export const HEALTH_DISPLAYS = healthDisplay.options;

/** The settings that the GM can change. */
export const preferences = z.object({
  name: name.meta({ title: 'Campaign name', section: 'Campaign', wide: true }),
  dawnHour: whole(0, 23).meta({ title: 'Dawn hour', description: 'When a new day begins.', section: 'Campaign' }),
  turnOrder: turnOrder.default('rolled').meta({
    title: 'Turn order',
    description: 'Changing it in a fight costs nobody a turn.',
    labels: TURN_ORDER_NAMES,
    section: 'Fights',
  }),
  initiative: textReadBy(parseFormula).min(1, 'A formula is needed.').meta({
    title: 'Initiative',
    description: 'Dice and the names of traits. Each character’s own bonus is added.',
    section: 'Fights',
    wide: true,
  }),
  lowestFirst: z.boolean().default(false).meta({ title: 'The lowest initiative goes first', section: 'Fights' }),
  ties: z.enum(['players', 'foes', 'arrival']).meta({
    title: 'Ties',
    labels: { players: 'Players first', foes: 'Foes first', arrival: 'First added' },
    section: 'Fights',
  }),
  roundSeconds: whole(1, 3600).meta({ title: 'Seconds in a round', section: 'Fights' }),
  turnSeconds: whole(0, 3600).meta({ title: 'Turn timer', description: 'Real seconds; 0 is off.', section: 'Fights' }),
  realDice: z.boolean().meta({
    title: 'Everyone rolls real dice',
    description: 'Every roll waits for its faces to be typed.',
    section: 'Fights',
  }),
  partyHealth: healthDisplay.meta({ title: 'Health of the party and allies', section: 'What the players see' }),
  foeHealth: healthDisplay.meta({ title: 'Health of foes', section: 'What the players see' }),
  showsFoeStatistics: z
    .boolean()
    .optional()
    .meta({ title: 'Pools and statistics of every foe', section: 'What the players see' }),
});

export const settings = preferences.extend({
  system: z.string(),
  houseRules: jsonObject,
  /** Those that the GM has added, in a game that takes them. */
  stats: z.array(name).optional(),
});
export type Settings = z.infer<typeof settings>;
