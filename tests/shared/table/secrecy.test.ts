import { describe, expect, test } from 'vitest';
import { TestGame, threeInAFight } from '../../support/game';

const view = (game) => game.campaign.playerView();
const labels = (game) => view(game).order.flatMap(({ members }) => members.map(({ name }) => name));
const marker = (game) => view(game).order.find(({ turn }) => turn === 'active')?.members[0].name;
const withLurker = (initiative = 18) => threeInAFight().add('Lurker', { health: 30, initiative, hidden: true });

test('the players’ screen and log stand still through a hidden turn', () => {
  const game = withLurker();
  const before = [view(game), game.publicLog];
  expect([game.next().active, marker(game)]).toEqual(['Lurker', 'A']);
  expect([view(game), game.publicLog]).toEqual(before);
});

test('a hidden turn that opens a round does not turn the players’ round or timers', () => {
  const game = withLurker(25).afflict('A', 'Blessed', '3 rounds').next(2);
  const before = view(game);
  expect([game.next().round, view(game)]).toEqual([2, before]);
});

test('what the hidden one does shows only as its consequences', () => {
  const game = withLurker().next();
  const before = game.publicLog.length;
  game
    .run('roll', { dice: 'd20', by: game.id('Lurker') })
    .damage('Lurker', '1d4')
    .load(2, 3, 2)
    .damage('A', '2d6');
  game.afflict('A', 'Chilled', '1d4 rounds').afflict('B', 'Marked', 'until start of Lurker’s turn');
  game
    .run('attack', { target: game.id('A') })
    .load(15, 4)
    .finish();
  expect(game.publicLog.slice(before)).toEqual([
    'A takes 5 damage → 15/20',
    'Chilled on A for 2 rounds',
    'Marked on B',
    'A takes 4 damage → 11/20',
  ]);
  expect([view(game).roll, JSON.stringify(view(game)).includes('Lurker')]).toEqual([null, false]);
});

test('an attack on the hidden one rolls nothing in public', () => {
  const game = withLurker();
  const before = game.publicLog;
  expect(game.run('attack', { target: game.id('Lurker') }).finish().publicLog).toEqual(before);
});

test('hidden reinforcements change nothing that the players get', () => {
  const game = threeInAFight().add('Goblin', { initiative: 1 });
  const before = [view(game), game.publicLog];
  game.add('Goblin', { count: 4, health: '2d6', hidden: true });
  expect([view(game), game.publicLog]).toEqual(before);
});

test('public numbers are given at the reveal, and kept', () => {
  const game = new TestGame().add('Goblin', { count: 4, hidden: true });
  const after = (type, ...numbers) => labels(game.run(type, { ids: numbers.map((at) => game.id(`Goblin ${at}`)) }));
  expect(after('reveal', 3)).toEqual(['Goblin']);
  expect(after('reveal', 1, 2, 4)).toEqual(['Goblin 2', 'Goblin 3', 'Goblin 1', 'Goblin 4']);
  expect(after('hide', 3, 2)).toEqual(['Goblin 2', 'Goblin 4']);
});

describe('of three kobolds that have been seen,', () => {
  const kobolds = () => new TestGame().add('Kobold', { count: 3 });
  const after = (game, type, ...numbers) =>
    labels(game.run(type, { ids: numbers.map((at) => game.id(`Kobold ${at}`)) }));
  const ALL = ['Kobold 1', 'Kobold 2', 'Kobold 3'];

  test('one that hides comes back under its own number, which no newcomer takes', () => {
    const game = kobolds();
    expect(after(game, 'hide', 1)).toEqual(['Kobold 2', 'Kobold 3']);
    expect(after(game, 'reveal', 1)).toEqual(ALL);
    after(game, 'hide', 3);
    expect(after(game.add('Kobold'), 'reveal', 3)).toEqual([...ALL, 'Kobold 4']);
  });

  test('the last in sight has no number to hint at the others', () => {
    const game = kobolds();
    expect(after(game, 'hide', 1, 2)).toEqual(['Kobold']);
    expect(after(game, 'reveal', 2, 1)).toEqual(ALL);
  });

  test('one that drops an alias has its number again', () => {
    const game = kobolds();
    const aliased = (alias) => labels(game.run('setAlias', { id: game.id('Kobold 1'), alias }));
    expect([aliased('Child'), aliased('')]).toEqual([['Child', 'Kobold 2', 'Kobold 3'], ALL]);
  });
});

