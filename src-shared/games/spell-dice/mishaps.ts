// Identical dice: what each combination does.
import type { Row, Steps, TableDesign } from '../../model/steps';
import { ANIMATED_OBJECT } from './bestiary';
import { CONDITIONS } from './conditions';

const casterIs = (name: keyof typeof CONDITIONS): Row => ({
  name,
  text: (CONDITIONS[name] as { note?: string }).note,
  do: [{ effect: name, who: 'actor' }],
});

/** The total must reach each bystander's own Spell Resistance. */
const onThoseInRange = (steps: Steps): Steps => [
  {
    among: 'inRange',
    where: 'total >= target.spellResistance',
    joins: true,
    do: steps,
    else: [{ say: 'Spell Resistance shields {targets}' }],
  },
];

export const IDENTICAL_DICE = {
  mishap: true,
  rows: {
    'Two 1s': {
      name: 'Time slips',
      text: 'The caster moves two places later in the order, or two earlier if last. A temporal effect.',
      do: [{ step: 'spell-dice/slip' }],
    },
    'Three 1s': {
      name: 'The round unravels',
      text: 'This round is undone, and starts again. A temporal effect.',
      do: [{ step: 'spell-dice/rewind', data: { reach: 'round' } }],
    },
    'Four 1s': {
      name: 'The fight unravels',
      text: 'The whole encounter is undone, and starts again. A temporal effect.',
      do: [{ step: 'spell-dice/rewind', data: { reach: 'encounter' } }],
    },

    'Two 2s': casterIs('Sluggish'),
    'Three 2s': casterIs('Guard lowered'),
    'Four 2s': casterIs('Defenceless'),

    'Two 3s': {
      name: 'Life drain',
      text: 'The spell takes 1 Life from its caster.',
      do: [{ lose: 1, pool: 'health', because: 'Life drain' }],
    },
    'Three 3s': casterIs('Sapped'),
    'Four 3s': casterIs('Enfeebled'),

    'Two 4s': {
      name: 'Overspill',
      text: 'Those within 10 ft of the target take the partial effect, or a residue.',
      do: [
        { note: "From {action}, that is {if spill then spill else 'a residue'}.", if: 'spell' },
        { choose: 'inRange', label: 'Within 10 ft of the target', people: 'everyone', except: 'targets' },
        ...onThoseInRange([
          {
            if: 'spell and spill',
            then: [{ step: 'spell-dice/land', with: { outcome: 'spell.partial' } }],
            else: [{ effect: 'Magical residue' }],
          },
        ]),
      ],
    },
    'Three 4s': {
      name: 'Minds entwine',
      text: 'Those within 30 ft of the target share whatever affects their minds today.',
      do: [
        {
          choose: 'inRange',
          label: 'Within 30 ft of the target, or in the area',
          people: 'everyone',
          default: 'targets',
        },
        ...onThoseInRange([{ step: 'spell-dice/link' }]),
      ],
    },
    'Four 4s': {
      name: 'Bedlam',
      text: 'Everyone within 30 ft of the target or the caster is Confused.',
      do: [
        {
          choose: 'inRange',
          label: 'Within 30 ft of the target or the caster',
          people: 'everyone',
          default: 'actor, targets',
        },
        ...onThoseInRange([{ effect: 'Confused' }]),
      ],
    },

    'Two 5s': {
      name: 'Disruption',
      text: 'Spells within 10 ft of the target stop working for 1 round.',
      do: [{ step: 'spell-dice/disrupt' }],
    },
    'Three 5s': {
      name: 'Things wake',
      text: '1d6 objects near the target come alive, and go for whoever is nearest.',
      do: [{ summon: 'Animated object', count: '1d6', side: 'foe', profile: ANIMATED_OBJECT }],
    },
    'Four 5s': {
      name: 'Set for ever',
      text: 'The spell’s effect is permanent.',
      do: [{ if: 'spell', then: [{ let: 'permanent', be: true }], else: [{ step: 'spell-dice/perpetuate' }] }],
    },

    'Two 6s': casterIs('Wracked'),
    'Three 6s': casterIs('Fatigued'),
    'Four 6s': casterIs('Unconscious'),
  },
} satisfies TableDesign;
