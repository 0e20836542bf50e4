// Steps that take longer than a round. The rest of the action is kept on a timer, and goes on when that runs out.
import { z } from 'zod';
import { LIMITS } from '../../base/limits';
import { refuse } from '../../base/refusal';
import { id, textReadBy, type Id } from '../../base/schemas';
import { plural } from '../../base/words';
import { valueOf } from '../../dice/evaluate';
import { log } from '../../kernel/log';
import { instant } from '../../kernel/procedure';
import type { NamedStep, Scene, Sequel } from '../../kernel/scene';
import type { Game, Table } from '../../kernel/table';
import { MINUTE, secondsOf, spanInWords, YEAR } from '../../model/durations';
import type { Effect, Placement } from '../../model/effect';
import { say } from '../../model/line';
import { isHidden, stillHere } from '../../model/people';
import { proceeding } from '../../model/progress';
import type { Aim, StepOf } from '../../model/steps';
import { startJump } from '../../table/clock';
import { addEffect, effectInWords, effectOf, endEffect } from '../../table/effects';
import { effectsOn } from '../../table/modifiers';
import { whyCannotCast } from '../casts';
import { checkAim } from '../targets';

const AT_ONCE = 'At once';

/** A spell's casting time. Empty means one action. */
export const castingTime = textReadBy((text) => secondsOf(text, 6));

/** 0 for no time at all. */
export function secondsToCast({ state }: Game, text: string): number {
  const seconds = /^(at once)?$/i.test(text.trim()) ? 0 : secondsOf(text, state.settings.roundSeconds);
  if (seconds > LIMITS.jumpYears * YEAR) refuse(`It can take at most ${LIMITS.jumpYears} years.`);
  return seconds;
}

/** "2 rounds", if it is whole rounds and under a minute. */
function inRounds({ state }: Game, seconds: number): string | undefined {
  const rounds = seconds / state.settings.roundSeconds;
  return Number.isInteger(rounds) && seconds < MINUTE ? plural(rounds, 'round') : undefined;
}

/** The name `timer`, if a game's steps give it, adds to the timer. */
export type Timer = Pick<Placement, 'data' | 'buttons' | 'silent'> & {
  tags?: string[];
  note?: string;
  /** Others who are kept busy for as long as it runs. */
  helpers?: Id[];
};

function askHowLong(scene: Scene, usual: number): number {
  const read = (text: string) => secondsToCast(scene, text);
  const proposed = usual === 0 ? AT_ONCE : (inRounds(scene, usual) ?? spanInWords(usual));
  const suggestions = [AT_ONCE, '2 rounds', '1 minute', '10 minutes', '1 hour'];
  return read(scene.stage.form.text('time', proposed, { label: 'It takes', suggestions, read }));
}

/** What will have run out on the actor and the targets by the end of a wait has no part in its odds. */
function endAllDueWithin({ stage, state, actor, targets }: Scene, seconds: number): void {
  for (const one of stillHere(state, [actor.id, ...targets]))
    for (const { id, ends } of effectsOn(state, one.id))
      if (ends.kind === 'clock' && ends.at <= state.world.clock + seconds) stage.endEffect(id, 'silently');
}

