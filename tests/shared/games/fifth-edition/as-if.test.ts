// Corrections leave everyone as they would be had the right thing been entered at first, and the log reads the same.
import { expect, test } from 'vitest';
import { Chance } from '../../../support/chance';
import { Fifth } from './table';

const NAMES = ['Bo', 'Cy', 'Orc'];
const RUNS = Number(process.env.FUZZ_RUNS ?? 50);

function tableFor(setting) {
  const game = new Fifth().without('Orc');
  game.play('add Al pc hp 9 init 20', 'add Bo pc fighter 5 init 9', 'add Cy pc hp 20 init 5');
  // Every death save fails, so that the dice make no difference between two games.
  game.load(...Array(200).fill(5));
  return setting === 'with rests' ? game : game.play('add Orc hp 30 init 1', 'start');
}

const SETTINGS = { 'in one turn': 'heal', 'over several rounds': 'round', 'with rests': 'rest' };

function randomStep(chance, setting) {
  const who = chance.pick(setting !== 'with rests' ? ['Bo', 'Bo', 'Bo', 'Cy', 'Orc'] : ['Bo', 'Bo', 'Cy']);
  const verb = chance.pick([
    'damage',
    'damage',
    'damage',
    'damage',
    'heal',
    'temp',
    SETTINGS[setting],
    SETTINGS[setting],
  ]);
  return { verb, who, amount: chance.between(1, verb === 'damage' && chance.odds(0.5) ? 55 : 15) };
}

const bodyOf = (game, name) => game.state.world.bodies[game.id(name)];
const here = (game) => NAMES.filter((name) => Object.values(game.state.characters).some((one) => one.name === name));

/** Gives each step's entry. Null if someone would rest at 0 hit points, since the clock then rolls their death saves. */
function played(game, steps) {
  const entries = [];
  for (const step of steps) {
    if (step?.verb === 'rest' && here(game).some((name) => game.pool(name) === 0)) return null;
    const logged = game.entries.length;
    if (step?.verb === 'round')
      do game.play('next');
      while (game.active !== 'Al');
    else if (step) game.play(step.verb === 'rest' ? 'rest 8 hours' : `${step.verb} ${step.amount} ${step.who}`);
    entries.push(game.entries[logged]?.id);
  }
  return entries;
}

const sheets = (game) =>
  here(game).map((name) => ({
    name,
    health: game.pool(name),
    temporary: bodyOf(game, name).temporaryHealth,
    defeated: bodyOf(game, name).defeated,
    effects: game.effects(name).toSorted(),
    failures: game.effects(name).includes('Dying') ? game.pool(name, 'deathfailures') : 0,
  }));

/**
 * A rest that found nothing to heal has no line for it, in one log or the other. A corrected line gives no result,
 * and healing that is moved keeps its healer, or its lack of one.
 */
const blows = (game) =>
  game.entries
    .filter(({ event, standing }) => standing !== 'cancelled' && event?.left?.isHealth && event.cause !== 'rest')
    .flatMap((entry) => [entry, entry.public])
    .map(({ text, statistic }) => [text.replace(/ from Al| → .*/g, ''), { ...statistic, actor: undefined }]);

/** Who made each death save, and when. A correction rolls none that nobody made at the time. */
const saves = (game) =>
  game.entries.flatMap(({ event, standing, round }) =>
    event?.type === 'check' && standing !== 'cancelled' ? `${event.who} ${round}` : [],
  );

test.each(Object.keys(SETTINGS))(
  'over random blows, healing and corrections of them, %s',
  (setting) => {
    let compared = 0;
    for (let seed = 1; seed <= RUNS; seed++) {
      const chance = new Chance(seed);
      const steps = Array.from({ length: chance.between(2, 8) }, () => randomStep(chance, setting));
      const game = tableFor(setting);
      const entries = played(game, steps);
      const told = [`seed ${seed}`, ...steps.map(({ verb, amount, who }) => `${verb} ${amount} ${who}`)];

      for (let round = 0; entries && round < 3; round++) {
        const at = chance.pick(steps.flatMap((step, at) => (['damage', 'heal'].includes(step?.verb) ? at : [])));
        if (at === undefined) break;
        const { who, amount } = randomStep(chance, setting);
        const change = chance.pick([{ cancel: true }, { amount }, { amount }, { amount }, { who }]);
        steps[at] = change.cancel ? null : { ...steps[at], ...change };
        const right = tableFor(setting);
        if (!played(right, steps)) break;

        const made = saves(game);
        if (saves(right).some((one) => !made.includes(one))) break;

        told.push(`step ${at + 1}: ${JSON.stringify(change)}`);
        game.run('correct', { entry: entries[at], ...(change.who ? { target: game.id(who) } : change) });
        expect([sheets(game), game.prompts, blows(game)], told.join('; ')).toEqual([sheets(right), [], blows(right)]);
        compared++;
      }
    }
    expect(compared).toBeGreaterThan(RUNS);
  },
  600_000,
);
