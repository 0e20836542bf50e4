// An encounter as the GM prepares it. None of it is in the game's state until it is loaded, so none of it can leak.
import { z } from 'zod';
import { LIMITS } from '../base/limits';
import { name, shortText, whole } from '../base/schemas';
import { grouped } from '../base/words';
import { formula } from '../dice/fields';
import { side } from '../model/character';

/** Some creatures of one kind. Whatever it leaves empty comes from the library's creature, if there is one. */
export const troop = z.object({
  creature: name.meta({ title: 'Creature' }),
  count: formula.min(1, 'Say how many.').default('1').meta({ title: 'How many', placeholder: '3 or 1d4' }),
  arrives: z
    .enum(['openly', 'hidden', 'onTurn', 'later'])
    .default('openly')
    .meta({
      title: 'Arrives',
      labels: {
        openly: 'In plain sight',
        hidden: 'Hidden',
        onTurn: 'Hidden until its turn',
        later: 'As reinforcements',
      },
    }),
  health: formula.default('').meta({ title: 'Health', placeholder: '7 or 2d6' }),
  defence: whole().nullable().default(null).meta({ title: 'Defence' }),
  initiativeBonus: whole(-1000, 1000).nullable().default(null).meta({ title: 'Initiative bonus' }),
  side: side.nullable().default(null).meta({ title: 'Side' }),
  called: shortText.default('').meta({ title: 'Called' }),
  grouped: z.boolean().default(false).meta({ title: 'Share one turn' }),
});
export type Troop = z.infer<typeof troop>;

export const preparedEncounter = z.object({
  troops: z
    .array(troop)
    .max(LIMITS.combatants, `An encounter can have at most ${grouped(LIMITS.combatants)} combatants.`)
    .default([])
    .meta({ title: 'Creatures', add: 'Add a creature' }),
  loot: shortText.optional().meta({
    title: 'Loot',
    placeholder: '30 gold and a bone key',
    description: 'Offered for handing out when the fight ends.',
  }),
  rollsHealth: z
    .boolean()
    .default(false)
    .meta({ title: 'Roll health', description: 'Creatures with health dice roll them, even if they have a maximum.' }),
  isNamePublic: z
    .boolean()
    .default(false)
    .meta({ title: 'Players see its name', description: 'Otherwise they are told only that a fight begins.' }),
});

/** "3 × Goblin, 1d4 × Wolf, Ogre" */
export const troopsInWords = (troops: readonly Pick<Troop, 'count' | 'called' | 'creature'>[]): string =>
  troops.map(({ count, called, creature }) => `${count === '1' ? '' : `${count} × `}${called || creature}`).join(', ');
