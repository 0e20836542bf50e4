// Changing only what a seat may not know leaves its bytes the same.
import { expect, test } from 'vitest';
import { SYSTEMS } from '@shared/games/registry';
import { everyone, hasSecretStatistics, isHazard } from '@shared/model/people';
import { Chance } from '../../support/chance';
import { TestGame } from '../../support/game';
import { movesOf, playRandomly, SECRET, SEEDS } from '../../support/random-play';
import { anaAndBo, GAMES, TestPhone, TestTable } from './table';

const ROUNDS = 3;
const MOVES_A_ROUND = 5;

/** These would end the test's seats, or show what it counts as secret. */
const WITHOUT = ['deleteCharacter', 'remove', 'sendAway', 'hide', 'changeSettings', 'rest', 'wait', 'pause'];

function changeSecrets(game, chance, own) {
  const number = () => chance.between(1, 19);
  const design = () => ({
    name: `${SECRET} curse ${number()}`,
    duration: `${number()} rounds`,
    modifiers: [
      { on: ['check', 'defence'], add: 0 - number() },
      { on: 'check', add: number(), aimed: true },
    ],
  });
  game.add(`${SECRET} lurker`, { hidden: true, health: number(), initiative: number() });
  game.run('saveCounter', {
    owner: chance.pick([null, own]),
    design: { name: `${SECRET} doom ${game.state.nextId}`, start: number(), secret: true },
  });
  game.run('roll', { dice: 'd20', secret: true }).run('note', { text: `${SECRET} plan` });
  game.run('editCharacter', { id: own, changes: { notes: `${SECRET} past ${number()}` } });
  const foes = everyone(game.state).filter((one) => hasSecretStatistics(game.state, one) && !isHazard(one));
  game.run('effect', { targets: [own, chance.pick(foes).id], secret: true, design: design() });
  for (const { id, sheet, maxHealth } of chance.some(foes, 3)) {
    // Not every number will do in every game, and one that is refused changes nothing.
    for (const [key, value] of chance.some(Object.entries(sheet), 2))
      if (typeof value === 'number')
        game.refusal('editCharacter', { id, changes: { sheet: { ...sheet, [key]: value + 2 } } });
    const changes = {
      defence: number(),
      // More would bring the fallen back, for all to see.
      maxHealth: maxHealth && maxHealth + (game.state.world.bodies[id].defeated ? 0 : number()),
      statBlock: `${SECRET} ${number()}`,
    };
    game.run('editCharacter', { id, changes });
  }
}

/** Looks at all that the seat can: its view, its prompts with every option ticked, and some of its actions. */
function probe(phone, seed) {
  const from = (phone.view, phone.bytes.length);
  const { characters, prompts } = phone.connect().view;
  const everything = ({ choices }) =>
    Object.fromEntries(
      choices.flatMap(({ key, kind, options }) => (kind === 'several' ? [[key, options.map((one) => one.key)]] : [])),
    );
  for (const prompt of prompts) phone.send({ type: 'tryAnswer', prompt: prompt.key, values: everything(prompt) });
  const [{ name, actions }] = characters;
  const action = new Chance(seed).pick(actions.slice(0, 6));
  if (action) {
    const { page } = phone.send({ type: 'tryAction', character: name, action: action.key, values: {} });
    if (page) phone.send(phone.acting(action.key, { ...everything(page), Target: `${SECRET} lurker` }));
  }
  return phone.bytes.slice(from);
}

