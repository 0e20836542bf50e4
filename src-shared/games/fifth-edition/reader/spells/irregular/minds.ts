// Spells that charm, command, curse or stun. What someone then chooses to do is told to the GM as their turn starts.
import type { Step, Steps } from '../../../../../model/steps';
import { ABILITIES, ABILITY_NAMES, type Ability } from '../../block';
import { capitalized } from '../../../../../base/words';
import { BETRAYED, SHAKEN } from '../../prose/clauses';
import { HUMANOID } from '../../prose/guards';
import { lingering, onlyThose, PAST_WARDS } from '../lingering';
import { CHARMABLE, FOUGHT, unlessOfKind } from '../provisos';
import {
  area,
  atTurnEnd,
  atTurnStart,
  BY_SLOT,
  effect,
  END,
  half,
  hurt,
  lasting,
  ofKind,
  ownSave,
  PLANAR,
  save,
  tell,
  whenHurt,
  which,
  WHILE_IT_LASTS,
  WILLING,
  worse,
  type Irregular,
} from './pieces';

const IDLE = effect(
  'Doing nothing',
  { modifiers: [{ on: 'action', unless: 'reaction', forbid: true }] },
  { who: 'actor', until: 'end of turn' },
);
const ASLEEP: Steps = [
  lasting('Unconscious', { triggers: [whenHurt(...END)], actions: SHAKEN }),
  { effect: 'Prone', needs: 'nothing' },
];

const dominating = (who: string, lasts: string): Irregular => ({
  lasts,
  do: onlyThose(who, [
    save(
      'wis',
      [
        lasting(
          'Charmed',
          {
            note: 'Obeys the caster’s thoughts. An action takes full control for a round.',
            triggers: [whenHurt(ownSave('wis'))],
          },
          BY_SLOT,
        ),
      ],
      { modifiers: [FOUGHT] },
    ),
  ]),
});

const suggesting = (name: string): Steps =>
  onlyThose(CHARMABLE, [
    save('wis', [
      lasting(name, { note: 'Follows the suggestion, until that is done.', triggers: [BETRAYED] }, BY_SLOT),
    ]),
  ]);

/** Dice that are spent on hit points, weakest first. */
const overcoming = (dice: string, can: string, steps: Steps): Steps => [
  { roll: dice, as: 'strength' },
  {
    each: 'targets',
    order: 'target.health',
    do: [
      {
        if: `${can} and not target.Unconscious and not target.down and target.health <= strength`,
        then: [{ let: 'strength', be: 'strength - target.health' }, ...steps],
      },
    ],
  },
];

const cursed = (rules: Parameters<typeof effect>[1]): Steps => [
  save('wis', [lasting('Cursed', rules, { ...BY_SLOT, if: 'slot < 9' }), effect('Cursed', rules, { if: 'slot = 9' })]),
];

const calming = (name: string, rules: Parameters<typeof effect>[1]): Steps =>
  onlyThose(HUMANOID, [save('cha', [lasting(name, rules)], { modifiers: [WILLING] })]);

const commanded = (note: string, ...steps: Steps): Steps =>
  onlyThose(unlessOfKind('undead'), [
    save('wis', [
      effect(
        'Commanded',
        { note, triggers: [atTurnStart(tell(`{actor} obeys: ${note}`), ...steps, IDLE)] },
        { until: 'end of their next turn' },
      ),
    ]),
  ]);

export const CONFUSED = atTurnStart(
  { roll: 'd10', as: 'confusion' },
  {
    if: 'confusion = 1',
    then: [{ roll: 'd8', as: 'heading' }, tell('{actor} wanders off, {heading} eighths of a turn from north'), IDLE],
  },
  { if: 'confusion > 1 and confusion < 7', then: [tell('{actor} stands still'), IDLE] },
  { if: 'confusion = 7 or confusion = 8', then: [tell('{actor} attacks someone in reach, at random')] },
  { if: 'confusion > 8', then: [tell('{actor} acts as they like')] },
);

