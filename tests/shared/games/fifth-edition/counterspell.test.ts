// Counterspell, offered to whoever has it as a foe casts.
import { describe, expect, test } from 'vitest';
import { TestTable } from '../../../main/seats/table';
import { Fifth } from './table';

const OFFER = 'Ana: Counterspell?';

/** On Hexer's turn. Ana, a level 7 wizard, has DC 15 and adds 4 to a check. Hexer has no bonus to any save. */
function duel({ ana = {}, hexer = {} } = {}) {
  const game = new Fifth();
  const spells = (...names) => names.map((name) => game.spell(name));
  const own = spells('Magic Missile', 'Fire Bolt', 'Guiding Bolt', 'Bless', 'Hex', 'Cone of Cold');
  game.add('Hexer', { health: 50, defence: 10, initiative: 20, sheet: { casterlevel: 9 }, spells: own, ...hexer });
  const sheet = { class: 'Wizard', level: 7 };
  game.add('Ana', { side: 'party', health: 30, initiative: 10, sheet, spells: spells('Counterspell'), ...ana });
  return game.run('start');
}

const titles = ({ prompts }) => prompts.map(({ title }) => title);
const casting = (game, spell = 'Magic Missile') => game.type(`cast ${spell} at Ana by Hexer`).answer();
const counter = (game, values = {}) => game.answer({ wanted: true, ...values }).finish();
/** Three darts of 1 + 1. */
const DARTS = [1, 1, 1];

describe('by the 2024 rules', () => {
  test('a failed Constitution save loses the spell, and not its slot', () => {
    const game = casting(duel());
    expect(titles(game)).toEqual([OFFER]);
    counter(game.load(14));
    expect([game.pool('Ana'), game.pool('Hexer', 'slots1')]).toEqual([30, 4]);
    expect([game.pool('Ana', 'slots3'), game.effects('Ana')]).toEqual([2, ['Reacted']]);
  });

  test('a save that is made lets it go on, at its own level', () => {
    const game = counter(casting(duel()).load(15, ...DARTS));
    expect([game.pool('Ana'), game.pool('Hexer', 'slots1'), game.pool('Ana', 'slots3')]).toEqual([24, 3, 2]);
  });

  test('a pact slot is kept as well', () => {
    const game = counter(casting(duel({ hexer: { sheet: { pactlevel: 3 } } })).load(1));
    expect([game.pool('Ana'), game.pool('Hexer', 'pactslots')]).toEqual([30, 1]);
  });

  test('the DC is hers, though the other spell is a gift with a DC of its own', () => {
    const innate = { 'Magic Missile': { uses: 1, stats: { spelldc: 5 } } };
    expect(counter(casting(duel({ hexer: { innate } })).load(14)).pool('Ana')).toBe(30);
  });

  test('to begin a spell that needs concentration ends the last, though it is stopped', () => {
    const game = duel().play('cast Bless at Hexer by Hexer');
    expect(counter(casting(game, 'Hex').load(1)).effects('Hexer')).toEqual([]);
  });

  test('cast by hand, it calls for the same save', () => {
    expect(duel().load(14).play('cast Counterspell at Hexer by Ana').log.at(-1)).toBe('Ana stops the spell of Hexer');
  });
});

describe('by the 2014 rules', () => {
  test('a spell no higher than the slot is lost with no roll, and so is its slot', () => {
    const game = counter(casting(duel().by2014()).load(1));
    expect([game.pool('Ana'), game.pool('Hexer', 'slots1'), game.loaded]).toEqual([30, 3, [1]]);
  });

  test.each([
    [11, true],
    [10, false],
  ])('a level 5 spell takes a check against 15: %i + 4', (face, isStopped) => {
    expect(counter(casting(duel().by2014(), 'Cone of Cold').load(face)).pool('Ana') === 30).toBe(isStopped);
  });

  test('a higher slot needs no check', () => {
    const game = counter(casting(duel().by2014(), 'Magic Missile level 4').load(1), { counter_slot: 4 });
    expect([game.pool('Ana'), game.pool('Ana', 'slots4'), game.loaded]).toEqual([30, 0, [1]]);
  });
});

