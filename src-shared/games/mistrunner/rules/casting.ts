// A cast, from choosing the spell to what it leaves running, and what can go wrong with it.
import type { TableDesign } from '../../../model/steps';
import { COST, hidden, scaled } from './effort';

const TN = scaled('base[for the spell] + formula[as a formula]');

export const CASTING = {
  cast: hidden([
    { step: 'mistrunner/spell', data: { button: 'Cast' } },
    {
      choose: 'form',
      by: 'actor',
      options: { instantaneous: 'Instantaneous', formula: 'Formula, TN +1' },
      default: 'spell.forms',
    },
    { let: 'formula', be: "form = 'formula'" },
    { step: 'mistrunner/able' },
    { object: '{action} cannot be cast as a formula.', if: "formula and spell.forms = 'instantaneous'" },
    { object: '{action} can only be cast as a formula.', if: "not formula and spell.forms = 'formula'" },
    { object: '{actor} has not prepared {action} as a formula.', if: 'formula and not prepared' },

    { let: 'base', be: 'spell.tn' },
    { choose: 'base', label: 'Target number', from: 1, to: 99, default: 'base', if: 'improvised' },
    {
      if: "improvised and not formula and rules.result != 'sum'",
      then: [{ let: 'tn', be: 'base' }],
      else: [{ let: 'tn', label: 'TN', be: TN }],
    },
    COST,
    { step: 'mistrunner/shape', with: { doubled: 'formula and spell.doubles', fixed: 'formula and not improvised' } },
    { step: 'aim', with: { aim: 'spell.aim', most: 'spell.mostTargets' } },
    { step: 'mistrunner/willing' },
    { step: 'mistrunner/disguise' },
    { step: 'mistrunner/timer' },
    { wait: 'if formula then 2 * seconds else seconds', loses: ', and no Pa is lost' },
    { use: 'finish the cast' },
  ]),

  'finish the cast': hidden([
    { step: 'announce' },
    { step: 'mistrunner/components', with: { needed: 'formula or spell.alwaysNeedsComponents' } },
    { step: 'mistrunner/draw' },
    { use: 'roll the skill' },
    { let: 'troubled', be: false },
    {
      check: 'Trouble',
      if: 'lacking and rules.trouble > 0',
      quiet: true,
      label: '{who} risks trouble, on {rules.trouble} or less',
      shows: {},
      then: { Trouble: [{ let: 'troubled', be: true }] },
    },
    { odds: 'Success', of: 'total >= tn and not troubled', tone: 'good' },
    { odds: 'Trouble', if: 'troubled', tone: 'bad' },
    { use: 'lose Pa' },
    { step: 'mistrunner/onlookers' },
    { use: 'settle the cast' },
  ]),

  'settle the cast': hidden([
    { let: 'mishap', be: "''" },
    {
      table: 'Mishaps',
      if: 'troubled or (formula and total < tn)',
      row: "'Fizzle'",
      title: "{action}: {if troubled then 'trouble with the components' else 'the formula fails'}",
      as: 'mishap',
    },
    { use: 'take hold', if: 'total >= tn and not mishap' },
  ]),

  /** Only a higher total stops the spell, and for that target alone. */
  'take hold': hidden([
    { let: 'struck', be: 'targets' },
    {
      check: 'Resistance',
      who: 'unwilling',
      with: 'skill',
      against: 'total',
      title: '{action}: more than {total} resists',
      label: "{who} tries to resist[[ with {if trait > 0 then school else 'a simple save'}]]",
      shows: { Succumbs: 'Takes hold of {target}' },
      then: { Resists: [{ step: 'mistrunner/spare' }] },
    },
    { among: 'struck', where: true, do: [{ step: 'mistrunner/land' }] },
    { step: 'mistrunner/land', if: 'targets.count = 0' },
  ]),

  impose: hidden([
    { step: 'mistrunner/spell', data: { title: 'A mishap for {actor}', any: true } },
    { step: 'mistrunner/shape' },
    { let: 'total', be: scaled('spell.tn') },
    { let: 'margin', be: 0 },
    { step: 'mistrunner/disguise', data: { unasked: true } },
    { table: 'Mishaps', row: "'Backfire'", joins: true },
  ]),

  /** For a ward or curse from before the scene: it has a power, so that it can be countered. */
  place: hidden([
    { step: 'mistrunner/spell', data: { title: '{actor} has a spell running', button: 'Start it' } },
    { step: 'mistrunner/shape', data: { lasts: 'until removed' } },
    { choose: 'power', help: 'No roll, no Pa', from: 1, to: 999, default: 'power' },
    { let: 'total', be: 'power' },
    { let: 'margin', be: 'max(0, power - spell.tn)' },
    { step: 'aim', with: { aim: 'spell.aim' } },
    { step: 'mistrunner/disguise' },
    { say: '{actor} has {action} running, at power {power}', secret: true },
    { step: 'mistrunner/land' },
  ]),
};

/** The chapter leaves the choice to the GM. */
export const MISHAPS: TableDesign = {
  mishap: true,
  rows: {
    Fizzle: 'The spell comes to nothing.',
    Backfire: {
      text: 'The magic turns on its caster.',
      do: [
        { let: 'lands', be: 'harmful' },
        { choose: 'lands', label: '{action} lands on {actor}', default: true, if: 'harmful' },
        { each: 'actor', do: [{ step: 'mistrunner/land' }], if: 'lands' },
        { damage: '1d6', who: 'actor', editable: true, if: 'not lands' },
      ],
    },
    'Gone awry': {
      text: 'The spell lands where it was never meant to.',
      do: [
        { step: 'mistrunner/bystander' },
        { choose: 'unwilling', label: 'It lands on', people: 'everyone', default: 'bystander' },
        { among: 'unwilling', where: true, do: [{ use: 'take hold' }] },
      ],
    },
  },
};