const EVIL_EYE: Steps = [
  ...PAST_WARDS,
  which('Effect', {
    Asleep: [save('wis', ASLEEP)],
    Panicked: [
      save('wis', [lasting('Frightened', { note: 'Dashes away. It ends at 60 feet, out of the caster’s sight.' })]),
    ],
    Sickened: [
      save('wis', [
        lasting('Sickened', { modifiers: [worse(['attack', 'test'])], triggers: [atTurnEnd(ownSave('wis'))] }),
      ]),
    ],
  }),
];

const GEAS = {
  note: 'Must carry out the command.',
  actions: {
    Disobeys: { uses: 1, refills: 'day' as const, do: [hurt('5d10', 'psychic', { who: 'actor', tags: ['spell'] })] },
  },
};

const drawn = (name: string, note: string): Steps => {
  const triggers = [
    { ...atTurnEnd(ownSave('wis')), name: 'A save, if it is 60 feet off and out of sight', optional: 'off' },
    { on: 'day' as const, do: [ownSave('wis')] },
  ];
  const steps = [save('wis', [lasting(name, { note, triggers, actions: { 'Save again': { do: [ownSave('wis')] } } })])];
  return [
    area('Antipathy/Sympathy', 'For one of the chosen kind who sees it or comes within 60 feet.', {
      'Comes near': steps,
    }),
  ];
};

const inscribed = (step: Step): Steps => [
  lingering(
    'Symbol',
    undefined,
    'Once set off it glows for 10 minutes, on all within 60 feet who enter or end a turn there.',
    {
      'Symbol glows': { targets: 'any', do: [step] },
      'Look for the symbol': {
        targets: 'any',
        do: [{ check: 'test', who: 'targets', with: 'investigation', against: 'dc' }],
      },
    },
  ),
];
const briefly = (ability: Ability, name: string, rules: Parameters<typeof effect>[1] = {}, length = '1 minute') =>
  inscribed(save(ability, [effect(name, rules, { for: length })]));

