// What an attack, a save and an effect's test are in a game that says nothing of its own.
import type { Rules } from '../model/rules';

const WITH = "{if weapon.name then ' with ' else ''}{weapon.name}";

/** Every game has these, unless it has its own of the same name. */
export const CORE_RULES = {
  checks: {
    'plain save': {
      dice: 'd20',
      outcomes: {
        Saved: { when: 'total >= against', says: '{actor} saves' },
        Failed: { when: 'otherwise', says: '{actor} fails to save' },
      },
    },
    'plain test': {
      dice: 'd20',
      term: 'Difficulty',
      outcomes: { Success: 'total >= against', Failure: 'otherwise' },
    },
    attack: {
      dice: 'weapon.toHit',
      against: 'target.defence',
      outcomes: {
        Hit: { when: 'total >= against', says: `{actor} hits {target}${WITH}` },
        Miss: { when: 'otherwise', says: `{actor} misses {target}${WITH}` },
      },
    },
  },
  actions: {
    attack: {
      hidden: true,
      do: [
        { step: 'weapon' },
        { step: 'able' },
        {
          if: 'not weapon.sure',
          then: [
            {
              check: 'attack',
              label: '{actor} rolls to hit {target}',
              title: '{actor} attacks {target}',
              overrule: true,
              shows: { Hit: 'Hits {target}' },
              then: { Hit: [{ step: 'wound' }], Miss: [{ step: 'habit', if: 'not weapon.name' }] },
            },
          ],
          else: [{ say: `{actor} hits {target}${WITH}` }, { step: 'wound' }],
        },
      ],
    },
  },
} satisfies Rules;
