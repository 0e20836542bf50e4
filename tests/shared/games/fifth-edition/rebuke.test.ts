// Hellish Rebuke, offered to whoever has it as a foe hurts them.
import { expect, test } from 'vitest';
import { TestTable } from '../../../main/seats/table';
import { Fifth } from './table';

const club = { name: 'Club', toHit: 'd20', damage: '4', tags: ['melee'] };
const OFFER = 'Ana: Hellish Rebuke?';

/** On the turn of Thug, who has no bonus to anything. Ana's DC is 13, and her two slots are of level 2. */
function facing(more = {}) {
  const game = new Fifth();
  game.add('Thug', { health: 50, defence: 10, initiative: 20, attacks: [club], sheet: { attackcount: 3 } });
  const [sheet, spells] = [{ class: 'Warlock', level: 3 }, [game.spell('Hellish Rebuke')]];
  game.add('Ana', { side: 'party', health: 30, defence: 10, initiative: 10, sheet, spells, ...more });
  return game.run('start');
}

const titles = ({ prompts }) => prompts.map(({ title }) => title);
const hit = (game) => game.type('attack Ana by Thug = 15');

test.each([
  [12, 15],
  [13, 7],
])('from a level 2 slot it is 3d10, halved by a save: a %i takes %i', (face, taken) => {
  const game = hit(facing());
  expect([titles(game), game.pool('Ana')]).toEqual([[OFFER], 26]);
  game.load(face, 4, 5, 6).answer().answer();
  expect(game.prompts).toEqual([]);
  expect([game.pool('Thug'), game.pool('Ana', 'pactslots'), game.effects('Ana')]).toEqual([50 - taken, 1, ['Reacted']]);
  expect(titles(hit(game))).toEqual([]);
});

test('a critical hit does not make the answer critical', () => {
  const game = facing().type('attack Ana by Thug = 20').load(1, 1, 1, 1).finish();
  expect(game.pool('Thug')).toBe(50 - 3);
});

test.each([
  ['unticked', (game) => game.answer({ reacts: false })],
  ['cancelled', (game) => game.run('cancel', { prompt: game.prompts[0].id })],
])('it costs nothing if it is %s', (_, decline) => {
  const game = decline(hit(facing()));
  expect([titles(game), game.pool('Thug'), game.pool('Ana', 'pactslots'), game.effects('Ana')]).toEqual([
    [],
    50,
    2,
    [],
  ]);
});

test('a gift of it has its own level and DC, and takes no slot', () => {
  const innate = { 'Hellish Rebuke': { uses: 1, level: 2, stats: { spelldc: 18 } } };
  const game = hit(facing({ sheet: {}, innate }))
    .load(17, 1, 1, 1)
    .finish();
  expect(game.pool('Thug')).toBe(50 - 3);
  expect(titles(hit(game.next(2)))).toEqual([]);
});

test('three hits bring one offer, which does not hold up the next turn', () => {
  const game = facing().load(15, 15, 15).type('use Extra Attack at Ana by Thug').answer();
  expect([game.pool('Ana'), titles(game)]).toEqual([30 - 12, [OFFER]]);
  expect(game.next().active).toBe('Ana');
});

test('it goes with a blow that is cancelled, and stays one with a blow that is corrected', () => {
  const game = hit(facing());
  const { id: entry } = game.entry('Ana takes');
  expect(titles(game.run('correct', { entry, amount: 2 }))).toEqual([OFFER]);
  expect(titles(game.run('correct', { entry, cancel: true }))).toEqual([]);
});

test.each([
  ['does not know it', () => hit(facing({ spells: [] }))],
  ['has no slot', () => hit(facing({ sheet: {} }))],
  ['is felled', () => hit(facing({ health: 4 }))],
  ['cannot see', () => facing().play('effect Blinded on Ana').type('attack Ana by Thug = 15 15')],
  ['is hit by someone unseen', () => facing().play('effect Invisible on Thug').type('attack Ana by Thug = 15 15')],
  ['is Incapacitated', () => hit(facing().play('effect Incapacitated on Ana'))],
  ['hurts herself', () => facing().next().type('damage 3 Ana')],
  [
    'burns as her turn starts',
    () =>
      facing()
        .afflict('Ana', 'Burning', '', { tick: { amount: '1' } })
        .next(3),
  ],
])('it is not offered to one who %s', (_, table) => {
  const game = table();
  expect([game.log.some((line) => line.startsWith('Ana takes')), titles(game)]).toEqual([true, []]);
});

test('her seat is asked', () => {
  const game = facing();
  const table = new TestTable(game);
  const phone = table.seat('Ana');
  table.after(hit);
  expect(phone.prompt.choices.map(({ label }) => label)).toContain('Hellish Rebuke');
  phone.must(phone.answering());
  expect(game.log).toContainEqual(expect.stringContaining('Ana casts Hellish Rebuke'));
});
