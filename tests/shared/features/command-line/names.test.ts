import { expect, test } from 'vitest';
import { skirmish, Typist } from './typist';

test.each([
  ['add Hidden One', 'Hidden One'],
  ['add Ally', 'Ally'],
  ['add hp hp 3', 'hp'],
  ['add Goblin King x2 hp 7', 'Goblin King 2'],
  ['add "The Hidden x2" pc', 'The Hidden x2'],
  ['add “Old Ally” hp 3', 'Old Ally'],
  ['add Bo "the Blade" pc', 'Bo "the Blade"'],
  ['add Tom, Son of Tim, hp 4', 'Tom, Son of Tim'],
  ['add Åsa 火 pc', 'Åsa 火'],
])('“%s” adds %s, in sight', (line, name) => {
  expect(new Typist().type(line).character(name).shownAs).not.toBeNull();
});

test.each([
  'Knight on Horse',
  'One for All',
  'Death by Fire',
  'Man at Arms',
  'Girl with Sword',
  'Wait until Dark',
  'Orc, the Elder',
  'Orc and Wolf',
  'Half',
  'By',
  'Party',
  'Bo "the Blade"',
  '3 Eyes',
  'R2D2',
])('%s can be hurt, credited, attacked and timed without quotes', (name) => {
  const game = skirmish().add(name, { health: 20, initiative: 1 }).type('start');
  game.type(`damage 2 ${name}, Orc by ${name}`, `damage 4 Bo, ${name} half ${name}`, `spend 1 health ${name}`);
  expect([game.pool(name), game.pool('Orc'), game.pool('Bo')]).toEqual([15, 28, 16]);
  expect(game.command(`attack ${name} by Bo`).target).toBe(game.id(name));
  game.type(`effect Marked on ${name} until end of ${name}’s turn`);
  expect(game.effect('Marked')).toMatchObject({ bearer: game.id(name), ends: { anchor: { of: game.id(name) } } });
});

test.each([
  ['effect On fire on Orc for 2 rounds', 'On fire'],
  ['effect On fire for 2 rounds', 'On fire'],
  ['effect Ready for war on Orc for 2 rounds', 'Ready for war'],
  ['effect Ready for war on Orc', 'Ready for war'],
  ['effect "Hold on" on Orc', 'Hold on'],
  ['effect Slow for 2 rounds on Orc', 'Slow'],
])('“%s” names the effect %s', (line, name) => {
  expect(skirmish().select('Orc').type(line).effects('Orc')).toEqual([name]);
});

test('a whole name beats a longer one that begins with it', () => {
  const game = skirmish().type(
    'add Orc chief hp 9',
    'add Anabel pc hp 9',
    'damage 1 orc',
    'damage 2 orc c',
    'damage 3 ANA',
  );
  expect(['Orc', 'Orc chief', 'Ana', 'Anabel'].map((name) => game.pool(name))).toEqual([29, 7, 17, 9]);
});

test('g1 is Goblin 1 and never Goblin 12', () => {
  const game = skirmish().type('add Goblin x10');
  expect(game.preview('hide g1, gob 2, goblin12')).toBe('Hide Goblin 1, Goblin 2 and Goblin 12 from the players');
  expect(game.type('remove g1').mistake('hide Goblin 1')).toBe('There is no character called “Goblin 1”.');
});

test('a part of a name means someone who is present', () => {
  const game = skirmish().type('add Boar', 'away Bo');
  expect(game.preview('hide b')).toContain('Boar');
  expect(game.preview('hide bo')).toBe('Hide Bo from the players');
});

test.each(
  [
    ['', 'Type a command'],
    ['dammage 3 Orc', 'There is no command called “dammage”. Did you mean “damage”?'],
    ['damage 3 gob', 'Which “gob”: Goblin 1 or Goblin 2?'],
    ['damage 3 "Or"', 'There is no character called “Or”.'],
    ['damage 3 Ana, Zed', 'There is no character called “Zed”.'],
    ['damage Orc', 'A number or dice must come next, not “Orc”'],
    ['damage -3 Orc', 'at least 0'],
    ['damage 1d0 Orc', 'no d0'],
    ['damage 3', 'Name someone'],
    ['damage 3 Orc by', 'Something must follow “by”.'],
    ['temp d6 Ana', 'plain number'],
    ['add', 'Name who comes'],
    ['add Ana', 'Ana is already here.'],
    ['add Rat hp', 'A number or dice must come next'],
    ['add Rat hp 3 inti 4', '“inti” is not one of'],
    ['add Rat pc ally', '“ally” clashes'],
    ['add Rat x0', 'at least one'],
    ['add Rat x999', '1,000 combatants'],
    ['add Rat x99999999999999999999', '1,000 combatants'],
    [`add ${'a'.repeat(201)}`, '200 characters'],
    [`add ${'a'.repeat(300)} hp 3`, '200 characters'],
    [`note ${'a'.repeat(100_001)}`, '100,000 characters'],
    [`hide ${'a, '.repeat(2000)}`, '4,000 characters'],
    ['effect on Ana', 'Name the effect'],
    ['effect Slow on Anna', 'There is no character called “Anna”.'],
    ['effect Slow on Ana for 3 bananas', 'not a length of time'],
    ['effect Slow on Ana for 0 rounds', 'more than nothing'],
    ['effect Slow on Ana for 101 years', '100 years'],
    ["effect Slow on Ana until end of Zed's turn", 'There is no character called'],
    ['wait 101 years', '100 years'],
    ['wait', 'fixed length of time'],
    ['roll 2d6+', 'Expected a number or a die'],
    ['roll 999999d6', '1,000 dice'],
    ['roll d6 = 7', 'cannot show 7'],
    ['roll 2d6 =', 'Type the faces'],
    ['roll 1/0', 'zero'],
    ['spend 1 Luck', 'There is no pool called “Luck”.'],
    ['spend 1 Luck Ana', 'There is no pool of Ana’s called “Luck”.'],
    ['attack Orc with Axe by Ana', 'There is no saved attack of Ana’s called “Axe”.'],
    ['cast Wink', 'Select who casts'],
    ['next please', '“next” stands alone'],
    ['next', 'fight'],
    ['resume', 'Nobody is holding'],
    ['export', 'Name a format'],
    ['export pdf playres', '“playres”'],
  ].map(([line, cause]) => ({ shown: line.slice(0, 45), line, cause })),
)('$shown shows its mistake before Enter', ({ line, cause }) => {
  expect(skirmish().mistake(line)).toContain(cause);
});

test('start finds a prepared encounter by its name, unless quotes make it another', () => {
  const game = skirmish().run('saveEntry', {
    kind: 'encounter',
    name: 'Bridge',
    data: { troops: [{ creature: 'Troll' }] },
  });
  expect(game.offers('start br').map(({ text }) => text)).toEqual(['start Bridge']);
  expect(game.preview('start "Br"')).toBe('Start “Br”');
  expect(game.type('start bridge').order).toContain('Troll');
  expect([game.entry('Bridge').text, game.publicLog.join().includes('Bridge')]).toEqual(['Bridge begins', false]);
});
