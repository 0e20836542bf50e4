// A cast from its dice to its last consequence.
import { id } from '../../base/schemas';
import type { Roll } from '../../dice/roll';
import { procedure } from '../../kernel/procedure';
import type { Run } from '../../kernel/run';
import type { Table } from '../../kernel/table';
import { announceCast, castInput, castInWords } from '../../mechanics/casts';
import { checkAim } from '../../mechanics/targets';
import type { Character } from '../../model/character';
import { forGm, say } from '../../model/line';
import { characterOf, isHidden } from '../../model/people';
import { settleAttempt } from './attempts';
import { burnComponents } from './components';
import { likelyWitnesses, tryToIdentify } from './identifying';
import { land, spellInWords, UNKNOWN } from './landing';
import { askIfInterrupted, beginLongCast, callOff } from './long-casts';
import { carryOut } from './mishap-effects';
import { askMishap } from './mishap-prompt';
import { askEffort, intent, planCast, unwilling, type Effort, type Intent } from './plan';
import { resist } from './resistance';

export const cast = procedure(castInput, (run, wanted) => {
  const caster = characterOf(run.state, wanted.caster);
  const { intent, seconds, effort, rolled } = planCast(run, caster, wanted);
  if (effort) resolveCast(run, caster, intent, effort, rolled);
  else run.once('begin', (table) => beginLongCast(table, caster, intent, seconds));
  return `${caster.name} ${effort ? 'casts' : 'begins'} ${intent.spell.name}`;
});

export const finishCast = procedure(intent.extend({ bearer: id }), (run, { bearer, ...intent }) => {
  const caster = characterOf(run.state, bearer);
  const { effort, rolled } = run.ask('roll', `${caster.name} finishes ${intent.spell.name}`, (form) => {
    checkAim(form, run.state, intent.spell.aim, intent.targets);
    form.note(`${castInWords(run.state, caster, intent.spell.name, intent).gm}, at TN ${intent.tn}.`);
    const isInterrupted = askIfInterrupted(form, run, caster);
    return { effort: isInterrupted ? null : askEffort(form, run, caster, intent) };
  });
  if (effort) resolveCast(run, caster, intent, effort, rolled);
  else run.once('interrupted', (table) => callOff(table, caster));
  return `${caster.name} finishes ${intent.spell.name}`;
});

function announceSpell(table: Table, caster: Character, intent: Intent): void {
  const { spell, isFormula, isUnknown } = intent;
  const named = say`${spellInWords(spell.name, isUnknown)}${forGm(isFormula ? ' as a formula' : '', isUnknown)}`;
  const line = castInWords(table.state, caster, named, intent);
  announceCast(table, caster, isUnknown ? { name: UNKNOWN } : spell, intent, line);
}

/** Says whether the players still do not know the spell, once those who could name it have tried. */
function staysUnknown(run: Run, caster: Character, { spell, isUnknown }: Intent): boolean {
  const sighting = { ...spell, spell: spell.name, caster, isUnknown, isSecret: false };
  const witnesses = run.once('witnesses', () => (isUnknown && !isHidden(caster) ? likelyWitnesses(run, sighting) : []));
  return witnesses.length > 0 ? tryToIdentify(run, { ...sighting, isSecret: isHidden(caster) }, witnesses) : isUnknown;
}

/** From the roll on: the Pa, any mishap, the resistance rolls, and what lands on whom. */
function resolveCast(
  run: Run,
  caster: Character,
  intent: Intent,
  { attempt, supply }: Effort,
  rolled: (key: string) => Roll,
): void {
  const { spell, tn, targets, object } = intent;
  const { total } = rolled('dice');
  const succeeds = run.once('pay', (table) => {
    announceSpell(table, caster, intent);
    burnComponents(table, caster, supply);
    return settleAttempt(table, caster, attempt, total);
  });
  const casting = { spell, tn, total, isUnknown: staysUnknown(run.part('identify'), caster, intent) };

  const isTroubled = supply.trouble > 0 && rolled('trouble').total <= supply.trouble;
  if (isTroubled || (intent.isFormula && !succeeds)) {
    const title = `${spell.name}: ${isTroubled ? 'trouble with the components' : 'the formula fails'}`;
    const { mishap } = run.ask('mishap', title, (form) => ({
      mishap: askMishap(form, run, { caster, spell, targets }, 'fizzle'),
    }));
    if (mishap) return carryOut(run.part('mishap'), caster, casting, mishap);
  }
  if (!succeeds) return;

  const resisted = resist(run.part('resist'), caster, casting, unwilling(intent));
  const affected = targets.filter((target) => !resisted.includes(target));
  if (affected.length > 0 || targets.length === 0)
    land(run.part('land'), caster, casting, { targets: affected, object });
}
