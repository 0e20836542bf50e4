// States that are no condition of the game, and whose rules take several sentences: being swallowed, or diseased.
import type { Steps } from '../../../../model/steps';
import { DAMAGE, partOf } from './amounts';
import { quoted, sentencesOf } from './sentences';

const DIGESTED = new RegExp(`takes ${DAMAGE} at the start of each of the [\\w ]+'s turns`, 'i');

function swallowed(text: string): Steps | undefined {
  const [, amount, type] = DIGESTED.exec(text) ?? [];
  if (!amount || !/is blinded and restrained/.test(text)) return undefined;
  const freed: Steps = [
    { effect: 'Prone', who: 'meal' },
    { remove: 'Swallowed', who: 'meal' },
  ];
  const triggers = [
    { on: 'turn start' as const, do: [{ ...partOf(amount, type), who: 'meal' }] },
    { on: 'defeated' as const, do: freed },
  ];
  const note = quoted(
    sentencesOf(text)
      .filter((one) => /regurgitate/.test(one))
      .join(' '),
  );
  const [, dc] = /DC (\d+) Constitution saving throw[^.]* regurgitate/.exec(text) ?? [];
  const retching = { check: 'save', with: 'con', against: Number(dc), then: { Failure: freed } };
  const actions = dc ? { actions: { 'Hurt from within': { do: [retching] } } } : {};
  const steps: Steps = [
    { remove: 'Grappled', by: 'actor' },
    {
      effect: { name: 'Swallowed', note: 'Has total cover from outside.', tags: ['Blinded', 'Restrained'] },
      as: 'gulp',
    },
    {
      effect: { name: 'Digesting', note, triggers, ...actions },
      called: 'Digesting {target}',
      who: 'actor',
      needs: 'gulp',
      keeps: { meal: 'target' },
    },
  ];
  return [{ each: 'targets', do: steps }];
}

/** When its damage comes is the GM's to see, so that is a button. */
function diseased(text: string): Steps {
  const [, amount, type] = new RegExp(`takes ${DAMAGE}`, 'i').exec(text) ?? [];
  const actions = amount ? { actions: { 'Disease hurts': { do: [{ ...partOf(amount, type), who: 'actor' }] } } } : {};
  return [
    { effect: { name: 'Diseased', note: quoted(sentencesOf(text).slice(1).join(' ')), tags: ['disease'], ...actions } },
  ];
}

/** For a text that begins with one. What is `left` is the rules that are only in its reminder. */
export function afflictionIn(text: string): { steps: Steps; left: string[] } | undefined {
  const isSwallowed = /^(?:(?:the|that) (?:target|creature) )?(?:is|be) (?:also )?swallowed\b/i.test(text);
  const steps = isSwallowed ? swallowed(text) : /^becomes? diseased\./.test(text) ? diseased(text) : undefined;
  const left = sentencesOf(text).filter((one) => /regurgitate|can't regain/.test(one));
  return steps && { steps, left };
}
