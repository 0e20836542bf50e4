// What a request and a prompt say, and when a request is over.
import { describe, expect, test } from 'vitest';
import { holdResults, showNextResult } from '@main/screen/held-results';
import { fight } from '../../shared/games/fifth-edition/table';
import { playing } from '../../support/game-files';
import { anaAndBo, sampleTable, TestTable } from './table';

describe('a request for an action', () => {
  test.each([
    ['Your character is away', (game) => game.run('remove', { ids: game.ids('Ana') })],
    ['The fight has stopped', (game) => game.run('end')],
    ['The target is no longer there', (game) => game.run('remove', { ids: game.ids('Orc') })],
    ['The target is no longer there', (game) => game.run('hide', { ids: game.ids('Orc') })],
  ])('is dropped: %s', (why, step) => {
    const { table, ana } = anaAndBo();
    ana.must(ana.acting('Sword'));
    table.after(step);
    expect([table.requests, ana.view.requests, ana.view.news.text]).toEqual([[], [], `${why}: Ana: Sword`]);
  });

  test('cannot be made for someone who is away', () => {
    const { game, table, ana } = anaAndBo();
    table.after(() => game.run('remove', { ids: game.ids('Ana') }));
    expect([ana.view.away, ana.send(ana.acting('Wits')).reason]).toEqual([['Ana'], 'Ana is away.']);
  });

  test('stays while the screen is frozen, so that it tells nothing early', () => {
    const { game, table, ana } = anaAndBo();
    ana.must(ana.acting('Sword'));
    table.after(() => (game.campaign.setScreenMode({ isFrozen: true }), game.run('end')));
    expect([ana.view.requests.length, ana.view.news]).toEqual([1, null]);
    table.after(() => game.campaign.setScreenMode({ isFrozen: false }));
    expect(table.requests).toEqual([]);
  });

  test('that Accept cannot play is dropped, and only the GM hears why', () => {
    const { game, table, ana } = anaAndBo();
    ana.must(ana.acting('Sword'));
    const attacks = [{ name: 'Club', toHit: 'd20', damage: '1' }];
    table.after(() => game.run('editCharacter', { id: game.id('Ana'), changes: { attacks } }));
    expect(() => table.settle()).toThrow('Sword');
    expect([table.requests, ana.view.news.text]).toEqual([[], 'It can no longer be done: Ana: Sword']);
  });

  test('lists what its defaults will spend', () => {
    const table = sampleTable('Mistrunner');
    const ysolde = table.seat('Ysolde');
    ysolde.must(ysolde.acting('Cinder Lash', { Target: ['Drowned 1'] }));
    expect(table.requests[0].detail).toMatch(/^Target: Drowned 1 · Raw magic: 2/);
    expect(ysolde.view.requests[0].detail).toBe(table.requests[0].detail);
  });

  test('gives a cost after its pool’s name, so that one of a plural reads well', () => {
    const actions = 'actions: { Light: { do: [{ spend: 1, pool: torches }, { gain: 2, pool: burns }] } }';
    const game = playing(`game: Delve\npools: { torches: { max: 3 }, burns: { max: 6, harm: true } }\n${actions}`);
    const ana = new TestTable(game.add('Ana', { side: 'party' })).seat('Ana');
    ana.must(ana.acting('Light'));
    expect(ana.view.requests[0].detail).toBe('Torches −1 · Burns gained +2');
  });

  test('can aim a spell at an object, and lists its cost', () => {
    const table = sampleTable('Spell Dice');
    const pell = table.seat('Pell');
    expect(pell.page('Avarice').choices[0].none).toBe('An object, or nobody');
    pell.must(pell.acting('Avarice', { Target: [], 'Or an object': 'The crown' }));
    expect(table.requests[0].detail).toMatch(/^Target: none · Or an object: The crown · Power −2/);
    table.game.load(2, 5);
    table.settle();
    table.game.finish();
    expect(table.game.effect('Coveted').place).toBe('The crown');
  });
});

test.each([
  ['usual', 0],
  ['asks', 1],
])('a plain miss asks nothing of a seat that is %s, and leaves the GM %i prompts', (trust, left) => {
  const { game, table, ana } = anaAndBo();
  table.gm.changeSeat({ seat: ana.key, trust });
  ana.must(ana.acting('Sword'));
  game.load(2);
  table.settle();
  expect([ana.view.prompts, game.prompts.length, table.seats.status.prompts]).toEqual([[], left, {}]);
  game.finish();
  table.after(() => {});
  expect(ana.view.roll.lines).toEqual([expect.stringContaining('Ana misses Orc')]);
});

