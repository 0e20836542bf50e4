// Arylon's rules, as the data that the mechanics run. A step named `arylon/…` is in code: `system.ts` lists them.
import { CORE_RULES } from '../../mechanics/core-rules';
import type { Rules } from '../../model/rules';
import { CASTING } from './casting';
import { UPKEEP as MANA_TO_HOLD } from './held-spells';
import { MISHAPS } from './mishaps';

const UPKEEP = [
  { try: [{ step: 'arylon/upkeep' }], cancelled: [{ step: 'arylon/upkeep', data: { cancelled: true } }] },
];
const WITH_EFFECT = 'with a d{effect} effect die';

export const RULES: Rules = {
  // `arylon/place` judges a spell or a test once its dice are placed. It gives `total`, `effect` and `botch`.
  checks: {
    spell: {
      dice: 'total',
      outcomes: {
        Success: {
          when: 'total > against and not botch and not cancelled',
          says: `{actor}’s {action} works, ${WITH_EFFECT}`,
        },
        Abandoned: { when: 'total > against and not botch', says: '{actor}’s {action} is abandoned' },
        Failure: { when: 'not botch', says: '{actor}’s {action} fails', tone: 'bad' },
        Botch: { when: 'otherwise', like: 'Failure', says: '{actor}’s {action} is botched' },
      },
    },
    test: {
      dice: 'total',
      outcomes: {
        Success: {
          when: 'against and total > against and not botch',
          says: `{actor} passes the {action} test, ${WITH_EFFECT}`,
        },
        Failure: { when: 'against and not botch', says: `{actor} fails the {action} test, ${WITH_EFFECT}` },
        Total: { when: 'not botch', says: `{actor} makes the {action} test, ${WITH_EFFECT}` },
        Botch: { when: 'otherwise', like: 'Failure', says: '{actor} botches the {action} test' },
      },
    },
    // An asset is one more die to choose from.
    attack: { ...CORE_RULES.checks.attack, keepsBest: true },
  },

  conditions: {
    held: {
      note: `Holding it costs ${MANA_TO_HOLD} mana at the start of each turn, or it drops. Outside a fight that is paid at each new scene, and a rest or an hour’s wait ends it.`,
      triggers: [
        { on: 'turn start', name: 'Held spells', do: UPKEEP },
        { on: 'scene', name: 'Held spells', if: 'not inFight', do: UPKEEP },
        { on: 'rest', name: 'Held spells', do: [{ step: 'arylon/let go' }] },
      ],
    },
    'Changing shape': {
      note: 'No other action in this turn.',
      duration: 'until end of this turn',
      tags: ['cannotAct'],
    },
    'Action lost': { note: 'No other action in this turn.', duration: 'until end of this turn', tags: ['cannotAct'] },
    'Spoiled doll or potion': { note: 'It must be destroyed.', singleUse: true },
    'Familiar given up': { tags: ['noFamiliar'] },
    'Spell burn': {
      note: 'Unhealed by the second nightfall, it lets fiends in.',
      actions: { Healed: { do: [{ say: '{actor}’s burn is healed' }, { remove: 'Spell burn', who: 'actor' }] } },
    },
    'Open to possession': { note: 'A fiend can take them with ease.' },
  },

  tables: MISHAPS,

  actions: {
    ...CASTING,

    test: {
      hidden: true,
      do: [
        { ask: '{targets}: {action}' },
        { step: 'arylon/test pools' },
        { choose: 'difficulty', help: 'To be exceeded; 0 for none', from: 0, to: 9999, default: 'difficulty' },
        { step: 'arylon/throw', data: { says: 'tests' } },
        { let: 'threshold', be: 'difficulty' },
        // Each places their own dice, for a total of their own.
        {
          each: 'targets',
          acts: true,
          do: [
            { step: 'arylon/own hand' },
            {
              try: [{ step: 'arylon/place', data: { check: 'test', shows: { Success: 'Success', Botch: 'Botch' } } }],
              cancelled: [{ step: 'arylon/place', data: { check: 'test', cancelled: true } }],
            },
          ],
        },
      ],
    },

    'Impose a mishap': {
      hidden: true,
      do: [
        { ask: 'A mishap for {actor}' },
        { choose: 'paid', label: 'Mana spent', help: 'Backlash is half of it.', from: 0, to: 999, default: 10 },
        { table: 'Failed invention', row: "'Mana backlash'", joins: true },
        { step: 'arylon/pass out' },
      ],
    },
  },
};
