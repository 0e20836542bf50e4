// What a secret action or test does to a pool shows. Its name, its secret rolls and their outcomes do not.
import { expect, test } from 'vitest';
import { testsOf } from '@shared/mechanics/trait-tests';
import { exportsOf } from '../../support/evening';
import { playing } from '../../support/game-files';
import { anaAndBo, GAMES, TestPhone, TestTable } from './table';

const NOTICE = 'check: Notice, who: targets, with: wits, against: 10';

function tableWith(steps) {
  const game = playing(`game: Shadows
stats: { wits: { default: 1 } }
checks:
  Notice: { dice: d20, add: trait, outcomes: { Spotted: total >= against, Blind: otherwise } }
actions:
  Siphon: { secret: true, targets: 1, do: [${steps}] }`);
  game.add('Ana', { side: 'party', health: 20, initiative: 9 }).add('Orc', { health: 20, initiative: 5 });
  game.add('Bo', { side: 'party', initiative: 1 });
  const table = new TestTable(game.run('start'));
  return { game, table, ana: table.seat('Ana'), bo: table.seat('Bo') };
}

test.each([
  ['{ damage: 3 }'],
  ['{ damage: d20 - 12 }'],
  ['{ damage: 5 }, { heal: 2 }'],
  [`{ lose: 3, pool: health, who: targets, because: '{action}' }`],
  ['{ roll: d20, as: drawn }, { damage: drawn - 12 }'],
  [`{ ${NOTICE}, then: { Spotted: [{ damage: 3 }] } }`],
  [`{ ${NOTICE}, secret: true, then: { Spotted: [{ choose: ducks, by: target }, { damage: 3 }] } }`],
])('a secret action with %s is named to no player', async (steps) => {
  const { game, table, ana } = tableWith(steps);
  const seen = [];
  const look = () => seen.push(game.campaign.playerView(), { ...ana.view, characters: null });
  table.after(() => game.load(15).run('use', { by: game.id('Orc'), action: 'Siphon', targets: game.ids('Ana') }));
  for (look(); game.prompts.length > 0; look()) table.answer();
  expect(game.pool('Ana')).toBe(17);
  expect(game.log).toContain('Orc uses Siphon on Ana');
  expect(game.publicLog.at(-1)).toMatch(/^Ana .* → 17\/20$/);
  expect(JSON.stringify([seen, await exportsOf(game, 'players')])).not.toMatch(/Siphon|Notice|Spotted/);
});

test('the check of a secret effect’s trigger is told to no player', () => {
  const { game } = tableWith('{ damage: 1 }');
  const check = { check: 'Notice', with: 'wits', against: 10, then: { Spotted: [{ damage: 3, who: 'actor' }] } };
  game.afflict('Ana', 'Hex', '', { secret: true, triggers: [{ on: 'turn end', do: [check] }] });
  const told = game.publicLog.length;
  game.load(15).next().finish();
  expect(game.publicLog.slice(told)).toEqual(['Ana takes 3 damage → 17/20', 'Orc’s turn']);
});

test('a seat that takes an action with a secret check learns nothing of its dice, though the GM holds the prompt', () => {
  const play = (face) => {
    const { game, table, ana } = tableWith(
      `{ check: Notice, with: wits, against: 10, secret: true }, { roll: d6, as: luck, who: targets }`,
    );
    table.after(() => game.run('changeSettings', { changes: { realDice: true } }));
    ana.must(ana.acting('Siphon', { Target: ['Orc'] }));
    game.load(face, 4);
    table.settle();
    while (ana.view && game.prompts.length > 0) table.answer();
    expect(game.log.join()).toContain(face > 9 ? 'Spotted' : 'Blind');
    return (ana.view, ana.bytes);
  };
  expect(play(3)).toBe(play(17));
});

test.each(GAMES)('in %s, a secret test changes nothing on its seat but the sheet', (_, start) => {
  const game = start(1).finish();
  const table = new TestTable(game);
  const name = new TestPhone(table)
    .must({ type: 'look' })
    .free.find((one) => testsOf(game.campaign, game.character(one)).length > 0);
  if (!name) return;
  const phone = table.seat(name);
  // In some games a test moves a pool.
  const seen = () => ({ ...phone.view, characters: null });
  const before = seen();
  const [{ key }] = testsOf(game.campaign, game.character(name));
  table.after(() => game.run('test', { character: game.id(name), trait: key, difficulty: 8, secret: true }));
  for (; game.prompts.length > 0; table.answer()) expect(seen()).toEqual(before);
  expect(seen()).toEqual(before);
});

test.each([{ add: 5 }, { add: '1d4' }, { roll: 'advantage' }])(
  'a secret modifier of %j changes no refusal of a bare total, and no prompt for one',
  (modifier) => {
    const play = (modifiers) => {
      const { game, table, ana } = anaAndBo();
      table.after(() => game.afflict('Ana', 'Hex', '', { modifiers, secret: true }));
      table.after(() => game.run('test', { character: game.id('Ana'), trait: 'wits', difficulty: 10 }));
      const [{ key }] = ana.prompt.rolls;
      return [ana.prompt.rolls, ...['=22', '=1', '7 7'].map((typed) => ana.send(ana.answering({}, { [key]: typed })))];
    };
    const told = play([{ on: 'test', ...modifier }]);
    expect(told).toEqual(play([]));
    // A d20 and Wits of 1.
    expect(told[1].reason).toContain('the most is 21');
  },
);
