import { expect, test } from 'vitest';
import { inTurn, MIGRATIONS } from '@main/campaign/migrations';
import { sessionCopy } from '@shared/features/chronicle/copy';
import { Personae } from '@shared/features/chronicle/personae';
import { markdown } from '@shared/features/exports/markdown';
import { threeInAFight } from '../../../support/game';

const view = (game) => game.campaign.playerView();
const copy = (game) => sessionCopy(game.entries, 'players', null, () => '2031-03-14', new Personae());
const told = (game) => JSON.stringify([view(game), copy(game)]);
const show = (game, showsStatistics) => game.run('editCharacter', { id: game.id('B'), changes: { showsStatistics } });

/** B has 9 Rage, spends 2 by a die, and regains 1 by a die on its turn. */
function raging(game) {
  const design = { name: 'Rage', start: 9, max: 9, refill: 'turn', refillBy: '1d4' };
  game.run('saveCounter', { owner: game.id('B'), design });
  const [pool] = Object.keys(game.state.counters);
  game.load(2, 1).run('adjustPool', { owner: game.id('B'), pool, how: 'spend', amount: '1d4' });
  return game.next();
}

test('a foe’s counter is secret until the GM shows that foe’s or every foe’s', () => {
  const game = raging(threeInAFight());
  const pools = () => view(game).order[1].members[0].pools;
  expect(told(game)).not.toContain('Rage');
  show(game, true);
  expect(pools()).toMatchObject([{ name: 'Rage', value: 8, max: 9 }]);
  show(game, false).undo();
  expect(game.campaign.projection().order[1].members[0].pools).toEqual([]);
  game.redo().run('changeSettings', { changes: { showsFoeStatistics: true } });
  expect(pools()).toHaveLength(1);
});

test('two foes with other defences and bonuses, who come to the same results, look the same', () => {
  const [one, other] = [
    [12, 3, 14],
    [16, 9, 8],
  ].map(([defence, bonus, face]) => {
    const game = threeInAFight();
    const attacks = [{ name: 'Axe', toHit: `d20+${bonus}`, damage: '1d6' }];
    game.run('editCharacter', { id: game.id('B'), changes: { defence, attacks } });
    game
      .load(18, 4)
      .run('attack', { target: game.id('B') })
      .finish()
      .next();
    return game
      .load(face, 5)
      .run('attack', { target: game.id('A') })
      .finish();
  });
  expect(told(one)).toBe(told(other));
  expect(view(one).roll).toMatchObject({ expression: '', dice: [], total: 17 });
  const page = { campaign: '', system: '', audience: 'players', sessions: [copy(one)], timers: [] };
  expect([...markdown(page)].join('')).toMatch(/B rolls to hit A: 17[^]*B rolls damage: 1d6 \(5\) = 5/);

  show(one, true)
    .load(11)
    .run('roll', { dice: 'd20+3', by: one.id('B') });
  expect(view(one).roll).toMatchObject({ expression: 'd20+3', dice: [{ face: 11 }] });
});

test('format 1 logged all that in public, and its upgrade takes it back, also for a foe who is gone', () => {
  // With the setting on, the log is as public as it was in format 1.
  const game = raging(threeInAFight().run('changeSettings', { changes: { showsFoeStatistics: true } }));
  game.run('correct', { entry: game.entry('spends 2 Rage').id, amount: 3 });
  game.run('roll', { dice: 'd20+77', by: game.id('B') }).run('roll', { dice: 'd20+55', by: game.id('A') });
  game.run('remove', { ids: game.ids('B') }).run('end');
  expect(told(game)).toMatch(/spends 3 Rage.*regains Rage.*\+77/);

  const { database } = game.campaign;
  database.write(() => {
    // Format 1 called an event a fact.
    database.run(`UPDATE log SET entry = replace(entry, '"event":', '"fact":')`);
    inTurn(MIGRATIONS).file(database);
  });
  expect(JSON.stringify(copy(game))).not.toMatch(/Rage|\+77/);
  expect(JSON.stringify(copy(game))).toContain('d20+55');
  expect(game.log.join()).toContain('spends 3 Rage');
});

test('a portrait that is kept secret is not sent', () => {
  const game = threeInAFight();
  const portrait = 'a'.repeat(64);
  const faceAfter = (changes) =>
    view(game.run('editCharacter', { id: game.id('A'), changes })).order[0].members[0].portrait;
  expect([faceAfter({ portrait, isPortraitSecret: true }), faceAfter({ isPortraitSecret: false })]).toEqual([
    null,
    portrait,
  ]);
});

test('a foe’s roll with advantage is only a total, even if the lower die happens to equal its bonus', () => {
  const game = threeInAFight().load(15, 4);
  game.run('roll', { dice: '2d20kh1+4', by: game.id('B') });
  expect(view(game).roll).toMatchObject({ expression: '', dice: [], total: 19 });
});
