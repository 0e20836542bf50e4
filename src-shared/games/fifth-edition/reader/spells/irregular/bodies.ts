// Spells that wound, change or send away.
import type { Step, Steps } from '../../../../../model/steps';
import { SIZES } from '../../block';
import { ALL_BUT_ONE } from '../../last-point';
import { lingering, onlyThose } from '../lingering';
import { CONFUSED } from './minds';
import {
  area,
  atTurnEnd,
  bestOfFive,
  better,
  effect,
  END,
  hurt,
  lasting,
  ofKind,
  OUT_OF_REACH,
  ownSave,
  PLANAR,
  save,
  SLAY,
  strike,
  tell,
  whenHurt,
  which,
  WHILE_IT_LASTS,
  WILLING,
  worse,
  type Irregular,
} from './pieces';

const upTo = (size: string) =>
  SIZES.slice(SIZES.indexOf(size) + 1)
    .map((larger) => `target.size != "${larger}"`)
    .join(' and ');
/** One of the party who is defeated is dead, and these are not. */
const LEAVES: Step = {
  if: 'side = "foe"',
  then: [{ defeat: 'actor' }],
  else: [
    effect('On another plane', { tags: ['helpless'], modifiers: OUT_OF_REACH }, { who: 'actor', needs: 'nothing' }),
  ],
};
const sentAway = (where: string): Steps => [
  { say: `Sent ${where}: {targets}` },
  { each: 'targets', acts: true, do: [LEAVES] },
];
const STRENGTH = ['str save', 'str test', 'athletics test'];
const WITH_A_WEAPON = 'weapon and attacking';

const turningToStone = (name: string, more: Parameters<typeof effect>[2], stone: Step): Step =>
  effect(name, { tags: ['Restrained'], triggers: [bestOfFive(name, [stone], { if: 'not Petrified' })] }, more);

const sick = (name: string, ability: string, rules: Parameters<typeof effect>[1] = {}): Steps => [
  strike('melee', [
    lasting(name, {
      ...rules,
      tags: ['disease', ...(rules.tags ?? [])],
      modifiers: [
        worse(ability === 'cha' ? 'cha test' : [`${ability} test`, `${ability} save`]),
        worse('test', { label: 'A weakened skill', offered: true }),
        ...(rules.modifiers ?? []),
      ],
      triggers: [
        ...(rules.triggers ?? []),
        bestOfFive(name, [effect('Past saving', {}, { who: 'actor', needs: 'this' })], {
          if: 'not has("Past saving")',
        }),
      ],
    }),
  ]),
];

const HOT = effect(
  'Holding hot metal',
  { modifiers: [worse(['attack', 'test'])] },
  { until: 'start of caster’s next turn' },
);
const heating = (canDrop: boolean): Steps => [
  hurt('slot d8', 'fire'),
  canDrop ? save('con', [{ say: 'Dropped by {targets}' }], { then: { Success: [HOT] } }) : HOT,
];

const RAYS: Steps[] = [
  ...['fire', 'acid', 'lightning', 'poison', 'cold'].map((type) => [
    hurt('10d6', type, { times: 'share', because: 'the save' }),
  ]),
  [{ if: 'failed', then: [turningToStone('Hardening', {}, effect('Petrified', {}, { who: 'actor' }))] }],
  [
    effect(
      'Blinded',
      {},
      {
        if: 'failed',
        until: 'start of caster’s next turn',
        keeps: { dc: 'dc' },
        expires: [ownSave('wis', [], [{ say: '{actor} is sent to another plane' }, LEAVES])],
      },
    ),
  ],
];
const RAY: Steps = RAYS.map((then, at) => ({ if: `colour = ${at + 1}`, then }));
const outcome = (share: string, failed: boolean): Steps => [
  { let: 'share', be: share },
  { let: 'failed', be: failed },
];
const struck = (share: string, failed: boolean): Steps => [
  ...outcome(share, failed),
  {
    each: 'targets',
    do: [
      { roll: 'd8', as: 'colour', label: 'The ray for {target}' },
      {
        if: 'colour < 8',
        then: RAY,
        else: [{ repeat: 2, do: [{ roll: 'd7', as: 'colour', label: 'A ray for {target}' }, ...RAY] }],
      },
    ],
  },
];

const LAYERS: Steps = [
  { choose: 'broken', label: 'Layers that are broken', from: 0, to: 6 },
  { choose: 'depth', label: 'Through to layer', from: 1, to: 7, default: 7 },
  ...RAYS.map((ray, at) => ({
    if: `broken <= ${at} and depth > ${at}`,
    then: [
      save('dex', [...outcome('if_failed', true), ...ray], {
        then: { Success: [...outcome('if_saved', false), ...ray] },
      }),
    ],
  })),
];

