// A cast from its dice to its last consequence.
import type { Id } from '../../base/schemas';
import { withVariables } from '../../dice/notation';
import { log } from '../../kernel/log';
import { procedure } from '../../kernel/procedure';
import type { Run } from '../../kernel/run';
import { announceCast, castInput, type CastInput } from '../../mechanics/casts';
import { doesNothing, type Outcome } from '../../mechanics/outcomes';
import { say } from '../../model/line';
import { characterOf } from '../../model/people';
import { spend } from '../../table/movements';
import { findPool } from '../../table/pools';
import { land, type Casting } from './landing';
import { beginLongCast } from './long-casts';
import { announceSideEffect, breaksTime, carryOut } from './mishap-effects';
import { settleMatch, type SideEffect } from './mishap-prompt';
import { matchesIn } from './mishaps';
import { canMatch, planCast } from './plan';
import { LUCK, POWER } from './pools';
import { resist } from './resistance';
import type { SpellDiceSpell } from './spells';

export const cast = procedure(castInput, (run, wanted) => castSpell(run, wanted, false));

/** Begun by a long cast's timer when it runs out. */
export const finishCast = procedure(castInput, (run, wanted) => castSpell(run, wanted, true));

function castSpell(run: Run, wanted: CastInput, isPrepared: boolean): string {
  const caster = characterOf(run.state, wanted.caster);
  const plan = planCast(run, caster, wanted, isPrepared);
  const { spell, targets, object, paid } = plan;
  if (!paid) return run.once('begin', (table) => beginLongCast(table, caster, spell, plan));

  run.once('pay', (table) => {
    announceCast(table, caster, spell, plan);
    if (findPool(table, caster.id, POWER)) spend(table, caster.id, POWER, paid.power);
    if (paid.luck > 0) spend(table, caster.id, LUCK, paid.luck);
  });

  const { dice, total } = plan.rolled('dice');
  const highest = Math.max(...dice.map(({ face }) => face));
  const casting = { caster: caster.id, spell, targets, object, total, highest, powerPaid: paid.power };

  // Settled first, because some change what the spell does, and some unmake it.
  const matches = matchesIn(dice.filter(canMatch).map(({ face }) => face));
  const sideEffects = matches.flatMap((match) => settleMatch(run.part(`match ${match.face}`), casting, match));
  const timeBreak = sideEffects.find(breaksTime);
  const isUnmade = run.once('unmade?', ({ state }) => timeBreak !== undefined && state.world.encounter !== null);

  if (!isUnmade) {
    resolveSpell(run, casting, spell, plan.willing, sideEffects);
    sideEffects.forEach((result, at) => {
      if (result === timeBreak) return;
      run.once(`announceSideEffect ${at}`, (table) => announceSideEffect(table, casting, result));
      carryOut(run.part(`side effect ${at}`), casting, result);
    });
  }
  const label = `${caster.name} casts ${spell.name}`;
  if (timeBreak) carryOut(run.part('time'), casting, timeBreak);
  return label;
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

  const { dc, verdicts } = resist(run.part('resist'), targets, {
    title: `${spell.name}: ${total} on the Spell Dice`,
    caster: characterOf(run.state, casting.caster),
    total,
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
      { ...casting, dc },
      instead ?? withChosenDamage(run, casting, spell),
      { targets: affected, object },
      isPermanent,
    );
  }
  if (isPermanent && affected.length === 0)
    run.once('nothing lasts', (table) =>
      log(table, 'result', say`${spell.name} took no hold, so nothing of it will last`),
    );
  if (resisted.length > 0) land(run.part('partial'), { ...casting, dc }, spell.partial, { targets: resisted, object });
}

function withChosenDamage(run: Run, { total, highest }: Casting, { name, full, otherDamage }: SpellDiceSpell): Outcome {
  if (!full.damage || !otherDamage || full.damage === otherDamage)
    return { ...full, damage: full.damage || otherDamage };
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