describe('a prompt says what it is for', () => {
  test('by the public line of another’s deed', () => {
    const table = sampleTable('Fifth Edition');
    const { game } = table;
    const wren = table.seat('Wren');
    const spell = game.spell('Fireball');
    game.add('Hag', { sheet: { class: 'Wizard', level: 5 }, spells: [spell] });
    game.run('setAlias', { id: game.id('Hag'), alias: 'Baker' });
    table.after(() => game.run('cast', { caster: game.id('Hag'), spell, targets: game.ids('Wren') })).answer();
    expect(wren.prompt.context).toMatch(/^Baker casts Fireball/);
    expect(wren.bytes).not.toContain('Hag');
  });

  test('by another’s roll, with its total', () => {
    const game = fight().play('add Goblin init 1').load(12);
    const table = new TestTable(game);
    const mira = table.seat('Mira');
    table.after(() => game.run('attack', { attacker: game.id('Goblin'), target: game.id('Mira') })).answer();
    table.answer();
    expect(mira.prompt).toMatchObject({ title: 'Mira: Shield', context: 'Goblin rolls to hit Mira: 16' });
  });

  test('by the name of the seat’s own action', () => {
    const { game, table, ana } = anaAndBo();
    const triggers = [{ on: 'turn end', name: 'Upkeep', do: [{ choose: 'keep', by: 'actor' }] }];
    table.after(() => game.afflict('Ana', 'Ward', '', { triggers }));
    ana.must(ana.endingTurn);
    expect(ana.prompt).toMatchObject({ title: 'Ana: Upkeep', context: null });
  });
});

describe('who is waited for', () => {
  const calledOn = (seated) => {
    const [character, ...others] = seated.game.ids('Ana', 'Bo');
    seated.table.after((game) => game.run('test', { character, others, trait: 'wits', difficulty: 10 }));
    return seated;
  };

  test('is the other player, until their answer is with the GM', () => {
    const { table, ana, bo } = calledOn(anaAndBo());
    table.gm.changeSeat({ seat: bo.key, trust: 'asks' });
    ana.must(ana.answering());
    expect(ana.view.awaited).toEqual(['Bo']);
    bo.must(bo.answering());
    expect(ana.view).toMatchObject({ isAhead: true, awaited: [] });
    expect(Object.values(table.seats.status.prompts)).toMatchObject([{ awaited: [] }]);
  });

  test('is the GM while a held result keeps the phones still', () => {
    const seated = anaAndBo();
    const { game, table } = seated;
    table.after(() => (holdResults(game.campaign, true), game.damage('Ana', 1)));
    calledOn(seated);
    expect(table.seats.status.standstill).toBe('held');
    table.after(() => showNextResult(game.campaign));
    expect(table.seats.status.standstill).toBeNull();
  });
});

test.each([
  ['Mistrunner', 'Kestrel', 'Boathook'],
  ['Spell Dice', 'Pell', 'Shortbow'],
])('in %s a miss ends with its roll', (name, who, weapon) => {
  const table = sampleTable(name);
  const phone = table.seat(who);
  phone.must(phone.acting(weapon));
  table.game.load(...phone.page(weapon).rolls[0].dice.map(() => 2));
  table.settle();
  expect([table.game.prompts, phone.view.prompts]).toEqual([[], []]);
  expect(phone.view.roll.lines.join()).toContain(`${who} misses`);
});

test('a caster is told that the spell waits for others', () => {
  const table = sampleTable('Fifth Edition');
  const { game } = table;
  game.add('Zia', { side: 'party', sheet: { class: 'Wizard', level: 5 }, spells: [game.spell('Fireball')] });
  const [zia] = [table.seat('Zia'), table.seat('Wren')];
  const cast = { caster: game.id('Zia'), spell: game.spell('Fireball'), targets: game.ids('Wren'), anyway: true };
  table.after(() => game.run('cast', cast)).answer();
  expect(zia.view).toMatchObject({ prompts: [], isAhead: true, awaited: ['Wren'] });
});

test('a seat is told when the GM cancels the action that was opened for editing', () => {
  const { game, table, ana } = anaAndBo();
  ana.must(ana.acting('Sword'));
  table.seats.runAsGm({ type: 'cancel', prompt: table.settle('edit') });
  expect([game.prompts, ana.view.news.text]).toEqual([[], 'The GM has called that off.']);
});
