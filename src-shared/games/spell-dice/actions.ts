// A cast, in the rulebook's order, and the test of an ability.
import type { Rules } from '../../model/rules';
import type { StepOf, Steps } from '../../model/steps';

const GRID = '{action}: {total} on the Spell Dice';
const FULL_EFFECT = 'Full effect on {target}';
/** The odds are listed in the order met, so this names their first line before it can happen. */
const HEADLINE = { odds: FULL_EFFECT, of: false, tone: 'good' } as const;
const REACHES = {
  odds: 'Reaches {target}’s SR {target.spellResistance}',
  if: 'spell.check and target.spellResistance',
};

const plan: Steps = [
  { step: 'spell' },
  { object: '{actor} is not a spellcaster.', if: 'not isCaster' },
  { step: 'able', data: { tags: ['cast'] } },
  { step: 'spell-dice/read' },
  { note: '{gist}' },
  { step: 'aim', with: { aim: 'spell.aim', most: 'spell.mostTargets' } },
  {
    if: 'spell.castingTime',
    then: [
      { object: '{actor} has {power} Power, and this takes {spell.level}.', if: 'isCaster and power < spell.level' },
      { wait: 'spell.castingTime' },
    ],
  },
  {
    if: "spell.aim = 'friend' or spell.aim = 'self'",
    then: [{ choose: 'willing', label: 'Willing, so no SR', people: 'targets', default: 'friends' }],
    else: [{ choose: 'willing', label: 'Willing, so no SR', people: 'targets', except: 'foes' }],
  },
];

/** Never more than four dice, the Cantrip Die included. */
const pay: Steps = [
  { let: 'room', be: '4 - spell.level - cantrip' },
  { choose: 'extraPower', label: 'Extra Power', help: 'A die each', from: 0, to: 'room' },
  {
    choose: 'extraLuck',
    label: 'Luck Dice',
    help: 'A die each',
    from: 0,
    to: 'if luckDice then min(room - extraPower, luck) else 0',
  },
  { let: 'bought', be: 'spell.level + extraPower + extraLuck' },
  { step: 'announce' },
  { spend: '(spell.level)[for the level] + (extraPower)[extra]', pool: 'power', as: 'cost' },
  { lose: 'extraLuck', pool: 'luck' },
];

/** Every face is as likely to match as any other, so the 1s speak for all in the odds. */
const oddsOfEachMatch = ['pair, such as two', 'triple, such as three', 'quadruple, such as four'].map(
  (kind, at) =>
    ({ odds: `Each ${kind} 1s`, of: `showing(1) = ${at + 2}`, if: `bought >= ${at + 2}`, tone: 'bad' }) as const,
);

const roll: Steps = [
  HEADLINE,
  { let: 'permanent', be: false },
  { let: 'instead', be: false },
  { let: 'held', be: false },
  {
    check: 'Spell Dice',
    label: '{actor} rolls Spell Dice',
    against: 'toReach',
    as: 'rolled',
    shows: { 'Identical dice': 'Identical dice' },
    then: {
      'Identical dice': [
        { let: 'dc', be: 'total' },
        { let: 'highest', be: 'best' },
        { if: 'showing(1) >= 2', then: oddsOfEachMatch },
        ...[1, 2, 3, 4, 5, 6].map((face) => ({
          step: 'spell-dice/match',
          if: `showing(${face}) >= 2`,
          with: { face, count: `showing(${face})` },
        })),
      ],
    },
  },
  { let: 'total', be: 'rolled.total' },
  { let: 'highest', be: 'rolled.best' },
  { let: 'dc', be: 'total' },
];

const resist: StepOf<'check'> = {
  check: 'Resistance',
  who: 'targets',
  with: 'spell.check',
  against: '(dc)[Spell Dice]',
  editable: true,
  title: GRID,
  label: '{who} resists with {spell.check}',
  shows: {},
  then: {
    Passes: [{ step: 'spell-dice/land', with: { outcome: 'spell.partial', dc: 'against' } }],
    Fails: [{ let: 'dc', be: 'against' }, { use: 'Full effect' }],
  },
};

const testing = (check: string): Steps => {
  const step = {
    check,
    who: 'targets',
    with: 'tested',
    label: '{who} checks {action}',
    shows: { Passes: '{target} reaches DC {dc}' },
  };
  return [
    { choose: 'dc', label: 'DC', help: '0 for none', from: 0, default: 'difficulty' },
    { if: 'dc', then: [{ ...step, against: 'dc' }], else: [step] },
  ];
};

export const IMPOSE = 'Impose a side effect';

export const ACTIONS = {
  cast: {
    hidden: true,
    do: [
      ...plan,
      ...pay,
      { let: 'toReach', be: 'if targets and not willing then target.spellResistance else 0' },
      ...roll,
      { use: 'Take effect' },
    ],
  },
  'Take effect': {
    hidden: true,
    do: [
      {
        among: 'targets',
        where: 'total >= target.spellResistance',
        including: 'willing',
        title: GRID,
        do: [HEADLINE, REACHES, { if: 'spell.check', then: [resist], else: [{ use: 'Full effect' }] }],
        else: [
          {
            each: 'targets',
            do: [
              {
                say: '{target} is untouched behind its Spell Resistance[[ ({total} against SR {target.spellResistance})]]',
                secret: 'hidden',
              },
            ],
          },
        ],
      },
      {
        if: 'not targets',
        then: [
          {
            step: 'spell-dice/land',
            with: { outcome: 'if object then onObject else spell.full', permanent: 'permanent' },
          },
        ],
        else: [
          { say: '{action} took no hold, so nothing of it will last', if: 'permanent and not held', secret: 'hidden' },
        ],
      },
    ],
  },
  'Full effect': {
    hidden: true,
    do: [
      { odds: FULL_EFFECT, tone: 'good' },
      { let: 'held', be: true },
      {
        step: 'spell-dice/land',
        with: {
          outcome: 'if instead then instead.outcome else spell.full',
          otherDamage: "if instead then '' else spell.otherDamage",
          permanent: 'permanent',
        },
      },
    ],
  },
  test: {
    hidden: true,
    do: [
      {
        choose: 'kind',
        title: '{targets}: {action}',
        options: { Ability: 'Ability check (Assumed: d20)', Resistance: 'Resistance check' },
        default: 'kind',
        then: { Ability: testing('Ability'), Resistance: testing('Resistance') },
      },
    ],
  },
  [IMPOSE]: {
    hidden: true,
    do: [
      { let: 'spell', be: false },
      { let: 'cost', be: 0 },
      // The most that four dice make, so that the GM's ticks decide who is caught.
      { let: 'total', be: 24 },
      { step: 'spell-dice/match', data: { face: 1, count: 2, title: 'A side effect for {actor}' } },
    ],
  },
} satisfies Rules['actions'];