/** Its time is text, or seconds. It binds `waited`, and the timer's id as `timer id`. */
export function wait(step: StepOf<'wait'>, scene: Scene): Sequel {
  const { stage, state } = scene;
  const { form } = stage;
  const given =
    typeof step.wait === 'string' && /^\d.* \p{L}+$/u.test(step.wait) ? step.wait : valueOf(step.wait, scene.scope);
  const usual = typeof given === 'number' ? given : secondsToCast(scene, `${(given as string | null) ?? ''}`);
  const seconds = form.isShown && !form.has('time') ? askHowLong(scene, usual) : usual;
  if (seconds <= state.settings.roundSeconds) return undefined;
  // The odds come before the cost, so they look past the wait, where every choice is still to be made.
  if (stage.foresight) {
    endAllDueWithin(scene, seconds);
    return void stage.ask(() => '', true);
  }

  const canPass = !state.world.encounter && !state.world.jump && !scene.system.whyClockStops?.(scene);
  const passesNow = canPass && form.isShown && form.toggle('wait', true, { label: 'Let the time pass now' });
  form.note('The rest comes when the time is up. Until then it can be interrupted.');
  form.submitAs('Begin');

  stage.change((table) => {
    const { actor, targets } = scene;
    const {
      tags = [],
      note = 'The roll comes when this runs out.',
      buttons = [],
      helpers = [],
      ...more
    } = (scene.recall('timer') ?? {}) as Timer;
    const called = scene.line(step.called ?? 'Casting {action}');
    const loses = scene.line(step.loses ?? '').gm;
    const { blocks, names } = scene.rest();
    const resume = {
      steps: [{ step: 'resume', data: { loses } }],
      cancelled: [{ step: 'resume', data: { loses, isCancelled: true } }],
      locals: { actor: actor.id, targets: [...targets] },
    };
    const breakOff = [{ step: 'resume', data: { loses, hasFallen: true } }];
    const falls = scene.system.standsAtZero ? (['defeated'] as const) : (['zero', 'defeated'] as const);
    const timer = addEffect(
      table,
      {
        name: (called.players ?? called.gm).slice(0, LIMITS.name),
        note,
        duration: inRounds(scene, seconds) ?? `${seconds} seconds`,
        tags: ['cannotAct', ...tags],
        triggers: falls.map((on) => ({ on, do: breakOff })),
      },
      {
        ...more,
        bearer: actor.id,
        source: actor.id,
        aimedAt: [...targets],
        onExpiry: proceeding({ blocks: [resume, ...blocks], names }),
        buttons: [
          ...buttons,
          { label: 'Interrupt', command: { type: 'interrupt', loses } },
          { label: 'Finish now', command: { type: 'hurry' } },
        ],
      },
    );
    for (const { id: bearer } of stillHere(table.state, helpers)) {
      const helping = {
        name: `${scene.line('{action}').players ?? 'A spell'} (helping)`.slice(0, LIMITS.name),
        tags: ['cannotAct'],
      };
      addEffect(table, helping, { bearer, source: actor.id, dependsOn: timer.id, secret: isHidden(actor) });
    }
    if (passesNow) startJump(table, seconds);
  });
  return 'stop';
}

const logInterruption = (table: Table, timer: Effect, loses: string) =>
  log(table, 'result', say`${effectInWords(table.state, timer)} is interrupted${loses}`);

/** Its end is logged too, so that correcting the blow brings it back. */
function breakOffAtFall(table: Table, id: Id, loses: string): undefined {
  const timer = table.state.world.effects[id];
  if (timer) logInterruption(table, timer, loses);
  endEffect(table, id, 'removed');
}

/** Ends a wait. When the time is up, someone who can no longer act is taken to have been interrupted. */
export const resume: NamedStep = (scene, { loses, isCancelled, hasFallen }) => {
  const { stage, actor } = scene;
  if (hasFallen) return stage.change((table) => breakOffAtFall(table, scene.recall('this') as Id, loses as string));
  const stop = (how: string) => {
    stage.change((table) => log(table, 'result', say`${scene.line('{actor}’s {action}')} is ${how}${loses as string}`));
    return 'stop' as const;
  };
  if (isCancelled) return stop('called off');
  const form = stage.ask(() => scene.line('{actor} finishes {action}').gm);
  const hindrance = whyCannotCast(scene, actor);
  if (form.toggle('interrupted', hindrance !== null, { label: 'It was interrupted', help: hindrance ?? undefined })) {
    form.submitAs('Call it off');
    return stop('interrupted');
  }
  form.object(hindrance);
  checkAim(form, scene.state, (scene.recall('aim') ?? 'foe') as Aim, scene.targets);
  scene.bind({ waited: true });
  return undefined;
};

export const interrupt = instant(
  z.object({ effect: id, loses: z.string().default('') }),
  (table, { effect, loses }) => {
    logInterruption(table, effectOf(table.state, effect), loses);
    endEffect(table, effect, 'silently');
  },
);

export const hurry = instant(z.object({ effect: id }), (table, { effect }) => {
  const timer = effectOf(table.state, effect);
  endEffect(table, timer.id, 'expired');
  return `Finish ${timer.name}`;
});
