import { expect, test } from 'vitest';
import { SYSTEMS } from '@shared/games/registry';
import { Jobs } from '../../src-renderer/console/forecast/jobs';
import { skirmish } from '../shared/features/command-line/typist';
import { figuresOf, requestFor } from '../support/forecasts';

function worker() {
  const answers = [];
  const jobs = new Jobs(SYSTEMS, (answer) => answers.push(structuredClone(answer)));
  return {
    jobs,
    start: (job, request) => jobs.take({ type: 'start', job, task: { kind: 'forecast', request } }),
    finish() {
      while (jobs.isBusy) jobs.playASpell();
    },
    progressOf: (job) => answers.filter((answer) => answer.job === job).map(({ progress }) => progress),
    logOf(job) {
      jobs.take({ type: 'log', job, which: 'bad' });
      return answers.at(-1).log;
    },
  };
}

test('a job that is played in spells, after others and between them, gives the answer of its seed', () => {
  const [game, { jobs, start, finish, progressOf }] = [skirmish(), worker()];
  start(1, requestFor(game, { fights: 5 }));
  finish();
  game.type('damage 15 Ana', 'set defence 5 Orc');
  start(2, requestFor(game, { fights: 60 }));
  jobs.playASpell();
  start(3, requestFor(game, { fights: 5, seed: 9 }));
  finish();
  expect(progressOf(2).at(-1).value).toEqual({ answer: figuresOf(game, { fights: 60 }), isDone: true });
});

test('a job reports after its first spell, and once stopped can be read until it is dropped', () => {
  const { jobs, start, progressOf, logOf } = worker();
  start(1, requestFor(skirmish(), { fights: 100_000 }));
  jobs.playASpell();
  expect(progressOf(1)).toMatchObject([{ ok: true, value: { isDone: false } }]);
  jobs.take({ type: 'stop', job: 1 });
  expect(jobs.isBusy).toBe(false);
  expect(logOf(1).value.entries.map(({ text }) => text)).toContain('Round 1');
  jobs.take({ type: 'drop', job: 1 });
  expect(logOf(1)).toMatchObject({ ok: false, reason: 'Run the forecast again to read its fights.' });
});

test('a question that is refused is answered once, with the reason', () => {
  const { start, finish, progressOf } = worker();
  start(1, requestFor(skirmish().type('remove foes')));
  finish();
  expect(progressOf(1)).toMatchObject([{ ok: false, reason: 'There is no foe to fight. Add one first.' }]);
});

test('a forecast that is asked for again goes on from where it had got to, to the same answer', () => {
  const [game, { jobs, start, finish, progressOf }] = [skirmish(), worker()];
  start(1, requestFor(game, { fights: 80 }));
  jobs.playASpell();
  jobs.take({ type: 'drop', job: 1 });
  start(2, requestFor(game, { fights: 80 }));
  finish();
  expect(progressOf(2)[0]).toEqual(progressOf(1)[0]);
  expect(progressOf(2).at(-1).value.answer).toEqual(figuresOf(game, { fights: 80 }));
});