export const MINDS: Record<string, Irregular> = {
  'Antipathy/Sympathy': {
    aim: 'nobody',
    do: [
      which('Aura', {
        Antipathy: drawn('Frightened', 'Goes where it cannot see the thing.'),
        Sympathy: drawn('Drawn', 'Goes to the thing, and stays. It saves again if that harms it.'),
      }),
    ],
  },
  'Bestow Curse': {
    lasts: 'pick(slot - 2, 1, 10, 480, 480, 1440) minutes',
    freefrom: 5,
    do: [
      which('Curse', {
        'Wasted turns': cursed({ triggers: [atTurnStart(ownSave('wis', [], [IDLE]))] }),
        'Worse attacks on the caster': cursed({ modifiers: [worse('attack', { if: 'other = source' })] }),
        'More damage from the caster': cursed({
          modifiers: [{ on: 'damage dealt', aimed: true, add: 'd8', type: 'necrotic', if: 'other = source' }],
        }),
        ...Object.fromEntries(
          ABILITIES.map((one, at) => [
            `Worse ${capitalized(ABILITY_NAMES[at] ?? one)}`,
            cursed({
              modifiers: [
                worse([`${one} test`, `${one} save`]),
                worse('test', { label: 'A cursed skill', offered: true }),
              ],
            }),
          ]),
        ),
      }),
    ],
  },
  'Calm Emotions': {
    targets: null,
    do: [
      which('It brings', {
        Calm: calming('Calmed', {
          triggers: [
            { on: 'effect', do: ['Charmed', 'Frightened'].map((remove) => ({ remove, who: 'actor', while: 'this' })) },
          ],
        }),
        Indifference: calming('Indifferent', {
          note: 'Ends if it sees a friend harmed.',
          triggers: [whenHurt(...END), { on: 'check', check: 'attack', aimed: true, do: END }],
        }),
      }),
    ],
  },
  'Color Spray': {
    targets: null,
    do: overcoming('(4 + 2 * slot)d10', 'not target.Blinded', [lasting('Blinded')]),
  },
  Command: {
    targets: null,
    basetargets: 1,
    do: [
      which('Word', {
        Halt: commanded('Stays put.'),
        Approach: commanded('Goes straight to the caster.'),
        Drop: commanded('Lets go of what it holds.'),
        Flee: commanded('Runs from the caster.'),
        Grovel: commanded('Lies down.', { effect: 'Prone', who: 'actor' }),
        Another: commanded('Does as it was told.'),
      }),
    ],
  },
  Compulsion: {
    targets: null,
    do: onlyThose(CHARMABLE, [
      save('wis', [
        lasting('Compelled', {
          triggers: [
            atTurnStart(tell('{actor} must move the way that {source} has pointed, if any')),
            { ...atTurnEnd(ownSave('wis')), name: 'A save, if it was made to move', optional: true },
          ],
        }),
      ]),
    ]),
  },
  Confusion: {
    targets: null,
    do: [
      save('wis', [
        lasting('Confused', {
          modifiers: [{ on: 'reaction', forbid: true }],
          triggers: [CONFUSED, atTurnEnd(ownSave('wis'))],
        }),
      ]),
    ],
  },
  'Contact Other Plane': {
    aim: 'self',
    do: [
      save(
        'int',
        [
          hurt('6d6', 'psychic'),
          effect('Insane', { tags: ['cannotAct'], note: 'Understands nothing.' }, { until: 'a long rest' }),
        ],
        {
          against: 15,
          then: { Success: [tell('{actor} may ask five questions, for answers of one word')] },
        },
      ),
    ],
  },
  'Detect Thoughts': {
    aim: 'nobody',
    do: [
      area('Detect Thoughts', 'Reads the surface thoughts of one creature within 30 feet.', {
        'Probe deeper': onlyThose('target.int > 3', [
          save('wis', [tell('{actor} learns what weighs on the mind of {targets}')], { then: { Success: END } }),
        ]),
        'Throws it off': [
          { check: 'test', who: 'targets', with: 'int', against: 'd20 + 1 + int_mod', then: { Success: END } },
        ],
      }),
    ],
  },
  'Dominate Beast': dominating('target.creature_type = "beast"', 'pick(slot - 3, 1, 10, 60, 480) minutes'),
  'Dominate Monster': dominating('', 'pick(slot - 7, 1, 8) hours'),
  'Dominate Person': dominating(HUMANOID, 'pick(slot - 4, 1, 10, 60, 480) minutes'),
  Dream: {
    do: [
      which('Dream', {
        'A message': [tell('The messenger talks with {targets} while they sleep')],
        'A nightmare': [
          save(
            'wis',
            [
              tell('This sleep is no rest for {targets}'),
              lasting(
                'Nightmare',
                { actions: { Wakes: { do: END } } },
                { expires: [hurt('3d6', 'psychic', { who: 'actor' })] },
              ),
            ],
            {
              modifiers: [worse('save', { label: 'The caster has a piece of them', offered: true })],
            },
          ),
        ],
      }),
    ],
  },
  Enthrall: {
    targets: null,
    do: onlyThose(CHARMABLE, [
      lasting(
        'Enthralling',
        { triggers: [{ on: 'effect', if: 'Incapacitated', do: END }] },
        { who: 'actor', as: 'speech' },
      ),
      save(
        'wis',
        [
          lasting(
            'Enthralled',
            {
              note: 'Ends if the caster falls silent or cannot be heard.',
              modifiers: [worse('perception test')],
            },
            { needs: 'speech' },
          ),
        ],
        { modifiers: [FOUGHT] },
      ),
    ]),
  },
  Eyebite: {
    ownwards: true,
    do: [
      lingering('Eyebite', WHILE_IT_LASTS, 'An action turns it on another, who has not yet saved against it.', {
        Glare: { targets: 1, do: EVIL_EYE },
      }),
      ...EVIL_EYE,
    ],
  },
  Feeblemind: {
    do: [
      hurt('4d6', 'psychic'),
      save('int', [
        effect('Feebleminded', {
          note: 'Has no language. Saves again every 30 days.',
          tags: ['cannotCast', 'disease'],
          modifiers: [{ on: ['int', 'cha'], times: 0, add: 1 }],
          actions: { 'Save again': { do: [ownSave('int')] } },
        }),
      ]),
    ],
  },
  Geas: {
    do: [
      save('wis', [
        effect('Charmed', GEAS, { for: 'pick(slot - 4, 30, 30, 365) days', if: 'slot < 9' }),
        effect('Charmed', GEAS, { if: 'slot = 9' }),
      ]),
    ],
  },
  'Irresistible Dance': {
    do: onlyThose(CHARMABLE, [
      lasting('Dancing', {
        modifiers: [
          worse(['attack', 'dex save']),
          { on: 'attack', aimed: true, roll: 'advantage' },
          { on: 'speed', times: 0 },
        ],
        actions: { 'Stop dancing': { do: [ownSave('wis')] } },
      }),
    ]),
  },
  'Mass Suggestion': { targets: 12, lasts: 'pick(slot - 5, 1, 10, 30, 366) days', do: suggesting('Mass Suggestion') },
  'Modify Memory': {
    do: [
      save(
        'wis',
        [
          lasting('Charmed', {
            tags: ['Incapacitated', 'until cast at'],
            triggers: [whenHurt(...END)],
          }),
          tell(
            '{actor} can rewrite ten minutes of {pick(slot - 4, "the last day", "the last week", "the last month", "the last year", "any time")}',
          ),
        ],
        { modifiers: [FOUGHT] },
      ),
    ],
  },
  'Planar Binding': {
    lasts: 'pick(slot - 4, 1, 10, 30, 180, 366) days',
    do: onlyThose(ofKind('target.', PLANAR), [
      save('cha', [lasting('Bound', { note: 'Obeys the caster, to the letter.' }, BY_SLOT)]),
    ]),
  },
  'Power Word Stun': {
    do: onlyThose('target.health <= 150', [effect('Stunned', { triggers: [atTurnEnd(ownSave('con'))] })]),
  },
  Scrying: {
    do: [
      save('wis', [lasting('Scried on', { note: 'An unseen sensor keeps within 10 feet.' })], {
        modifiers: Object.entries({
          'Only heard of': 5,
          'Well known': -5,
          'A likeness': -2,
          'A belonging': -4,
          'A piece of them': -10,
        }).map(([label, add]) => ({ on: 'save', label, add, offered: true })),
        then: { Success: [tell('{actor} cannot try {targets} again for a day')] },
      }),
    ],
  },
  Sleep: { targets: null, do: overcoming('(3 + 2 * slot)d8', `${CHARMABLE} and ${unlessOfKind('undead')}`, ASLEEP) },
  Symbol: {
    aim: 'nobody',
    do: [
      which('Symbol', {
        Death: inscribed(half('con', '10d10', 'necrotic')),
        Discord: briefly('con', 'Quarrelling', { modifiers: [worse(['attack', 'test'])] }),
        Fear: briefly('wis', 'Frightened', { note: 'Drops what it holds, and keeps running from the symbol.' }),
        Hopelessness: briefly('cha', 'Hopeless', {
          note: 'Will do no harm.',
          modifiers: [{ on: 'attack', forbid: true }],
        }),
        Insanity: briefly('int', 'Insane', { tags: ['cannotAct'] }),
        Pain: briefly('con', 'Incapacitated'),
        Sleep: briefly('wis', 'Unconscious', { triggers: [whenHurt(...END)], actions: SHAKEN }, '10 minutes'),
        Stunning: briefly('wis', 'Stunned'),
      }),
    ],
  },
  Suggestion: { do: suggesting('Suggestion') },
};