test.each([
  ['left as proposed', (game) => game.finish()],
  ['cancelled', (game) => game.run('cancel', { prompt: game.prompts[0].id }).finish()],
])('the spell goes on if the offer is %s', (_, decline) => {
  const game = decline(casting(duel()).load(...DARTS));
  expect([game.pool('Ana'), game.pool('Ana', 'slots3'), game.effects('Ana')]).toEqual([24, 3, []]);
});

test('real dice that are typed with a cast are all its own', () => {
  const game = duel().type('cast Guiding Bolt at Ana by Hexer = 19, 1 1 1 1');
  expect([game.pool('Ana'), game.prompts]).toEqual([26, []]);
});

test.each([
  ['nobody has it', () => casting(duel({ ana: { spells: [], sheet: {} } }))],
  ['she has no slot of level 3', () => casting(duel({ ana: { sheet: { casterlevel: 4 } } }))],
  ['she has reacted', () => casting(duel().play('effect Reacted on Ana'))],
  ['she is down', () => casting(duel().play('damage 30 Ana'))],
  ['the caster is hidden', () => casting(duel({ hexer: { hidden: true } }))],
  ['the caster is a friend', () => casting(duel({ hexer: { side: 'ally' } }))],
  ['it is a cantrip', () => casting(duel().load(1), 'Fire Bolt').answer()],
])('a cast has no more prompts than its own where %s', (_, table) => {
  expect(titles(table())).toEqual([]);
});

test('a second who has it is asked only if the spell still stands', () => {
  const askedAfter = (face) => {
    const game = duel();
    game.add('Bo', { side: 'party', health: 9, sheet: { casterlevel: 5 }, spells: [game.spell('Counterspell')] });
    game.play('init 1 Bo');
    return titles(casting(game).answer({ wanted: true }).load(face).answer());
  };
  expect([askedAfter(1), askedAfter(20)]).toEqual([[], ['Bo: Counterspell?']]);
});

test('the offer says who casts what at which level, before it is ticked and after', () => {
  const game = casting(duel(), 'Cone of Cold level 5');
  const notes = (values) => game.page(values).fields.flatMap(({ kind, label }) => (kind === 'note' ? label : []));
  const cast = 'Hexer is casting Cone of Cold at level 5.';
  expect(notes({})).toEqual([cast, 'Any odds are those of Cone of Cold, with no Counterspell.']);
  expect(notes({ wanted: true })).toEqual([cast]);
});

test('her seat learns neither a foe’s true name nor the level by the offer', () => {
  const game = duel();
  const table = new TestTable(game.run('setAlias', { id: game.id('Hexer'), alias: 'Stranger' }));
  const phone = table.seat('Ana');
  table.after(() => casting(game, 'Magic Missile level 4'));
  expect(phone.prompt.choices.map(({ label }) => label)).toEqual(['Counterspell']);
  expect(phone.prompt.notes).toEqual([]);
  expect(phone.bytes).not.toMatch(/Hexer|is casting|at level 4/);
});

test('her seat is asked', () => {
  const game = duel();
  const table = new TestTable(game);
  const phone = table.seat('Ana');
  table.after(casting);
  const [{ key, label }] = phone.prompt.choices;
  expect(label).toBe('Counterspell');
  phone.must(phone.answering({ [key]: true }));
  if (table.requests.length > 0) table.settle();
  expect(game.log).toContain('Ana casts Counterspell');
});

test('a seat is told nothing of a foe’s offer, and still makes its own attack roll', () => {
  const game = duel({ hexer: { side: 'party' }, ana: { side: 'foe' } });
  const table = new TestTable(game);
  const phone = table.seat('Hexer');
  phone.must(phone.acting(phone.character.actions.find(({ label }) => label === 'Guiding Bolt').key));
  if (table.requests.length > 0) table.settle();
  expect([titles(game), phone.prompt]).toEqual([[OFFER], undefined]);
  table.answer();
  expect(phone.prompt.rolls.map(({ label }) => label)).toEqual(['Hexer rolls to hit Ana']);
  expect(phone.bytes).not.toContain('Counterspell');
});
