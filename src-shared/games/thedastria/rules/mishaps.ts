// What follows when a spell with a requirement fails with a 1 on the Dragon Die. `mana` is its cost without strain.
import type { Rules } from '../../../model/rules';
import { SUMMED } from './checks';

/** For a mishap that is imposed by hand, this asks which spell it is about. */
const WHICH_SPELL = { step: 'thedastria/atFault' };

// prettier-ignore
export const TABLES: Rules['tables'] = {
  'Magical Mishaps': { dice: 'd6', mishap: true, rows: {
    1: { name: 'Mana Drain', text: 'Twice the spell’s cost in mana bleeds away, beyond what was paid.',
      do: [WHICH_SPELL, { lose: '(2 * mana)[for twice the spell’s cost]', pool: 'mana', as: 'loss', label: 'Mana lost', because: '{row}' }] },
    2: { name: 'Mana Burn', text: 'The magic scorches its caster, for twice the spell’s cost in Stamina.',
      do: [WHICH_SPELL, { lose: '(2 * mana)[for twice the spell’s cost]', pool: 'health', as: 'loss', label: 'Stamina lost', because: '{row}' }] },
    3: { name: 'Backlash', text: 'No spell will come for a while.',
      do: [{ effect: 'Backlash', who: 'actor', editable: true }] },
    4: { name: 'Misfire', text: 'The spell happens, but to the wrong side or the wrong way round.',
      do: [WHICH_SPELL, { step: 'thedastria/misfire' }] },
    5: { name: 'Lost in the Fade', text: 'A trance takes the caster, who is helpless and open to a coup de grace.',
      do: [{ effect: 'Lost in the Fade', who: 'actor', editable: true }] },
    6: { name: 'Harrowing', text: 'In a trance and open to a coup de grace, the caster must fend off a demon every two minutes.',
      do: [{ effect: 'Harrowing', who: 'actor', editable: true }] },
    Recoil: { text: 'It throws the caster down, unless they pay the spell’s cost again.', do: [
      WHICH_SPELL,
      { choose: 'staysUp', by: 'actor', label: 'Pays {mana} mana to stay up' },
      { if: 'staysUp',
        then: [{ spend: 'mana[for the spell again]', pool: 'mana', as: 'price', because: 'to stay up' }],
        else: [{ effect: 'Prone', who: 'actor' }] },
    ] },
  } },
};

// prettier-ignore
export const MISHAPS: Rules['actions'] = {
  'Self-Discipline': { hidden: true, do: [
    { ask: 'A mishap: {actor} tests Self-Discipline' },
    { note: '{action} failed with a 1 on the Dragon Die. A pass only knocks the caster down.' },
    { choose: 'skip', label: 'No mishap this time' },
    { if: 'not skip', then: [
      { let: 'tested', be: "'self_discipline'" },
      { let: 'difficulty', label: 'Difficulty', be: 'difficulty[as the spell]' },
      { check: 'test', with: 'mind', against: 'difficulty', label: '{actor} tests Self-Discipline', shows: {},
        says: { Passes: '{who} keeps hold of the magic', Fails: '{who} loses hold of the magic' },
        then: {
          Passes: [{ table: 'Magical Mishaps', row: "'Recoil'", title: '{actor} keeps hold' }],
          Fails: [{ odds: 'Harrowing', of: 'dragon = 6', tone: 'bad' }, { table: 'Magical Mishaps', row: 'dragon' }],
        } },
    ] },
  ] },

  'Harrowing test': { hidden: true, do: [
    { ask: 'Harrowing: {actor}, {elapsed} into the Fade' },
    { note: 'A demon tries to take hold. One failure makes an abomination.' },
    { choose: 'tested', by: 'actor', label: 'Resists with', options: { faith: 'Faith', self_discipline: 'Self-Discipline' },
      default: "if keen.faith > keen.selfDiscipline then 'faith' else 'self_discipline'" },
    { let: 'difficulty', label: 'Difficulty', be: `5[for a Harrowing] + (if ${SUMMED} then 7 else 0)[for summed dice]` },
    { check: 'test', with: 'mind', against: 'difficulty', label: '{actor} fends off a demon in the Fade',
      says: { Passes: '{who} holds the demon off', Fails: '{who} falters before the demon' },
      then: { Fails: [{ use: 'Possession' }] } },
  ] },

  Possession: { hidden: true, do: [
    { ask: 'The demon has {actor}', button: 'Let it happen' },
    { choose: 'fate', label: 'Result', options: { abomination: 'Becomes an abomination', spared: 'Is spared this time' }, then: {
      abomination: [{ note: 'The trance ends, as does any wait or rest, and {actor} is yours to play, as a foe.' }, { step: 'thedastria/possess' }],
      spared: [{ note: 'The trance goes on.' }],
    } },
  ] },
};