test('a number that the GM typed is part of the name, and no two share one', () => {
  const game = new TestGame().add('Unit 731').add('Agent 007').add('Guard 7', { hidden: true }).add('Guard');
  expect(labels(game)).toEqual(['Unit 731', 'Agent 007', 'Guard']);
  game
    .run('reveal', { ids: game.ids('Guard 7') })
    .run('editCharacter', { id: game.id('Unit 731'), changes: { name: 'Unit 9' } });
  expect(labels(game)).toEqual(['Unit 9', 'Agent 007', 'Guard 7', 'Guard 1']);
});

test('a fight’s name is the GM’s alone, from its start to its end', () => {
  const game = new TestGame().add('A', { side: 'party' }).run('start', { name: 'The mayor’s trap' }).run('pause');
  game.run('resumeEncounter', { id: Object.keys(game.state.world.paused)[0] }).run('end');
  expect(game.entries.filter(({ text }) => text.includes('mayor')).map((entry) => entry.public.text)).toEqual([
    'A fight begins',
    'The fight is paused in round 1',
    'The fight resumes',
    'The fight ends after 1 round',
  ]);
});

test('one revealed on its first turn is hidden again by undo', () => {
  const game = threeInAFight().run('add', { name: 'Lurker', initiative: '18', revealsOnTurn: true });
  expect(marker(game.next())).toBe('Lurker');
  expect(labels(game.undo())).toEqual(['A', 'B', 'C']);
  expect(game.campaign.screenMode.frozen).toBeNull();
});

test('one revealed during its own turn takes the marker', () => {
  const game = withLurker().next();
  expect(marker(game.run('reveal', { ids: game.ids('Lurker') }))).toBe('Lurker');
});

test('an alias stands in for the name', () => {
  const game = threeInAFight();
  game.run('setAlias', { id: game.id('B'), alias: 'Stranger' }).damage('B', 3);
  expect([labels(game)[1], game.publicLog.at(-1)]).toEqual(['Stranger', 'Stranger takes 3 damage from A']);
});

test.each(['word', 'bar', 'nothing'])('a foe’s health as “%s” does not carry the number', (foeHealth) => {
  const [one, other] = [97, 98].map((health) => {
    const game = threeInAFight()
      .run('changeSettings', { changes: { foeHealth } })
      .add('Ogre', { health, initiative: 1 });
    return [view(game.damage('Ogre', 5)), game.entries.map((entry) => entry.public)];
  });
  expect(one).toEqual(other);
});

test('Back makes nothing more public', () => {
  const game = threeInAFight().afflict('A', 'Doom').next();
  const { id } = game.effect('Doom');
  game
    .run('hide', { ids: game.ids('C') })
    .run('editEffect', { id, secret: true })
    .run('endEffect', { id })
    .run('back');
  expect([game.effects('A'), labels(game), view(game).order[0].members[0].effects]).toEqual([['Doom'], ['A', 'B'], []]);
});

describe('an undo that would show more freezes the screen first', () => {
  test.each([
    ['hiding', (game) => game.run('hide', { ids: game.ids('B') })],
    ['an alias', (game) => game.run('setAlias', { id: game.id('B'), alias: 'Stranger' })],
    [
      'a secret effect',
      (game) => game.afflict('A', 'Doom').run('editEffect', { id: game.effect('Doom').id, secret: true }),
    ],
    ['a vaguer health display', (game) => game.run('changeSettings', { changes: { partyHealth: 'bar' } })],
  ])('after %s', (_, conceal) => {
    const game = conceal(threeInAFight());
    const shown = view(game);
    expect(game.undo().campaign.projection()).toEqual(shown);
    expect(view(game)).not.toEqual(shown);
  });
});
