// A cast from its dice to its last consequence.
import { z } from 'zod';
import { refuse } from '../../base/refusal';
import { id } from '../../base/schemas';
import type { Roll } from '../../dice/roll';
import { log } from '../../kernel/log';
import { procedure } from '../../kernel/procedure';
import type { Run } from '../../kernel/run';
import { announceCast, castInput, spellsAtHand, whyCannotCast, type CastInput } from '../../mechanics/casts';
import { aimAt, type Aiming } from '../../mechanics/targets';
import type { Character } from '../../model/character';
import { say } from '../../model/line';
import { characterOf } from '../../model/people';
import { spend } from '../../table/movements';
import { findPool, valueOf } from '../../table/pools';
import { dragonDie, hasTwin, rememberAttribute } from './checks';
import { resolveSpell } from './landing';
import { beginLongCast } from './long-casts';
import { sufferMishap } from './mishap-prompt';
import { askForRoll, planCast, pledge, type Attempt, type Pace, type Pledge } from './plan';
import { MANA } from './pools';
import { trainingOf } from './ranks';
import { sheetOf } from './sheet';
import { canGoAstray, isQuick, spell as spellSchema } from './spells';
import { chooseStunts, NO_STUNTS, performStunt } from './stunt-effects';

export const cast = procedure(castInput, (run, wanted) => {
  const caster = characterOf(run.state, wanted.caster);
  if (wanted.improvised) refuse(`There is no spell called “${wanted.improvised}”.`);
  return `${caster.name} casts ${castSpell(run, caster, wanted, 'usual')}`;
});

/** Gives the spell's name. */
function castSpell(run: Run, caster: Character, wanted: CastInput, pace: Pace): string | undefined {
  const { plan, rolled } = planCast(run, caster, wanted, pace);
  if (!plan) return undefined;
  const { pledged, timing } = plan;
  const { spell } = pledged;

  run.once('pay', (table) => {
    const isLong = 'seconds' in timing;
    announceCast(table, caster, spell, pledged, isLong ? say`${caster} begins to cast ${spell.name}` : undefined);
    if (findPool(table, caster.id, MANA)) spend(table, caster.id, MANA, pledged.paid);
    if (isLong) beginLongCast(table, caster, pledged, timing);
  });
  if ('difficulty' in timing) readTheDice(run, caster, pledged, timing, rolled('dice'), pace);
  return spell.name;
}

/** Everything after the casting roll: a mishap, or stunts and the spell itself. */
function readTheDice(run: Run, caster: Character, pledged: Pledge, attempt: Attempt, roll: Roll, pace: Pace): void {
  const { spell, targets, object, mana, paid } = pledged;
  const succeeds = roll.total >= attempt.difficulty;
  const magic = run.once('verdict', (table) => {
    rememberAttribute(table, caster, attempt.mind);
    const verdict = `${succeeds ? 'works' : 'fizzles'}: ${roll.total} against Difficulty ${attempt.difficulty}`;
    log(table, 'result', say`${caster}’s ${spell.name} ${verdict}`);
    return trainingOf(sheetOf(caster));
  });
  const variables = { dragon: dragonDie(roll), mana, magic };
  const casting = { caster: caster.id, spell, targets, object, variables, mindFace: roll.dice[0]?.face ?? 1 };

  if (!succeeds) {
    if (canGoAstray(spell) && variables.dragon === 1) sufferMishap(run.part('mishap'), casting, attempt.difficulty);
    return;
  }
  const hasDoubles = pace === 'usual' && roll.dice.some((die) => hasTwin(die, roll.dice));
  const knowsQuickSpell = spellsAtHand(run.part('known'), caster, undefined, spellSchema).some(isQuick);
  // The spell is paid for and has worked, so cancelling a stunt gives up only that.
  const choose = () => chooseStunts(run.part('stunts'), casting, { manaPaid: paid, knowsQuickSpell });
  const stunts = (hasDoubles ? run.unlessCancelled('stunts', choose) : null) ?? NO_STUNTS;
  const affected = resolveSpell(run.part('spell'), casting, stunts);
  for (const key of Object.keys(stunts.picks)) {
    if (key === 'fast') run.unlessCancelled(key, () => castSpell(run.part(key), caster, { caster: caster.id }, 'fast'));
    else performStunt(run.part('after'), casting, key, stunts, affected);
  }
}

export const finishCast = procedure(z.object({ bearer: id, pledged: pledge }), (run, input) => {
  const caster = characterOf(run.state, input.bearer);
  const { spell } = input.pledged;
  const { finish, rolled } = run.ask('finish', `${caster.name} finishes casting ${spell.name}`, (form) => {
    const hindrance = whyCannotCast(run, caster);
    if (form.toggle('lost', !!hindrance, { label: 'It was interrupted', help: hindrance ?? undefined })) {
      form.submitAs('Go on');
      return { finish: null };
    }
    const aiming: Aiming = aimAt(form, run.state, caster, spell.aim, input.pledged);
    const pledged = { ...input.pledged, ...aiming };
    form.submitAs('Cast');
    return {
      finish: { pledged, attempt: askForRoll(form, run, caster, pledged, valueOf(run, caster.id, MANA), 'usual') },
    };
  });
  if (finish) readTheDice(run, caster, finish.pledged, finish.attempt, rolled('dice'), 'usual');
  else run.once('lost', (table) => log(table, 'result', say`${caster}’s ${spell.name} is lost, with its mana`));
  return `${caster.name} casts ${spell.name}`;
});
