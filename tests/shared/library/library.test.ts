import { describe, expect, test } from 'vitest';
import { preparedEncounter } from '@shared/library/prepared';
import { reinforcementsOf } from '@shared/library/reinforcements';
import { TestGame, threeInAFight } from '../../support/game';

const save = (game, kind, name, more = {}) =>
  game.run('saveEntry', { kind, name, ...more }).campaign.library.named(kind, name).id;

describe('finding entries', () => {
  const game = new TestGame();
  const shelf = game.campaign.library;
  for (const [name, ...tags] of [
    ['Wight', 'Undead'],
    ['Bog Ghoul', 'Undead', 'Marsh'],
    ['Bo’s 100% Eel', 'Marsh'],
    ['Ölbär', 'Dead'],
  ])
    save(game, 'creature', name, { tags });
  const found = (query) => shelf.search({ kind: 'creature', ...query }).map(({ name }) => name);

  test('by parts of words of names and tags, in any order and case', () => {
    expect(found({ text: 'GHOUL bog' })).toEqual(['Bog Ghoul']);
    expect(found({ text: 'undead' })).toEqual(['Bog Ghoul', 'Wight']);
    expect(found({ text: 'ÖL' })).toEqual(['Ölbär']);
    expect(found({ text: "bo's 100%" })).toEqual(['Bo’s 100% Eel']);
    expect(found({ text: '"' })).toEqual([]);
  });

  test('by whole tags, all of which must be there', () => {
    expect(found({ tags: ['Undead', 'Marsh'] })).toEqual(['Bog Ghoul']);
    expect(found({ tags: ['Dead'] })).toEqual(['Ölbär']);
    expect(shelf.tags('creature').map(({ tag, count }) => `${tag} ${count}`)).toEqual([
      'Marsh 2',
      'Undead 2',
      'Dead 1',
    ]);
  });

  test('a page at a time', () => {
    const all = { kind: 'creature', text: '', tags: [] };
    expect([shelf.count(all), shelf.count(all, 'Wight')]).toEqual([4, 2]);
    expect(found({ offset: 1, limit: 2 })).toEqual(['Bog Ghoul', 'Wight']);
  });
});

test('each duplicate gets a name of its own', () => {
  const game = new TestGame();
  const id = save(game, 'creature', 'Orc', { tags: ['Horde'], data: { maxHealth: 15 } });
  game.run('duplicateEntry', { id }).run('duplicateEntry', { id });
  expect(game.campaign.library.all('creature')).toMatchObject(
    ['Orc (copy 2)', 'Orc (copy)', 'Orc'].sort().map((name) => ({ name, tags: ['Horde'], data: { maxHealth: 15 } })),
  );
  expect(game.refusal('saveEntry', { kind: 'creature', name: 'ORC' })).toContain('called Orc');
});

describe('a prepared encounter', () => {
  function prepare(game, more = {}) {
    save(game, 'creature', 'Goblin', { data: { healthDice: '2d6', defence: 15 } });
    save(game, 'creature', 'Troll', { data: { maxHealth: 40, healthDice: '1d4' } });
    const troops = [
      { creature: 'Goblin', count: '1d4', grouped: true },
      { creature: 'Troll', called: 'Stalker', arrives: 'hidden' },
      { creature: 'Wyvern', count: '2', health: '30', arrives: 'later' },
    ];
    return save(game, 'encounter', 'Betrayal', { data: { troops, ...more } });
  }
  const seenBy = (game) => JSON.stringify([game.campaign.playerView(), game.entries.map((entry) => entry.public)]);

  test('starts in one step, with rolled counts and health, and leaves the party as it was', () => {
    const game = new TestGame().add('Ana', { side: 'party', health: 20, initiative: 30 });
    game.run('damage', { targets: game.ids('Ana'), amount: '7' });
    const id = prepare(game);
    const before = game.state;
    game.load(2, 1, 2, 6, 6, 15, 5).run('startPrepared', { id });
    expect(game.order).toEqual(['Ana', 'Goblin 1+Goblin 2', 'Stalker']);
    expect(['Ana', 'Goblin 1', 'Goblin 2', 'Stalker'].map((name) => game.pool(name))).toEqual([13, 3, 12, 40]);
    expect(game.character('Goblin 2').defence).toBe(15);
    expect(seenBy(game)).not.toMatch(/Stalker|Troll|Wyvern|Betrayal/);
    game.campaign.undo();
    expect(game.state).toEqual(before);
  });

  test('can roll health even for those with a maximum, and tell the players its name', () => {
    const game = new TestGame();
    const id = prepare(game, { rollsHealth: true, isNamePublic: true });
    game.load(1, 1, 1, 3).run('startPrepared', { id });
    expect(game.pool('Stalker')).toBe(3);
    expect(seenBy(game)).toContain('Betrayal begins');
  });

  test('waits for a player’s real dice, and is still one step', () => {
    const game = new TestGame().add('Ana', { side: 'party', realDice: true });
    const id = prepare(game);
    const before = game.state;
    game
      .load(1, 1, 1, 2, 1)
      .run('startPrepared', { id })
      .answer({}, { [game.id('Ana')]: '20' });
    expect(game.order).toEqual(['Ana', 'Goblin', 'Stalker']);
    game.campaign.undo();
    expect(game.state).toEqual(before);
  });

  test('sends its reinforcements into a running fight without a trace on the players’ screen', () => {
    const game = threeInAFight();
    const id = prepare(game);
    const view = game.campaign.playerView();
    game.load(17, 2).run('loadPrepared', { id, part: 'reinforcements' });
    expect([game.order, game.active]).toEqual([['A', 'Wyvern 1', 'B', 'C', 'Wyvern 2'], 'A']);
    expect(game.campaign.playerView()).toEqual(view);
    expect(seenBy(game.next(5))).not.toContain('Wyvern');
  });

  test('marks each wave of reinforcements as sent, until Back takes it away or the fight ends', () => {
    const game = new TestGame();
    const wave = { creature: 'Wolf', arrives: 'later' };
    const { troops } = preparedEncounter.parse({ troops: [{ creature: 'Hag' }, wave, wave] });
    const id = save(game, 'encounter', 'The hut', { data: { troops } });
    const sent = (rows = troops) => reinforcementsOf(game.state, id, rows).map(({ isSent }) => isSent);
    game.run('startPrepared', { id });
    expect([Object.keys(game.state.world.encounter.prepared), sent()]).toEqual([[id], [false, false]]);
    game.next().run('loadPrepared', { id, part: 2 });
    expect(sent()).toEqual([false, true]);
    expect(sent(troops.slice(1))).toEqual([false, true]);
    game.run('back');
    expect([game.order, sent()]).toEqual([['Hag'], [false, false]]);
    game.run('loadPrepared', { id, part: [1, 2] });
    expect(sent()).toEqual([true, true]);
    game.run('end');
    expect(sent()).toEqual([false, false]);
  });

  test('pauses the fight that was running', () => {
    const game = threeInAFight();
    const id = prepare(game);
    game.load(1).run('startPrepared', { id });
    expect(game.order.toSorted()).toEqual(['A', 'Goblin', 'Stalker']);
    expect(Object.values(game.state.world.paused)).toHaveLength(1);
  });

  test('follows a creature that is renamed', () => {
    const game = new TestGame();
    const id = prepare(game);
    game.run('saveEntry', { ...game.campaign.library.named('creature', 'Goblin'), name: 'Gremlin' });
    game.load(1).run('loadPrepared', { id, part: 'opening' });
    expect(game.character('Gremlin').defence).toBe(15);
  });
});
