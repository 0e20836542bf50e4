// A glyph: a spell that has been cast and paid for, and waits on an item or place.
import { z } from 'zod';
import { LIMITS } from '../../base/limits';
import { id, shortText, type JsonObject } from '../../base/schemas';
import { log } from '../../kernel/log';
import { procedure } from '../../kernel/procedure';
import type { Run } from '../../kernel/run';
import { newId } from '../../kernel/table';
import { charactersAsOptions, likelyTarget } from '../../mechanics/targets';
import { profile, type Character } from '../../model/character';
import { aside, say, secretly, series } from '../../model/line';
import { isHidden, stillHere } from '../../model/people';
import { applyEffect, endEffect } from '../../table/effects';
import { askLanding, land, strength, type Strength } from './landing';
import { whyTooMany } from './objections';
import { working, type Plan } from './plan';

/** All of it is in the command, because the effect is gone by the time that its expiry runs. */
const firing = z.object({
  effect: id,
  working,
  strength,
  object: shortText,
  isSecret: z.boolean(),
  isDue: z.boolean().default(false),
});

export function inscribe(run: Run, caster: Character, plan: Plan, cast: Strength): void {
  const { name, object, waits } = plan;
  const isSecret = isHidden(caster);
  const stored = { working: working.parse(plan) as JsonObject, strength: strength.parse(cast), object, isSecret };
  const command = { type: 'arylon/fire', ...stored };
  const design = {
    name: (/glyph/i.test(name) ? name : `Glyph of ${name}`).slice(0, LIMITS.name),
    note: waits?.trigger ? `Trigger: ${waits.trigger}` : 'Waits to be fired.',
    duration: waits?.time,
  };
  applyEffect(run, design, [null], {
    place: object,
    source: caster.id,
    spell: name,
    secret: isSecret,
    data: { cast: run.once('cast', newId), total: cast.total },
    buttons: [{ label: 'Fire it', command }],
    onExpiry: { ...command, isDue: true },
  });
}

/** Stands in for a maker who has left the game. */
const absentMaker = (id: string, isSecret: boolean): Character => ({
  ...profile.parse({ name: 'The glyph', side: 'ally' }),
  ...{ id, alias: '', revealsOnTurn: false, shownAs: isSecret ? null : { name: 'The glyph', number: null } },
});

export const fire = procedure(firing, (run, { effect, working, strength, object, isDue, ...input }) => {
  const { state } = run;
  const isSecret = run.once('secret?', () => (isDue ? input.isSecret : effect in state.secretEffects));
  const caster = stillHere(state, [working.caster])[0] ?? absentMaker(working.caster, isSecret);
  const { name, level } = working;

  const landing = run.ask('fire', `${name} goes off`, (form) => {
    const likely = likelyTarget(state, caster, level.deals === 'healing' ? 'nobody' : 'foe');
    const options = charactersAsOptions(state);
    const targets = form.several('targets', likely ? [likely] : [], { label: 'Who is caught', options });
    form.object(whyTooMany(name, level, targets.length));
    if (!isDue && !(effect in state.world.effects)) form.note('This glyph is already gone.');
    form.submitAs('Fire it');
    return askLanding(form, run, caster, working, strength, { targets, object }, false);
  });
  const goesOff = run.once('spend', (table) => {
    if (!isDue && !(effect in table.state.world.effects)) return false;
    if (!isDue) endEffect(table, effect, 'silently');
    const caught = stillHere(table.state, landing.targets);
    const upon = caught.length > 0 ? aside(say`, and catches ${series(caught)}`) : '';
    log(table, 'result', secretly(say`${name}${object && ` on ${object}`} goes off${upon}`, isSecret));
    return true;
  });
  if (goesOff)
    land(
      run.part('land'),
      isSecret ? { ...caster, shownAs: null } : caster,
      working,
      strength,
      landing,
      landing.rolled,
    );
  return `Fire ${name}`;
});
