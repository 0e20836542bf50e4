import { addUp, sum } from '../../breakdown';
import { announceCast, castInput, chooseSpell, spellsAtHand, whyCannotCast, type CastInput } from '../../casting/casts';
import { doesNothing, type Outcome } from '../../casting/outcomes';
import { aimAt, charactersAsOptions } from '../../casting/targets';
import { say } from '../../chronicle/line';
import { insist } from '../../chronicle/log';
import { withVariables } from '../../dice/notation';
import type { Die } from '../../dice/roll';
import type { Form } from '../../prompts/form';
import { procedure } from '../../prompts/procedure';
import type { Run } from '../../prompts/run';
import { refuse } from '../../refusal';
import type { Id } from '../../schemas';
import type { Character } from '../../state/character';
import { areOpposed, characterOf, stillHere } from '../../table/characters';
import { spend } from '../../table/movements';
import { findPool, shortfall, valueOf } from '../../table/pools';
import type { Game } from '../../table/table';
import { checkFor, knownNumbers, resist, spellResistanceOf } from './checks';
import { matchesIn } from './matches';
import { castOdds } from './odds';
import { LUCK, POWER, sheetOf } from './sheet';
import { announce, breaksTime, carryOut, settleMatch, type SideEffect } from './side-effects';
import { land, type Casting } from './spell-effects';
import { spell as spellSchema, type SpellDiceSpell } from './spells';

const MOST_DICE = 4;
const CANTRIP = 'Cantrip';

const canMatch = (die: Die) => die.label !== CANTRIP;

export const cast = procedure(castInput, (run, wanted) => {
  const caster = characterOf(run.state, wanted.caster);
  const plan = planCast(run, caster, wanted);
  const { spell, targets, object } = plan;

  run.once('pay', (table) => {
    announceCast(table, caster, spell, plan);
    if (findPool(table, caster.id, POWER)) spend(table, caster.id, POWER, plan.power);
    if (plan.luck > 0) spend(table, caster.id, LUCK, plan.luck);
  });

  const { dice, total } = plan.rolled('dice');
  const highest = Math.max(...dice.map(({ face }) => face));
  const casting = { caster: caster.id, spell, targets, object, total, highest, powerPaid: plan.power };

  // Settled first, because some change what the spell does, and some unmake it.
  const matches = matchesIn(dice.filter(canMatch).map(({ face }) => face));
  const sideEffects = matches.flatMap((match) => settleMatch(run.part(`match ${match.face}`), casting, match));
  const timeBreak = sideEffects.find(breaksTime);
  const isUnmade = run.once('unmade?', ({ state }) => timeBreak !== undefined && state.world.encounter !== null);

  if (!isUnmade) {
    resolveSpell(run, casting, spell, plan.willing, sideEffects);
    sideEffects.forEach((result, at) => {
      if (result === timeBreak) return;
      run.once(`announce ${at}`, (table) => announce(table, casting, result));
      carryOut(run.part(`side effect ${at}`), casting, result);
    });
  }
  const label = `${caster.name} casts ${spell.name}`;
  if (timeBreak) carryOut(run.part('time'), casting, timeBreak);
  return label;
});

function objectionTo(game: Game, caster: Character, spell: SpellDiceSpell, cost: number): string | null {
  if (!sheetOf(caster).isCaster) return `${caster.name} is not a spellcaster.`;
  return whyCannotCast(game, caster, spell) ?? shortfall(game, caster.id, POWER, cost);
}