const handCheck = (won: Steps): Step => ({
  ...{ check: 'test', dice: 'd20', with: 'hand', against: 'd20 + 1 + target.athletics' },
  modifiers: [better('test', { label: 'Medium or smaller', if: upTo('Medium').replaceAll('target.', 'other.') })],
  then: { Success: won },
});

export const BODIES: Record<string, Irregular> = {
  'Arcane Hand': {
    aim: 'nobody',
    do: [
      area(
        'Arcane Hand',
        'A bonus action moves it 60 feet and uses it. It has AC 20, and the caster’s full hit points.',
        {
          'Hand punches': [strike('melee', [hurt('(2 * slot - 6)d8', 'force')])],
          'Hand pushes': [{ let: 'hand', be: 8 }, handCheck([tell('Pushed {5 + 5 * spell_mod} feet: {targets}')])],
          'Hand grasps': onlyThose(upTo('Huge'), [
            { let: 'hand', be: 8 },
            handCheck([lasting('Grappled', {}, { keeps: { dc: 18 } })]),
          ]),
          'Hand crushes': [hurt('(2 * slot - 8)d6 + spell_mod', 'bludgeoning')],
          'Hand blocks': [
            lasting('Behind the hand', {
              modifiers: [{ on: 'attack', label: 'Half cover', add: -2, if: 'other = source' }],
            }),
          ],
        },
      ),
    ],
  },
  Banishment: {
    targets: null,
    basetargets: 1,
    do: [
      save('cha', [
        lasting('Banished', {
          note: 'One from another plane stays there if the spell runs its course.',
          tags: ['Incapacitated', 'helpless'],
          modifiers: OUT_OF_REACH,
        }),
      ]),
    ],
  },
  'Branding Smite': {
    aim: 'self',
    do: [
      lasting(
        'Branding Smite',
        {
          modifiers: [{ on: 'damage dealt', add: 'slot d6', type: 'radiant', if: WITH_A_WEAPON }],
          triggers: [
            {
              on: 'damage dealt',
              if: 'type.radiant and not tags.spell',
              do: [effect('Outlined', {}, { for: '1 minute', needs: 'held' }), ...END],
            },
          ],
        },
        { who: 'actor', keeps: { held: 'lasting.dependsOn' } },
      ),
    ],
  },
  'Chill Touch': {
    do: [
      strike('ranged', [
        hurt('cantrip_dice d8', 'necrotic'),
        effect(
          'Chill Touch',
          { modifiers: [{ on: 'healing', forbid: true }] },
          { until: 'start of caster’s next turn' },
        ),
        effect(
          'Grave chill',
          { modifiers: [worse('attack', { if: 'other = source' })] },
          { until: 'end of caster’s next turn', if: 'target.creature_type = "undead"' },
        ),
      ]),
    ],
  },
  Contagion: {
    do: [
      which('Disease', {
        'Blinding Sickness': sick('Blinding Sickness', 'wis', { tags: ['Blinded'] }),
        'Filth Fever': sick('Filth Fever', 'str', { modifiers: [worse('melee attack', { unless: 'spell' })] }),
        'Flesh Rot': sick('Flesh Rot', 'cha', { modifiers: [{ on: 'damage taken', times: 2 }] }),
        Mindfire: sick('Mindfire', 'int', { modifiers: [{ on: 'reaction', forbid: true }], triggers: [CONFUSED] }),
        Seizure: sick('Seizure', 'dex', { modifiers: [worse('ranged attack', { unless: 'spell' })] }),
        'Slimy Doom': sick('Slimy Doom', 'con', {
          triggers: [whenHurt({ effect: 'Stunned', who: 'actor', until: 'end of their next turn' })],
        }),
      }),
    ],
  },
  'Dimension Door': {
    aim: 'friend',
    do: [
      {
        choose: 'blocked',
        label: 'Something is in the way',
        help: 'The caster, and anyone taken along, stay and are hurt.',
      },
      {
        if: 'blocked',
        then: [
          { roll: '4d6', as: 'jolt' },
          hurt('jolt', 'force', { who: 'actor' }),
          hurt('jolt', 'force', { if: 'target != actor' }),
        ],
      },
    ],
  },
  Disintegrate: {
    do: [
      save('dex', [
        hurt('(3 * slot - 8)d6 + 40', 'force'),
        {
          if: 'target.down',
          then: [
            { say: 'Nothing is left of {target} but dust' },
            { each: 'targets', acts: true, do: [{ use: 'die', if: 'side != "foe"' }] },
          ],
        },
      ]),
    ],
  },
  'Dispel Evil and Good': {
    aim: 'self',
    do: [
      lasting(
        'Dispel Evil and Good',
        {
          modifiers: [worse('attack', { aimed: true, if: ofKind('other.', [...PLANAR, 'undead']) })],
          actions: {
            'Break enchantment': {
              targets: 1,
              aim: 'friend',
              do: [{ remove: 'Charmed' }, { remove: 'Frightened' }, ...END],
            },
            Dismiss: {
              targets: 1,
              do: [
                ...onlyThose(ofKind('target.', [...PLANAR, 'undead']), [
                  strike('melee', [save('cha', sentAway('home'))]),
                ]),
                ...END,
              ],
            },
          },
        },
        { who: 'actor' },
      ),
    ],
  },
  'Divine Word': {
    targets: null,
    do: [
      save('cha', [
        {
          each: 'targets',
          do: [
            { let: 'band', be: '(target.health + 9) / 10' },
            { if: 'band <= 2', then: [SLAY] },
            {
              if: 'band = 3',
              then: ['Blinded', 'Deafened', 'Stunned'].map((name) => ({ effect: name, for: '1 hour' })),
            },
            { if: 'band = 4', then: ['Blinded', 'Deafened'].map((name) => ({ effect: name, for: '10 minutes' })) },
            { effect: 'Deafened', for: '1 minute', if: 'band = 5' },
            { if: `band > 2 and (${ofKind('target.', PLANAR)})`, then: sentAway('home for a day') },
          ],
        },
      ]),
    ],
  },
  'Enlarge/Reduce': {
    aim: 'friend',
    do: [
      which('Size', {
        Enlarge: [
          save(
            'con',
            [
              lasting('Enlarged', {
                note: 'One size larger.',
                modifiers: [better(STRENGTH), { on: 'damage dealt', add: 'd4', if: WITH_A_WEAPON }],
              }),
            ],
            { modifiers: [WILLING] },
          ),
        ],
        Reduce: [
          save(
            'con',
            [
              lasting('Reduced', {
                note: 'One size smaller.',
                modifiers: [worse(STRENGTH), { on: 'damage dealt', add: '-d4', if: WITH_A_WEAPON }],
              }),
            ],
            { modifiers: [WILLING] },
          ),
        ],
      }),
    ],
  },
  'Fire Shield': {
    aim: 'self',
    do: [
      which(
        'Shield',
        Object.fromEntries(
          (
            [
              ['Warm', 'cold', 'fire'],
              ['Chill', 'fire', 'cold'],
            ] as const
          ).map(([name, resisted, dealt]) => [
            name,
            [
              lasting(
                `${name} shield`,
                {
                  modifiers: [{ on: 'damage taken', type: resisted, times: 0.5 }],
                  triggers: [{ ...whenHurt(hurt('2d8', dealt, { tags: ['spell'] })), if: 'tags.melee' }],
                },
                { who: 'actor' },
              ),
            ],
          ]),
        ),
      ),
    ],
  },
  'Flesh to Stone': {
    do: [
      save('con', [
        turningToStone(
          'Hardening',
          { for: WHILE_IT_LASTS },
          effect(
            'Petrified',
            { note: 'For good, if the spell runs its course.' },
            { who: 'actor', needs: 'this', expires: [{ effect: 'Petrified', who: 'actor', if: 'ran_out' }] },
          ),
        ),
      ]),
    ],
  },
  Harm: {
    do: [
      effect('Harm', { modifiers: [{ on: 'damage taken', becomes: ALL_BUT_ONE }] }, { secret: true }),
      save('con', [], {
        tags: ['magic', 'harm'],
        then: {
          Success: [hurt('14d6', 'necrotic', { times: 0.5, because: 'a save' })],
          Failure: [
            hurt('14d6', 'necrotic', { as: 'dealt', counting: 'necrotic' }),
            { let: 'withered', be: 'min(dealt, target.health.max - 1)' },
            effect(
              'Withered',
              { tags: ['disease'], modifiers: [{ on: 'health', add: '0 - withered' }] },
              { for: '1 hour' },
            ),
          ],
        },
      }),
      { remove: 'Harm' },
    ],
  },
  'Heat Metal': {
    do: [
      which('The metal is', {
        Worn: [
          area('Heat Metal', 'A bonus action heats it again.', { 'Heat again': heating(false) }),
          ...heating(false),
        ],
        Held: [area('Heat Metal', 'A bonus action heats it again.', { 'Heat again': heating(true) }), ...heating(true)],
      }),
    ],
  },
  Imprisonment: {
    do: [
      which('Prison', {
        Chaining: [save('wis', [effect('Imprisoned', { tags: ['Restrained'], note: 'Nothing can move it.' })])],
        Slumber: [save('wis', [effect('Imprisoned', { tags: ['Unconscious'], note: 'Nothing can wake it.' })])],
        'Buried, hedged in or shrunk': [
          save('wis', [effect('Imprisoned', { tags: ['helpless'], modifiers: OUT_OF_REACH })]),
        ],
      }),
    ],
  },
  Levitate: {
    aim: 'friend',
    do: [
      save(
        'con',
        [lasting('Levitating', { note: 'Moves only by pulling on things. The caster raises or lowers it 20 feet.' })],
        { modifiers: [WILLING] },
      ),
    ],
  },
  Light: {
    aim: 'friend',
    do: [
      save(
        'dex',
        [lasting('Light', { note: 'Something that they carry is bright for 20 feet, and dim for 20 more.' })],
        { modifiers: [WILLING] },
      ),
    ],
  },
  'Mass Heal': {
    aim: 'friend',
    targets: null,
    do: [
      { let: 'spare_healing', be: 700 },
      {
        each: 'targets',
        do: [
          {
            choose: 'points',
            label: 'Hit points for {target}',
            from: 0,
            to: 'spare_healing',
            default: 'min(spare_healing, target.health.max - target.health)',
          },
          { let: 'spare_healing', be: 'spare_healing - points' },
          { heal: 'points' },
          ...['Blinded', 'Deafened', 'disease'].map((remove) => ({ remove })),
        ],
      },
    ],
  },
  'Meld into Stone': {
    aim: 'self',
    do: [
      lingering('Meld into Stone', WHILE_IT_LASTS, 'Sees nothing outside, and hears it with disadvantage.', {
        'Stone is broken': {
          do: [hurt('6d6', 'bludgeoning', { who: 'actor' }), { effect: 'Prone', who: 'actor' }, ...END],
        },
        'Stone is destroyed': {
          do: [hurt('50', 'bludgeoning', { who: 'actor' }), { effect: 'Prone', who: 'actor' }, ...END],
        },
      }),
    ],
  },
  'Plane Shift': {
    do: [
      which('To', {
        Banish: [strike('melee', [save('cha', sentAway('to another plane'))])],
        Travel: [tell('{actor} takes up to eight friends to another plane')],
      }),
    ],
  },
  'Power Word Kill': { do: onlyThose('target.health <= 100', [SLAY]) },
  'Prismatic Spray': {
    targets: null,
    do: [save('dex', struck('if_failed', true), { then: { Success: struck('if_saved', false) } })],
  },
  'Prismatic Wall': {
    aim: 'nobody',
    do: [
      area(
        'Prismatic Wall',
        'It dazzles whoever sees it within 20 feet. Its description says what breaks each layer.',
        {
          'Wall dazzles': [save('con', [{ effect: 'Blinded', for: '1 minute' }])],
          'Passes through': LAYERS,
        },
      ),
    ],
  },
  'Ray of Enfeeblement': {
    do: [
      strike('ranged', [
        lasting('Enfeebled', {
          modifiers: [{ on: 'damage dealt', times: 0.5, if: `${WITH_A_WEAPON} and str >= dex and not tags.spell` }],
          triggers: [atTurnEnd(ownSave('con'))],
        }),
      ]),
    ],
  },
  'Resilient Sphere': {
    do: onlyThose(upTo('Large'), [
      save(
        'dex',
        [
          lasting('In a sphere', {
            note: 'Nothing passes in or out. It can be rolled along.',
            modifiers: [...OUT_OF_REACH, { on: 'damage dealt', times: 0 }, { on: 'speed', times: 0.5 }],
          }),
        ],
        { modifiers: [WILLING] },
      ),
    ]),
  },
  Seeming: {
    aim: 'friend',
    targets: null,
    do: [
      area('Seeming', 'A touch gives it away.', {
        'Look closely': [{ check: 'test', who: 'targets', with: 'investigation', against: 'dc' }],
      }),
      save('cha', [lasting('Disguised')], { modifiers: [WILLING] }),
    ],
  },
  Slow: {
    targets: 6,
    do: [
      save('wis', [
        lasting('Slowed', {
          note: 'An action or a bonus action, and one attack at most. Press the button before a spell.',
          modifiers: [
            { on: 'speed', times: 0.5 },
            { on: 'defence', add: -2 },
            { on: 'dex save', add: -2 },
            { on: ['reaction', 'Multiattack', 'Extra Attack'], forbid: true },
          ],
          triggers: [atTurnEnd(ownSave('wis'))],
          actions: {
            'Tries to cast': {
              do: [
                { roll: 'd20', as: 'delay' },
                tell('{actor}’s spell comes {if delay > 10 then "a turn late, for another action" else "on time"}'),
              ],
            },
          },
        }),
      ]),
    ],
  },
};
