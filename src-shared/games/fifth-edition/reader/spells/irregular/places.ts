// Spells on a place, whose buttons the GM presses as creatures come and go.
import type { Steps } from '../../../../../model/steps';
import { STRONGER } from '../../prose/clauses';
import { lingering } from '../lingering';
import {
  area,
  atTurnEnd,
  atTurnStart,
  effect,
  END,
  escape,
  half,
  halved,
  hurt,
  lasting,
  save,
  strike,
  tally,
  tell,
  which,
  worse,
  type Irregular,
} from './pieces';

const COMES = 'For whoever enters it or starts a turn there.';
const ROUGH = 'It is difficult terrain.';
const PRONE: Steps = [{ effect: 'Prone' }];
const BREAKING: Steps = [
  {
    among: 'targets',
    where: 'target.Concentrating',
    do: [save('con', [{ remove: 'Concentrating' }], { tags: ['magic', 'concentration'] })],
  },
];
const FROST = half('con', '(4 + slot)d6', 'cold');
const CAUGHT = { choose: 'caught', people: 'everyone', default: 'foes', label: 'Who is caught' };
const ofEach = (types: string[], make: (type: string) => Steps) =>
  which('Kind of damage', Object.fromEntries(types.map((type) => [type, make(type)])));
const SHAKING: Steps = [save('dex', PRONE), ...BREAKING];

