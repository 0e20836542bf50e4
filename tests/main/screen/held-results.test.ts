import { DatabaseSync } from 'node:sqlite';
import { expect, test } from 'vitest';
import { USUAL_SETTINGS } from '@shared/contract/screen';
import { SpellDiceGame } from '../../shared/games/spell-dice/table';
import { temporaryFile } from '../../support/folder';
import { threeInAFight } from '../../support/game';
import { copyOf, FIXTURE, gameIn } from '../campaign/files';
import { TestScreen } from './screen';

function holding(game = threeInAFight()) {
  const screen = new TestScreen(game);
  return [screen, screen.set({ holdsResults: true })];
}

const healthOf = ({ view }) => view.order[0].members[0].health.text;
const activeIn = ({ view }) => view.order.find(({ turn }) => turn === 'active')?.members[0].name;
const release = (screen) => screen.after((_, showing) => showing.showResult());
const roll = (game, face) => game.load(face).run('roll', { dice: 'd20' });

test('nothing of a cast shows, not its cost, its mishap or its wound, until the key', () => {
  const [screen, before] = holding(new SpellDiceGame());
  expect(screen.after((game) => game.cast('Hex', '3 3'))).toEqual(before);
  expect(screen.after((game) => game.finish())).toEqual(before);
  expect(screen.showing.waiting).toBe(1);

  const told = release(screen);
  expect(told.view.stage.mishaps[0].title).toContain('Life drain');
  expect(healthOf(told)).toBe('19/20');
});

test('the rest of a cast that was shown halfway is held too, and joins it on the stage', () => {
  const [screen] = holding(new SpellDiceGame());
  screen.game.cast('Hex', '6 5');
  const halfway = release(screen);
  expect(screen.after((game) => game.resist({ Orc: 2 }))).toEqual(halfway);
  const { stage } = release(screen).view;
  expect(stage).toMatchObject({ serial: halfway.view.stage.serial, headline: 'Mira casts Hex at Orc' });
  expect(stage.outcomes[0].parts.at(-1).text).toContain('Hexed');
});

test.each([
  ['A takes 19 damage', (game) => game.damage('A', 19)],
  ['A is healed for 3', (game) => game.run('heal', { targets: game.ids('A'), amount: '3' })],
  ['Hexed on B', (game) => game.afflict('B', 'Hexed', '2 rounds')],
  ['Blessed on A is removed', (game) => game.run('endEffect', { id: game.effect('Blessed').id })],
  ['B is defeated', (game) => game.run('defeat', { ids: game.ids('B') })],
  ['A has 4 temporary', (game) => game.run('temporaryHealth', { targets: game.ids('A'), amount: 4 })],
  ['B takes 2 damage', (game) => game.next()],
])('“%s” waits for the key, and then takes the stage', (words, step) => {
  const game = threeInAFight().damage('A', 5).afflict('A', 'Blessed');
  const [screen, before] = holding(game.afflict('B', 'Burning', '', { tick: { amount: '2' } }));
  expect(screen.after(step)).toEqual(before);
  expect(release(screen).view.stage.headline).toContain(words);
});

test('turns, arrivals, secret rolls and the end of the fight hold nothing back', () => {
  const [screen] = holding();
  screen.game.next().add('Wolf', { initiative: 'd20' }).run('roll', { dice: 'd20', secret: true });
  expect(activeIn(screen.showing.screenful())).toBe('B');
  expect(screen.after((game) => game.run('end')).view.round).toBeNull();
});

test('results queue across turns and restarts, and each has its moment in order', () => {
  const [screen, before] = holding(threeInAFight(undefined, { path: temporaryFile() }));
  roll(roll(screen.game, 7), 12).damage('A', 19).next();
  screen.game.run('note', { text: 'Bells ring', isPublic: true }).next();
  expect([screen.restart(), screen.showing.waiting]).toEqual([before, 4]);

  const moments = [1, 2, 3, 4].map(() => {
    const told = release(screen);
    expect(screen.restart()).toEqual(told);
    return [told.view.roll?.total ?? told.view.stage.headline, healthOf(told), activeIn(told)];
  });
  expect(moments).toEqual([
    [7, '20/20', 'A'],
    [12, '20/20', 'A'],
    ['A takes 19 damage → 1/20', '1/20', 'B'],
    ['Bells ring', '1/20', 'C'],
  ]);
  expect(screen.after((game) => game.next()).view.stage).toBeNull();
  screen.game.campaign.close();
});