test.each(GAMES.flatMap(([name, start]) => SEEDS.map((run) => [name, run, start])))(
  'in %s (run %i), no secret sends a seat a byte, or changes one that it can ask for',
  (_, run, start) => {
    const game = start(run);
    const table = new TestTable(game);
    const [name] = new TestPhone(table).must({ type: 'look' }).free;
    const phone = table.seat(name, 'trusted');
    const own = game.id(name);

    for (const round of movesOf(run, ROUNDS)) {
      for (const move of movesOf(round, MOVES_A_ROUND))
        table.after(() => playRandomly(game, move, { without: WITHOUT }));
      // Half the time it is in the middle of something of its own.
      const action = round % 2 === 0 && new Chance(round).pick(phone.character.actions.slice(0, 4));
      if (action) phone.send(phone.acting(action.key));
      while (table.requests.length > 0) table.settle('decline');

      const [before, sent] = [probe(phone, round), phone.bytes];
      table.after(() => changeSecrets(game, new Chance(round), own));
      expect((phone.view, phone.bytes.slice(sent.length))).toBe('');
      expect(probe(phone, round)).toBe(before);
    }
    expect(phone.bytes).not.toContain(SECRET);
  },
);

test('a whole turn is the same to the byte, whoever was added unseen and whatever the foe really is', () => {
  const play = (hidden, trueName, defence) => {
    const game = new TestGame().run('changeSettings', { changes: { foeHealth: 'nothing' } });
    const addFoe = () => game.add(trueName, { health: defence * 5, defence, initiative: 5, hidden: true });
    if (hidden > 0) addFoe().add('Lurker', { hidden: true, count: hidden, initiative: 1 });
    game.add('Ana', {
      side: 'party',
      health: 20,
      initiative: 20,
      attacks: [{ name: 'Sword', toHit: 'd20', damage: '1d8' }],
    });
    game.add('Bo', { side: 'party', initiative: 15 }).add('Rat', { initiative: 9 });
    if (hidden === 0) addFoe();
    game.run('setAlias', { id: game.id(trueName), alias: 'Stranger' }).run('reveal', { ids: game.ids(trueName) });
    const table = new TestTable(game.run('start'));
    const ana = table.seat('Ana');
    ana.page('Sword');
    ana.must(ana.acting('Sword', { Target: 'Stranger' }));
    game.load(18, 6);
    table.settle();
    ana.must(ana.answering());
    ana.must(ana.endingTurn);
    return (ana.view, ana.bytes);
  };
  const bytes = play(0, 'Baker', 8);
  expect(bytes).toContain('Stranger takes 6 damage');
  expect(play(3, 'Vampire', 17)).toBe(bytes);
});

test('a seat is not shown its own secret pools, nor its health where the party’s is hidden altogether', () => {
  const game = new TestGame(
    SYSTEMS.find(({ id }) => id === 'thedastria'),
    { sample: true },
  );
  const table = new TestTable(game);
  const ember = table.seat('Ember Quill');
  table.after(() => {
    game.run('editCharacter', { id: game.id('Ember Quill'), changes: { secretPools: ['mana'] } });
    game.run('changeSettings', { changes: { partyHealth: 'nothing' } });
  });
  const before = probe(ember, 1);
  table.after(() =>
    game
      .run('adjustPool', { owner: game.id('Ember Quill'), pool: 'mana', how: 'set', amount: '0' })
      .damage('Ember Quill', 9),
  );
  expect([ember.character.pools, probe(ember, 1)]).toEqual([[], before]);
  expect(ember.page('Flame Blast').obstacle).toBeNull();
});

test.each(['bar', 'word'])('with the party’s health as a %s, a seat has its own exactly, and no other’s', (shown) => {
  const { game, table, ana, bo } = anaAndBo();
  const health = ({ character }) => character.pools.map(({ text }) => text);
  table.after(() => game.run('changeSettings', { changes: { partyHealth: shown } }).damage('Ana', 2));
  expect([health(ana), health(bo)]).toEqual([['18/20'], ['20/20']]);

  const [before, sent] = [probe(bo, 1), bo.bytes];
  ana.must(ana.adjusting(ana.character.pools[0].key, -1));
  expect([game.pool('Ana'), health(ana)]).toEqual([17, ['17/20']]);
  expect((bo.view, bo.bytes.slice(sent.length))).toBe('');
  expect(probe(bo, 1)).toBe(before);
  expect(JSON.stringify(game.campaign.playerView())).not.toContain('17/20');
});