/** Steps 1 and 2: the spell, its targets and its dice. */
function planCast(run: Run, caster: Character, wanted: CastInput) {
  const { state } = run;
  if (wanted.improvised) refuse(`There is no spell called “${wanted.improvised}”.`);
  const spells = spellsAtHand(run, caster, wanted.spell, spellSchema);
  const proposed =
    spells.find(({ id }) => id === wanted.spell) ??
    spells.find((spell) => !objectionTo(run, caster, spell, spell.level)) ??
    spells[0] ??
    refuse(`${caster.name} knows no spells. Add some on the sheet.`);
  const isOverruled = run.once('allowed?', (table) =>
    insist(table, objectionTo(table, caster, proposed, proposed.level)),
  );

  return run.ask('plan', `${caster.name} casts`, (form) => {
    const { cantrips } = sheetOf(caster);
    const isCantrip = ({ id, level }: SpellDiceSpell) => cantrips.includes(id) && level < MOST_DICE;
    const spell = chooseSpell(form, spells, proposed, (one) => `Level ${one.level}${isCantrip(one) ? ' cantrip' : ''}`);
    const aiming = aimAt(form, state, caster, spell.aim, wanted);
    const willing = askWhoIsWilling(form, run, caster, spell, aiming.targets);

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

    const count = spell.level + Math.min(room, sum([extra, luck]));
    form.roll('dice', {
      label: say`${caster} rolls Spell Dice`,
      dice: isCantrip(spell) ? `${count}d6+1d6[${CANTRIP}]` : `${count}d6`,
      by: caster.id,
      needs: 'faces',
      mark: (die, all) =>
        canMatch(die) && all.some((other) => other !== die && canMatch(other) && other.face === die.face),
    });
    const defenders = () =>
      stillHere(state, aiming.targets).map((target) => ({
        name: target.name,
        spellResistance: willing.includes(target.id) ? 0 : spellResistanceOf(run, target),
        check: spell.check ? checkFor(run, target, spell.check, 'resistance', knownNumbers(target, spell.check)) : null,
      }));
    form.odds(() => castOdds(count, isCantrip(spell), defenders()));
    return { spell, ...aiming, willing, power, luck };
  });
}

/** A willing target may waive its Spell Resistance. Friends are taken to, for a helpful spell. */
function askWhoIsWilling(form: Form, { state }: Game, caster: Character, spell: SpellDiceSpell, targets: Id[]): Id[] {
  const friends = stillHere(state, targets).filter((target) => !areOpposed(caster, target));
  const helps = spell.aim === 'friend' || spell.aim === 'self';
  const candidates = helps ? stillHere(state, targets) : friends;
  if (candidates.length === 0) return [];
  const options = charactersAsOptions(state, candidates);
  return form.several('willing', helps ? friends.map(({ id }) => id) : [], { label: 'Willing, so no SR', options });
}

/** Steps 3 and 4: Spell Resistance, the resistance checks, and what lands on whom. */
function resolveSpell(
  run: Run,
  casting: Casting,
  spell: SpellDiceSpell,
  willing: Id[],
  sideEffects: SideEffect[],
): void {
  const { targets, object, total } = casting;
  const isPermanent = sideEffects.some((result) => result.from === 'table' && result.row.does === 'makePermanent');
  if (targets.length === 0) {
    const outcome = object && !doesNothing(spell.onObject) ? spell.onObject : spell.full;
    return land(run.part('object'), casting, outcome, casting, isPermanent);
  }

  const verdicts = resist(run.part('resist'), targets, {
    title: `${spell.name}, DC ${total}`,
    dc: total,
    ability: spell.check,
    waived: willing,
  });
  const affected = targets.filter((target) => verdicts[target] === 'affected');
  const resisted = targets.filter((target) => verdicts[target] === 'resisted');
  const [instead] = sideEffects.flatMap((result) =>
    result.from === 'spell' && result.own.lands === 'targets' ? result.own.outcome : [],
  );

  if (affected.length > 0) {
    land(
      run.part('full'),
      casting,
      instead ?? withChosenDamage(run, casting, spell),
      { targets: affected, object },
      isPermanent,
    );
  }
  if (resisted.length > 0) land(run.part('partial'), casting, spell.partial, { targets: resisted, object });
}

function withChosenDamage(run: Run, { total, highest }: Casting, { name, full, otherDamage }: SpellDiceSpell): Outcome {
  if (!full.damage || !otherDamage) return { ...full, damage: full.damage || otherDamage };
  const variables: Record<string, number> = { total, highest };
  const options = [full.damage, otherDamage].map((dice) => ({
    value: dice,
    label: withVariables(dice, (variable) => variables[variable]),
    hint: dice === '@highest' ? 'the highest Spell Die' : undefined,
  }));
  const { damage } = run.ask('which damage', `${name}: the caster chooses`, (form) => {
    form.submitAs('Deal it');
    return { damage: form.choice('damage', full.damage, { label: 'Damage', options }) };
  });
  return { ...full, damage };
}
