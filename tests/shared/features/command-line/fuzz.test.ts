import { expect, test } from 'vitest';
import { attempt } from '@shared/base/refusal';
import { completions } from '@shared/features/command-line/completions';
import { interpret } from '@shared/features/command-line/interpret';
import { VERBS } from '@shared/features/command-line/verbs';
import { SYSTEMS } from '@shared/games/registry';
import { everyone } from '@shared/model/people';
import { seeded } from '../../../support/game';
import { Typist } from './typist';

const RUNS = Number(process.env.FUZZ_RUNS ?? 3000);

const SCRAPS = [
  ...VERBS.flatMap(({ example }) => example.split(' ')),
  ...`Mira Pell g1 ogre party the power luck half and , " “ ” ' = ( ) [ ] { } # @will + - / 0 -1 1.5 9999999999
    d6! 3d10cs>=7 ×3 years turn Pell's constructor __proto__ \\ 火 İ \ud83d`.split(/\s+/),
  '\n',
  '',
];

test('whatever is typed gets a preview or a reason, and what is read can be run', { timeout: 600_000 }, () => {
  const random = seeded(7);
  const pick = (items) => items[Math.floor(random() * items.length)];
  let game;
  let scraps;
  let carriedOut = 0;
  for (let run = 0; run < RUNS; run++) {
    if (run % 300 === 0) {
      const system = SYSTEMS[(run / 300) % SYSTEMS.length];
      game = new Typist(system, { sample: system.sample !== undefined });
      game.type('add Ana pc hp 20', 'add Bo pc', 'add Orc hp 30').finish();
      const named = [...everyone(game.state), ...game.campaign.library.all('spell').slice(0, 20)];
      scraps = [...SCRAPS, ...named.map(({ name }) => name)];
    }
    const words = pick(VERBS).example.split(' ');
    for (let slips = pick([0, 1, 1, 2, 5]); slips > 0; slips--) {
      words.splice(1 + Math.floor(random() * words.length), pick([0, 1]), pick(scraps));
    }
    const whole = words.join(' ');
    const line = random() < 0.3 ? whole.slice(0, Math.floor(random() * whole.length)) : whole;

    const { context } = game;
    const result = interpret(line, context);
    expect(result.ok ? result.value.preview : result.reason, line).not.toMatch(/^$|undefined|NaN|\[object/);
    expect(completions(line, context).length, line).toBeLessThanOrEqual(8);
    if (result.ok && result.value.intent.kind === 'command' && run % 3 === 0) {
      const outcome = attempt(() => game.campaign.run(result.value.intent.command));
      if (outcome.ok) carriedOut++;
      else expect(outcome.reason, `${line} must fit its command’s schema`).not.toMatch(/^Check “/);
    }
  }
  expect(carriedOut).toBeGreaterThan(RUNS / 50);
});
