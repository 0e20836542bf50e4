// Everything besides a cast: ability checks, the buttons on lasting effects, and imposing a result by hand.
import { z } from 'zod';
import { testInput } from '../../casting/casts';
import { charactersAsOptions, likelyTarget } from '../../casting/targets';
import { say } from '../../chronicle/line';
import { insist, log } from '../../chronicle/log';
import { procedure } from '../../prompts/procedure';
import type { Run } from '../../prompts/run';
import { refuse } from '../../refusal';
import { id, type Id } from '../../schemas';
import type { Campaign } from '../../state/campaign';
import type { Character } from '../../state/character';
import { characterOf, stillHere } from '../../table/characters';
import { effectInWords, effectOf, endEffect } from '../../table/effects';
import { isSuppressed, taggedEffect } from '../../table/modifiers';
import { askNumbers, checkDice, checkFor, remember } from './checks';
import { IDENTICAL_DICE } from './matches';
import { resist } from './resistance';
import { settle } from './settling';
import { abilityKey, sheetOf, traitsOf } from './sheet';
import { announce, breaksTime, carryOut } from './side-effects';
import { effectData } from './spell-effects';

const KINDS = [
  { value: 'ordinary', label: 'Ability check', hint: 'Assumed: d20' },
  { value: 'resistance', label: 'Resistance check', hint: 'Resistance Die' },
] as const;

/** Says whether it passed, if there was a DC. */
function makeCheck(
  run: Run,
  character: Character,
  ability: string,
  dc: number | undefined,
  mayResist: boolean,
): boolean | null {
  const { check, numbers, difficulty, rolled } = run.ask('check', `${character.name}: ${ability}`, (form) => {
    const kind = mayResist ? form.choice('kind', 'ordinary', { label: 'Kind', options: KINDS }) : 'ordinary';
    const difficulty = form.number('dc', dc ?? 0, { label: 'DC', help: '0 for none', min: 0 });
    const weakness =
      kind === 'ordinary' &&
      ['strength', 'dexterity'].includes(abilityKey(ability)) &&
      taggedEffect(run.state, character.id, 'tooWeak');
    if (weakness)
      form.object(`${character.name} is ${weakness.name}, and cannot attempt anything that needs ${ability}.`);

    const numbers = askNumbers(form, character, ability, kind);
    const check = checkFor(run, character, ability, kind, numbers);
    if (check.isDetriment) form.note('A detriment (Assumed: roll twice and keep the worse).');
    if (check.failsOutright) form.note('This save fails, whatever the dice.');
    else form.roll('roll', { label: say`${character} checks ${ability}`, dice: checkDice(check), by: character.id });
    return { check, numbers, difficulty };
  });
  return run.once('outcome', (table) => {
    remember(table, character, ability, numbers);
    for (const effect of check.spends) endEffect(table, effect, 'used');
    if (difficulty === 0 && !check.failsOutright) return null;
    const passes = !check.failsOutright && rolled('roll').total >= difficulty;
    log(table, 'result', say`${character} ${passes ? 'passes' : 'fails'} the ${ability} check`);
    return passes;
  });
}

export const test = procedure(testInput, (run, input) => {
  const character = characterOf(run.state, input.character);
  const trait =
    traitsOf(sheetOf(character)).find(({ key }) => key === input.trait) ??
    refuse(`${character.name} has no such ability.`);
  makeCheck(run, character, trait.name, input.difficulty, true);
  return `${character.name} checks ${trait.name}`;
});

const onEffect = z.object({ effect: id });

function storedCast(state: Campaign, effectId: Id) {
  const effect = effectOf(state, effectId);
  return { ...effectData.parse(effect.data), effect, label: effectInWords(state, effect) };
}

export const breakFree = procedure(onEffect, (run, input) => {
  const { dc, effect } = run.once('effect', ({ state }) => storedCast(state, input.effect));
  const bearer = characterOf(run.state, effect.bearer ?? refuse('Nobody is held by it.'));
  if (makeCheck(run, bearer, 'Strength', dc, false))
    run.once('free', (table) => endEffect(table, effect.id, 'expired'));
  return `${bearer.name} strains against ${effect.name}`;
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

export const impose = procedure(z.object({ caster: id }), (run, input) => {
  const caster = characterOf(run.state, input.caster);
  const target = run.once('target', ({ state }) => likelyTarget(state, caster, 'foe'));
  // The highest total that four dice make, so that only the GM's ticks decide who is caught.
  const casting = {
    caster: caster.id,
    spell: null,
    targets: target ? [target] : [],
    object: '',
    total: 24,
    highest: 6,
    powerPaid: 0,
  };
  const result = IDENTICAL_DICE[0] && settle(run, casting, IDENTICAL_DICE[0], 'A side effect');
  if (!result) return '';
  if (!breaksTime(result)) run.once('announce', (table) => announce(table, casting, result));
  carryOut(run.part('side effect'), casting, result);
  return `Impose ${result.name}`;
});
