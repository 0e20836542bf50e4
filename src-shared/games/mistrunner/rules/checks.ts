// The rolls, as the house rules shape them. `trait` is the level of the skill, and `joined` the dice that modifiers add.
import type { CheckDesign } from '../../../model/steps';

/** A sum runs far higher than one die, so under that house rule TNs are multiplied and points over them divided. */
export const SCALE = "(if rules.result = 'sum' then rules.sumScale else 1)";

const poolOf = (dice: string) =>
  `if rules.result = 'sum' or ${dice} + joined <= 1 then (max(1, ${dice} + joined))d(rules.die) else (${dice} + joined)d(rules.die)kh1`;

/** Someone unskilled, if allowed to try, has one die. */
const LEVEL = 'max(1, trait)';
const ESSENCE = "(if rules.result = 'highestPlusEssence' then essence else 0)";

const SAVE = `(max(1, ${SCALE} + joined))d(rules.die)`;
const SAVE_ESSENCE = "(if rules.save = 'diePlusEssence' then essence else 0)";

/** Any total can be typed in, since the table's real dice may not be the ones that we assume. */
const anySkill = {
  dice: poolOf(LEVEL),
  term: 'TN',
  anyTotal: true,
  outcomes: { Success: 'total >= against', Failure: 'otherwise' },
  assumed:
    "A skill roll is a d{rules.die} for each level, and {if rules.result = 'sum' then 'they are added up' else 'the highest counts'}.",
};
export const magicalSkill = { ...anySkill, add: ESSENCE, tags: ['skills'] };

export const CHECKS: Record<string, CheckDesign> = {
  /** Its attribute is a modifier from the sheet. */
  Ordinary: anySkill,
  Magic: magicalSkill,
  /** A roll that costs Pa. Each point of raw magic that is `drawn` adds a die. */
  Casting: { ...magicalSkill, dice: poolOf(`${LEVEL} + drawn`) },
  Save: { ...anySkill, dice: SAVE, add: SAVE_ESSENCE, tags: ['resistance'], assumed: 'A simple save is a house rule.' },

  /** With the same skill if they have it, and with a simple save if not. `skills` is what effects add to skill rolls. */
  Resistance: {
    dice: `if trait > 0 then (${poolOf(`max(trait, ${SCALE})`)}) else ${SAVE}`,
    add: `if trait > 0 then ${ESSENCE} + skills else ${SAVE_ESSENCE}`,
    anyTotal: true,
    outcomes: {
      Resists: { when: 'total > against', says: '{who} resists' },
      Succumbs: { when: 'otherwise', says: '{who} fails to resist' },
    },
  },

  Counter: {
    ...magicalSkill,
    term: 'Power',
    outcomes: {
      Destroys: { when: 'total > against', says: '{who} destroys {action}' },
      Suppresses: { when: 'total = against', says: '{who} suppresses {action}' },
      Fails: { when: 'otherwise', says: '{who} cannot shift {action}' },
    },
  },

  Trouble: {
    dice: 'd100',
    against: 'rules.trouble',
    outcomes: { Trouble: { when: 'total <= against', says: '' }, None: { when: 'otherwise', says: '' } },
    assumed: 'Without the right components, trouble comes {rules.trouble}% of the time.',
  },
};
