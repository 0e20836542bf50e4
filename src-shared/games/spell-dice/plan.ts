// Steps 1 and 2 of a cast: the spell, its targets, its cost and its dice.
import { addUp } from '../../base/breakdown';
import { refuse } from '../../base/refusal';
import type { Die } from '../../dice/roll';
import { insist } from '../../kernel/log';
import type { Run } from '../../kernel/run';
import type { Game } from '../../kernel/table';
import { chooseSpell, spellsAtHand, whyCannotCast, type CastInput } from '../../mechanics/casts';
import { aimAt, askWhoIsWilling } from '../../mechanics/targets';
import type { Character } from '../../model/character';
import { say } from '../../model/line';
import { stillHere } from '../../model/people';
import { shortfall, valueOf } from '../../table/pools';
import { askIfLong } from './long-casts';
import { asDefender, castOdds } from './odds';
import { LUCK, POWER } from './pools';
import { isCaster, sheetOf } from './sheet';
import { spell as spellSchema, type SpellDiceSpell } from './spells';
import { spellInWords } from './wording';

const MOST_DICE = 4;
const CANTRIP = 'Cantrip';

export const canMatch = (die: Die): boolean => die.label !== CANTRIP;

function objectionTo(game: Game, caster: Character, spell: SpellDiceSpell, cost: number): string | null {
  if (!isCaster(caster)) return `${caster.name} is not a spellcaster.`;
  return whyCannotCast(game, caster, spell) ?? shortfall(game, caster.id, POWER, cost);
}

/** `isPrepared` when its casting time has been spent. Without `paid`, that time is yet to come and no dice were rolled. */
export function planCast(run: Run, caster: Character, wanted: CastInput, isPrepared: boolean) {
  const { state } = run;
  if (wanted.improvised) refuse(`There is no spell called “${wanted.improvised}”.`);
  const atHand = spellsAtHand(run, caster, wanted.spell, spellSchema);
  const spells = atHand.filter(({ id }) => !isPrepared || id === wanted.spell);
  const proposed =
    spells.find(({ id }) => id === wanted.spell) ??
    spells.find((spell) => !objectionTo(run, caster, spell, spell.level)) ??
    spells[0] ??
    refuse(`${caster.name} knows no spells. Add some on the sheet.`);
  const isOverruled = run.once(
    'allowed?',
    (table) => !isPrepared && insist(table, objectionTo(table, caster, proposed, proposed.level)),
  );

  return run.ask('plan', `${caster.name} ${isPrepared ? 'finishes casting' : 'casts'}`, (form) => {
    const { cantrips } = sheetOf(caster);
    const isCantrip = ({ id, level }: SpellDiceSpell) => cantrips.includes(id) && level < MOST_DICE;
    const spell = chooseSpell(form, spells, proposed, (one) => `Level ${one.level}${isCantrip(one) ? ' cantrip' : ''}`);
    const gist = spellInWords(spell);
    if (gist) form.note(gist);
    const aiming = aimAt(form, state, caster, spell.aim, wanted);
    if (!isPrepared && askIfLong(form, run, spell)) {
      if (!isOverruled) form.object(objectionTo(run, caster, spell, spell.level));
      form.submitAs('Begin casting');
      return { spell, ...aiming, willing: [], paid: null };
    }
    const helps = spell.aim === 'friend' || spell.aim === 'self';
    const willing = askWhoIsWilling(form, state, caster, aiming.targets, { label: 'Willing, so no SR', helps });

    const room = MOST_DICE - spell.level - Number(isCantrip(spell));
    const extra =
      room > 0 ? form.number('extraPower', 0, { label: 'Extra Power', help: 'A die each', min: 0, max: room }) : 0;
    const luckAtHand = Math.min(room, valueOf(run, caster.id, LUCK));
    const luck =
      luckAtHand > 0 ? form.number('luck', 0, { label: 'Luck Dice', help: 'A die each', min: 0, max: luckAtHand }) : 0;
    if (extra + luck > room)
      form.problem(`A cast can have at most ${MOST_DICE} dice${isCantrip(spell) ? ', the Cantrip Die included' : ''}.`);

    const power = form.adjustable(
      'cost',
      addUp('Power', [
        { label: 'for the level', amount: spell.level },
        { label: 'extra', amount: extra },
      ]),
    );
    if (!isOverruled) form.object(objectionTo(run, caster, spell, power));

    const count = spell.level + Math.min(room, extra + luck);
    form.roll('dice', {
      label: say`${caster} rolls Spell Dice`,
      dice: isCantrip(spell) ? `${count}d6+1d6[${CANTRIP}]` : `${count}d6`,
      by: caster.id,
      needs: 'faces',
      mark: (die, all) =>
        canMatch(die) && all.some((other) => other !== die && canMatch(other) && other.face === die.face),
    });
    const defenders = () =>
      stillHere(state, aiming.targets).map((target) =>
        asDefender(run, target, spell.check, willing.includes(target.id)),
      );
    form.odds(() => castOdds(count, isCantrip(spell), defenders()));
    return { spell, ...aiming, willing, paid: { power, luck } };
  });
}
