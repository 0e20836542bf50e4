// The buttons that lasting effects carry, and what they do.
import { refuse } from '../../base/refusal';
import type { Id } from '../../base/schemas';
import { insist, log } from '../../kernel/log';
import { procedure } from '../../kernel/procedure';
import { onEffect, type Button } from '../../mechanics/lasting-effects';
import { charactersAsOptions } from '../../mechanics/targets';
import type { Campaign } from '../../model/campaign';
import { say } from '../../model/line';
import { characterOf, stillHere } from '../../model/people';
import { effectInWords, effectOf, endEffect } from '../../table/effects';
import { isSuppressed } from '../../table/modifiers';
import { effectData } from './landing';
import { resist } from './resistance';
import type { Tag } from './tags';
import { makeCheck } from './trait-test';

export const BUTTONS = {
  breakFree: { label: 'Break free', command: { type: 'spell-dice/breakFree' } },
  temptation: { label: 'Tempted', command: { type: 'spell-dice/tempt' } },
  lure: { label: 'Someone sees it', command: { type: 'spell-dice/tempt' } },
} satisfies Partial<Record<Tag, Button>>;

function storedCast(state: Campaign, effectId: Id) {
  const effect = effectOf(state, effectId);
  return { ...effectData.parse(effect.data), effect, label: effectInWords(state, effect) };
}

export const breakFree = procedure(onEffect, (run, input) => {
  const { dc, effect } = run.once('effect', ({ state }) => storedCast(state, input.effect));
  const bearer = characterOf(run.state, effect.bearer ?? refuse('Nobody is held by it.'));
  const title = `${bearer.name} strains against ${effect.name}`;
  if (makeCheck(run, bearer, { title, ability: 'Strength', dc, mayResist: false }))
    run.once('free', (table) => endEffect(table, effect.id, 'expired'));
  return title;
});

/** A new check against the stored DC: by the effect's bearer, or by whoever sees the object that bears it. */
export const tempt = procedure(onEffect, (run, input) => {
  const { dc, check, effect, label } = run.once('effect', (table) => {
    const stored = storedCast(table.state, input.effect);
    insist(table, isSuppressed(table.state, stored.effect) ? `${stored.effect.name} is suppressed.` : null);
    return stored;
  });
  const tempted =
    effect.bearer === null
      ? run.ask('who', label.gm, (form) => ({
          ids: form.several('who', [], { label: 'Who sees it', options: charactersAsOptions(run.state) }),
        })).ids
      : [effect.bearer];
  const { verdicts } = resist(run.part('resist'), tempted, {
    title: `${label.gm}, DC ${dc}`,
    total: dc,
    ability: check || 'Will',
    waived: tempted,
  });
  run.once('outcome', (table) => {
    for (const one of stillHere(table.state, tempted).filter(({ id }) => verdicts[id] === 'affected')) {
      log(
        table,
        'result',
        say`${one} ${effect.bearer === null ? 'will stop at nothing to have it' : 'tries to take the thing'}`,
      );
    }
  });
  return `Temptation: ${label.gm}`;
});