test('the last blow has its moment though the fight has ended', () => {
  const [screen, before] = holding();
  expect(screen.after((game) => game.damage('B', 20).run('end'))).toEqual(before);
  expect(release(screen).view).toMatchObject({ round: null, stage: { lines: [{ text: 'B is defeated' }] } });
});

test('undo and Back take a result out of the queue, redo puts it back, and switching off shows all', () => {
  const [screen, before] = holding();
  roll(screen.game, 7).damage('A', 4).undo();
  expect(screen.showing.waiting).toBe(1);
  screen.game.redo().next().damage('A', 9).run('back');
  expect([screen.showing.screenful(), screen.showing.waiting]).toEqual([before, 2]);
  expect(healthOf(screen.set({ holdsResults: false }))).toBe('16/20');
});

test('what replaces a result that was shown and then undone is held', () => {
  const [screen, before] = holding();
  screen.game.damage('A', 4);
  release(screen);
  expect(screen.after((game) => game.undo().damage('A', 6))).toEqual(before);
});

test('a result that is corrected while it waits is shown as corrected', () => {
  const [screen] = holding();
  screen.game.damage('A', 19).run('correct', { entry: screen.game.entry('takes 19').id, amount: 9 });
  const told = release(screen);
  expect([told.view.stage.headline, healthOf(told)]).toEqual(['A takes 9 damage', '11/20']);
});

test('hiding takes effect at once, also in the results that wait, and revealing waits its turn', () => {
  const [screen] = holding(
    threeInAFight().add('Spy', { initiative: 1 }).add('Wraith', { initiative: 2, hidden: true }),
  );
  const { game } = screen;
  roll(game.run('damage', { targets: game.ids('A', 'Spy'), amount: '3' }), 7);
  game.run('hide', { ids: game.ids('Spy') }).run('reveal', { ids: game.ids('Wraith') });
  const seen = [screen.showing.screenful(), release(screen)];
  expect(JSON.stringify(seen)).not.toMatch(/Spy|Wraith/);
  expect(seen[1].view.stage.headline).toContain('A takes 3 damage');
  expect(JSON.stringify(release(screen))).toContain('Wraith');
});

test('freezing lets no held result out, and none is spent on a frozen or blank screen', () => {
  const [screen, before] = holding();
  screen.game.damage('A', 4);
  expect(screen.set({ isFrozen: true })).toEqual(before);
  expect(() => release(screen)).toThrow('frozen');
  screen.set({ isFrozen: false, isBlank: true });
  expect(() => release(screen)).toThrow('blank');
  expect([screen.set({ isBlank: false }), healthOf(release(screen))]).toEqual([before, '16/20']);
});

test('a result held while frozen does not show what was set up behind the freeze', () => {
  const [screen] = holding();
  const frozen = screen.set({ isFrozen: true });
  expect(screen.after((game) => game.add('Dragon').damage('A', 4))).toEqual(frozen);
});

test('a result that format 1 was holding is still held', () => {
  const path = copyOf(FIXTURE);
  const file = new DatabaseSync(path);
  const { lines } = file.prepare("SELECT (entry ->> 'serial') - 1 AS lines FROM log WHERE kind = 'damage'").get();
  const keep = file.prepare('INSERT OR REPLACE INTO meta VALUES (?, ?)');
  keep.run('screenSettings', JSON.stringify({ ...USUAL_SETTINGS, holdsResults: true }));
  keep.run('screenHeld', JSON.stringify({ view: {}, lines }));
  file.close();

  const screen = new TestScreen(gameIn(path));
  expect(screen.showing.screenful().view.round).toBe(1);
  expect(release(screen).view.stage.headline).toContain('C takes 6 damage');
});