export const PLACES: Record<string, Irregular> = {
  'Black Tentacles': {
    aim: 'nobody',
    do: [
      area('Black Tentacles', `${COMES} ${ROUGH}`, {
        'Tentacles seize': [
          {
            among: 'targets',
            where: 'target.has("tentacles")',
            do: [hurt('3d6', 'bludgeoning')],
            else: [
              save('dex', [
                hurt('3d6', 'bludgeoning'),
                lasting('Restrained', {
                  tags: ['tentacles'],
                  actions: {
                    'Break free': {
                      do: [STRONGER, { check: 'test', with: 'stronger', against: 'dc', then: { Success: END } }],
                    },
                  },
                }),
              ]),
            ],
          },
        ],
      }),
    ],
  },
  'Control Water': {
    aim: 'nobody',
    do: [
      area('Control Water', `Floods, parts, redirects or whirls, and an action changes which. Whirlpool: ${COMES}`, {
        Whirlpool: [
          half('str', '2d8', 'bludgeoning', [
            lasting('In the whirlpool', {
              actions: escape('athletics', { modifiers: [worse('test', { label: 'Caught' })] }),
            }),
          ]),
        ],
      }),
    ],
  },
  'Delayed Blast Fireball': {
    aim: 'nobody',
    do: [
      lasting(
        'Glowing bead',
        {
          note: 'It bursts, 20 feet in radius, as the spell ends.',
          actions: {
            Detonate: { do: END },
            'Touch the bead': {
              targets: 1,
              do: [
                save('dex', END, {
                  then: { Success: [tell('{targets} can throw the bead 40 feet, where it bursts')] },
                }),
              ],
            },
          },
        },
        {
          who: 'actor',
          keeps: { slot: 'slot', dc: 'dc', lit: 'round' },
          expires: [
            {
              choose: 'swelling',
              title: 'The bead bursts',
              label: 'Turns that {actor} has ended since',
              from: 0,
              to: 10,
              default: 'min(10, max(0, round - lit))',
            },
            CAUGHT,
            half('dex', '(5 + slot + swelling)d6', 'fire', [], { who: 'caught' }),
          ],
        },
      ),
    ],
  },
  Earthquake: {
    targets: null,
    do: [
      {
        ...area('Earthquake', `${ROUGH} Each round it deals 50 to any building there.`, {
          Tremor: SHAKING,
          'Fissure opens': [
            save('dex', [
              { roll: 'd10', as: 'depth' },
              tell('Falls {10 * depth} feet: {targets}'),
              hurt('depth d6', 'bludgeoning'),
              ...PRONE,
            ]),
          ],
          'Building falls': [
            half('dex', '5d6', 'bludgeoning', [
              ...PRONE,
              effect('Buried', { actions: escape('athletics', { against: 20 }) }),
            ]),
          ],
        }),
        as: 'quake',
      },
      effect(
        'Aftershocks',
        { triggers: [atTurnEnd(tell('Press Tremor for all who are on the shaking ground'))] },
        { who: 'actor', needs: 'quake' },
      ),
      { roll: 'd6', as: 'fissures' },
      tell('If the ground allows, {fissures} fissures open as {actor}’s next turn starts'),
      ...SHAKING,
    ],
  },
  'Faithful Hound': {
    aim: 'nobody',
    do: [
      lasting(
        'Faithful Hound',
        {
          note: 'Barks at strangers within 30 feet.',
          triggers: [atTurnStart(tell('{actor}’s hound bites, if a foe is within 5 feet of it'))],
          actions: {
            'Hound bites': { targets: 1, do: [strike('melee', [hurt('4d8', 'piercing', { tags: ['spell'] })])] },
          },
        },
        { who: 'actor' },
      ),
    ],
  },
  Forbiddance: {
    aim: 'nobody',
    do: [
      ofEach(['radiant', 'necrotic'], (type) => [
        area(
          'Forbiddance',
          `Nothing teleports in. It harms the chosen kinds, unless they know the password. ${COMES}`,
          { 'Ward burns': [hurt('5d10', type)] },
        ),
      ]),
    ],
  },
  Forcecage: {
    aim: 'nobody',
    do: [
      area('Forcecage', 'Only magic gets anyone out, and only after a save.', {
        'Teleport out': [save('cha', [tell('Still caged, and the magic is wasted: {targets}')])],
      }),
    ],
  },
  'Freezing Sphere': {
    targets: null,
    do: [
      which('The globe is', {
        Fired: [FROST, tell('Water there freezes for a minute. A swimmer breaks out with a DC {dc} Strength check')],
        Kept: [
          lasting(
            'Frozen globe',
            { note: 'It bursts when it is thrown, or after a minute.', actions: { 'Globe bursts': { do: END } } },
            {
              who: 'actor',
              for: '1 minute',
              keeps: { slot: 'slot', dc: 'dc' },
              expires: [CAUGHT, { ...FROST, who: 'caught' }],
            },
          ),
        ],
      }),
    ],
  },
  'Glyph of Warding': {
    aim: 'nobody',
    do: [
      ofEach(['fire', 'acid', 'cold', 'lightning', 'thunder'], (type) => [
        lingering(
          'Glyph of Warding',
          undefined,
          'If it holds a spell in place of runes, cast that when it is set off.',
          {
            'Runes explode': { targets: 'any', do: [half('dex', '(2 + slot)d8', type), ...END] },
            'Look for the glyph': {
              targets: 'any',
              do: [{ check: 'test', who: 'targets', with: 'investigation', against: 'dc' }],
            },
          },
        ),
      ]),
    ],
  },
  'Guardian of Faith': {
    aim: 'nobody',
    do: [
      area('Guardian of Faith', 'For a foe who comes within 10 feet of it, once a turn.', {
        'Guardian strikes': [
          save('dex', [], {
            tags: ['magic', 'harm'],
            then: Object.fromEntries(
              Object.entries(halved('20', 'radiant', [], { as: 'dealt' })).map(([outcome, blow]) => [
                outcome,
                [...blow, tally('Dealt by the guardian', 60, [{ remove: 'Guardian of Faith', who: 'actor' }], 'dealt')],
              ]),
            ),
          }),
        ],
      }),
    ],
  },
  'Gust of Wind': {
    aim: 'nobody',
    do: [
      area('Gust of Wind', 'For whoever starts a turn in the line. Walking into it costs double.', {
        'Wind pushes': [save('str', [tell('Pushed back 15 feet: {targets}')])],
      }),
    ],
  },
  Moonbeam: {
    aim: 'nobody',
    do: [
      area('Moonbeam', `${COMES} An action moves it 60 feet.`, {
        'Beam burns': [
          half('con', 'slot d10', 'radiant', [tell('Any shapechanger among {targets} takes its true form')], {
            modifiers: [worse('save', { label: 'A shapechanger', offered: true })],
          }),
        ],
      }),
    ],
  },
  'Reverse Gravity': {
    targets: null,
    do: [
      { choose: 'ceiling', label: 'Feet to a ceiling', help: '0 for none within 100 feet.', from: 0, to: 100 },
      area('Reverse Gravity', 'All who fell upward come down again when it ends.', {
        'Fall back': [
          { choose: 'feet', from: 0, to: 100, default: 'if ceiling then ceiling else 100' },
          hurt('(feet / 10)d6', 'bludgeoning'),
          ...PRONE,
        ],
      }),
      save('dex', [
        tell('Falling upward: {targets}'),
        hurt('(ceiling / 10)d6', 'bludgeoning', { if: 'ceiling >= 10' }),
        { effect: 'Prone', if: 'ceiling >= 10' },
      ]),
    ],
  },
  Silence: {
    aim: 'nobody',
    do: [
      area('Silence', 'Press the button for those who are wholly inside, and end their effect as they leave.', {
        'Is silenced': [
          lasting('Silenced', {
            note: 'Overrule the objection for a spell that needs no words.',
            tags: ['Deafened'],
            modifiers: [
              { on: 'damage taken', type: 'thunder', times: 0 },
              { on: 'cast', forbid: true },
            ],
          }),
        ],
      }),
    ],
  },
  'Sleet Storm': {
    aim: 'nobody',
    do: [area('Sleet Storm', `${COMES} ${ROUGH} Nothing can be seen in it.`, { 'Sleet falls': SHAKING })],
  },
  'Spike Growth': {
    aim: 'nobody',
    do: [
      area('Spike Growth', `For whoever moves in it. ${ROUGH}`, {
        'Spikes pierce': [
          { choose: 'feet', label: 'Feet moved', from: 5, to: 200 },
          hurt('(2 * (feet / 5))d4', 'piercing'),
        ],
        'Notice the spikes': [{ check: 'test', who: 'targets', with: 'perception', against: 'dc' }],
      }),
    ],
  },
  'Spirit Guardians': {
    aim: 'nobody',
    do: [
      ofEach(['radiant', 'necrotic'], (type) => [
        area(
          'Spirit Guardians',
          'For foes who come within 15 feet, once a turn. Their speed is halved while they stay.',
          { 'Spirits strike': [half('wis', 'slot d8', type)] },
        ),
      ]),
    ],
  },
  'Stinking Cloud': {
    aim: 'nobody',
    do: [
      area('Stinking Cloud', 'For whoever starts a turn in it and has to breathe. Nothing can be seen in it.', {
        'Cloud chokes': [
          save(
            'con',
            [
              effect(
                'Retching',
                { modifiers: [{ on: 'action', unless: 'reaction', forbid: true }] },
                { until: 'end of turn' },
              ),
            ],
            {
              modifiers: [{ on: 'save', label: 'Immune to poison', result: 'Success', if: 'immunities.poison' }],
            },
          ),
        ],
      }),
    ],
  },
  'Storm of Vengeance': {
    targets: null,
    do: [
      area(
        'Storm of Vengeance',
        'Press one on each of the caster’s turns. From round 5 nothing can be seen or shot in it.',
        {
          'Round 2, acid': [hurt('1d6', 'acid')],
          'Round 3, six bolts': [half('dex', '10d6', 'lightning')],
          'Round 4, hail': [hurt('2d6', 'bludgeoning')],
          'Later, sleet': [hurt('1d6', 'cold')],
        },
      ),
      save('con', [hurt('2d6', 'thunder'), { effect: 'Deafened', for: '5 minutes', needs: 'nothing' }]),
    ],
  },
  'Wall of Fire': {
    targets: null,
    do: [
      area('Wall of Fire', 'For whoever enters it, or ends a turn in it or within 10 feet of its hot side.', {
        'Wall burns': [hurt('(1 + slot)d8', 'fire')],
      }),
      half('dex', '(1 + slot)d8', 'fire'),
    ],
  },
  'Wall of Ice': {
    targets: null,
    do: [
      area(
        'Wall of Ice',
        'A panel has AC 12 and 30 hit points, and fire deals it double. A broken one leaves freezing air.',
        { 'Freezing air': [half('con', '(slot - 1)d6', 'cold')] },
      ),
      half('dex', '(2 * slot - 2)d6', 'cold'),
    ],
  },
  'Wall of Stone': {
    targets: null,
    do: [
      area(
        'Wall of Stone',
        'A panel has AC 15, and 30 hit points for each inch. It stays for good if the spell runs its course.',
      ),
      save('dex', [tell('Walled in: {targets}')], {
        then: { Success: [tell('Can react to get clear of the wall: {targets}')] },
      }),
    ],
  },
  'Wall of Thorns': {
    targets: null,
    do: [
      area('Wall of Thorns', 'For whoever enters it or ends a turn there. Each foot through it costs four.', {
        'Thorns tear': [half('dex', '(1 + slot)d8', 'slashing')],
      }),
      half('dex', '(1 + slot)d8', 'piercing'),
    ],
  },
  Web: {
    aim: 'nobody',
    do: [
      area('Web', `${COMES} ${ROUGH}`, {
        'Web catches': [save('dex', [lasting('Restrained', { actions: escape('str') })])],
        'Web burns': [hurt('2d4', 'fire')],
      }),
    ],
  },
  'Zone of Truth': {
    aim: 'nobody',
    do: [
      area('Zone of Truth', `${COMES} The caster knows who fails.`, {
        'Zone compels': [
          save('cha', [lasting('Truthful', { note: 'Cannot lie while in the zone, but need not answer.' })]),
        ],
      }),
    ],
  },
};
