import fc from 'fast-check';
import { expect, test } from 'vitest';
import { latestSession } from '@main/chronicle/sessions';
import { Showing } from '@main/screen/showing';
import { systemOf, SYSTEMS } from '@shared/games/registry';
import { exportsOf, longEvening } from '../../../support/evening';
import { TestGame } from '../../../support/game';

const hurt = (game, name, amount, by) =>
  game.run('damage', { targets: game.ids(name), amount: `${amount}`, by: game.id(by) });

function hideAtOnce(game, name, count) {
  const before = new Set(Object.keys(game.state.characters));
  game.add(name, { count, initiative: 'd4+10' });
  game.run('hide', { ids: Object.keys(game.state.characters).filter((id) => !before.has(id)) });
}

/** Things that the players must not learn of, each of which uses up ids, steps or log rows. */
const SECRETS = [
  (game) => game.run('note', { text: 'The mayor did it' }),
  (game) => game.run('roll', { dice: 'd20', faces: '17', secret: true }),
  (game) => game.run('roll', { dice: 'd6', faces: '2', by: game.id('Lurker') }),
  (game) => hurt(game, 'Lurker', 1, 'Ana'),
  (game) =>
    game.run('effect', { targets: game.ids('Ana'), design: { name: 'Curse', duration: '1 day' }, secret: true }),
  (game) => game.run('effect', { targets: game.ids('Lurker'), design: { name: 'Haste', duration: '1 round' } }),
  (game) => game.add('Goblin', { hidden: true, health: 5, initiative: 11 }),
  (game) => hideAtOnce(game, 'Spy', 1),
  (game) => hideAtOnce(game, 'Rat', 3),
  (game) => game.run('note', { text: 'Never mind', isPublic: true }).campaign.undo(),
];

/** The same public evening, with whatever `between` does after each of its steps. */
function evening({ lurksAt, orcHealth, between }) {
  const game = new TestGame().add('Ana', { side: 'party', health: 20, initiative: 15 });
  if (lurksAt) game.add('Lurker', { hidden: true, health: 99, initiative: lurksAt });
  game.add('Orc', { health: orcHealth, initiative: 10 });
  const toTurnOf = (name) => {
    while (game.active !== name) game.next();
  };
  const steps = [
    () => game.run('scene', { name: 'The ford' }),
    () => game.run('start') && toTurnOf('Ana'),
    () => hurt(game, 'Orc', 6, 'Ana').run('roll', { dice: '2d6', faces: '3 4', by: game.id('Ana') }),
    () => toTurnOf('Orc'),
    () => hurt(game, 'Ana', 5, 'Orc'),
    () => toTurnOf('Ana'),
    () => game.run('effect', { design: { name: 'Torch', duration: '1 hour' } }),
    () => game.run('startSession').run('note', { text: 'The river rises', isPublic: true }),
    () => toTurnOf('Orc'),
  ];
  steps.forEach((step, at) => {
    step();
    between(game, at);
  });
  return game;
}

test('the players’ copy is the same in every format, whatever the secrets', async () => {
  const plain = await exportsOf(evening({ orcHealth: 15, between: () => {} }), 'players');
  expect(plain.md).toContain('Ana takes 5 damage from Orc → 15/20');

  const secrets = fc.array(fc.array(fc.constantFrom(...SECRETS), { maxLength: 3 }), { minLength: 9, maxLength: 9 });
  const property = fc.asyncProperty(
    secrets,
    fc.constantFrom(1, 12, 30),
    fc.integer({ min: 7, max: 90 }),
    async (chosen, lurksAt, orcHealth) => {
      const between = (game, at) => chosen[at].forEach((secret) => secret(game));
      expect(await exportsOf(evening({ lurksAt, orcHealth, between }), 'players')).toEqual(plain);
    },
  );
  await fc.assert(property, { seed: 5, numRuns: 20 });
});

test('a round in which only the hidden have acted is not there yet', async () => {
  const game = evening({ lurksAt: 30, orcHealth: 15, between: () => {} });
  const before = await exportsOf(game, 'players');
  expect(game.next().active).toBe('Lurker');
  expect(await exportsOf(game, 'players')).toEqual(before);
});

test('a session of nothing but secrets leaves no heading, and is not the players’ latest', async () => {
  const game = evening({ orcHealth: 15, between: () => {} }).run('endSession');
  const before = await exportsOf(game, 'players');
  game.run('note', { text: 'Next week, the mayor' });
  expect(await exportsOf(game, 'players')).toEqual(before);
  expect([latestSession(game.campaign, 'gm'), latestSession(game.campaign, 'players')]).toEqual([3, 2]);
});

test('a result that is held back from the screen is not in the players’ copy, nor is the round that it unmade', async () => {
  const game = new TestGame(systemOf('spell-dice'), { sample: true }).damage('Ogre warden', 5);
  const showing = new Showing(game.campaign);
  showing.change({ holdsResults: true });
  const before = await exportsOf(game, 'players');
  game.run('cast', { caster: game.id('Mira'), spell: game.spell('Avarice') });
  game.answer({ extraPower: 1 }, { roll: '1 1 1' }).finish();
  expect(await exportsOf(game, 'players')).toEqual(before);
  expect((await exportsOf(game, 'gm')).md).toContain('Mira casts Avarice');
  showing.showResult();
  expect((await exportsOf(game, 'players')).md).toMatch(/unmade by a mishap[^]*Mira casts Avarice/);
});

test('someone under an alias goes by it in the story and the charts', async () => {
  const game = evening({ orcHealth: 15, between: () => {} }).add('Mayor Holt', { hidden: true, initiative: 2 });
  game.run('setAlias', { id: game.id('Mayor Holt'), alias: 'Masked rider' });
  hurt(game.run('reveal', { ids: game.ids('Mayor Holt') }), 'Ana', 9, 'Mayor Holt');
  for (const text of Object.values(await exportsOf(game, 'players'))) {
    expect(text).toContain('Masked rider');
    expect(text).not.toContain('Holt');
  }
});

test.each(SYSTEMS.filter(({ sample }) => sample))('a long evening of $name keeps its secrets', async (system) => {
  const game = longEvening(system);
  const [gm, players] = [await exportsOf(game, 'gm'), await exportsOf(game, 'players')];
  for (const secret of ['Eel in the dark', 'took the key', 'slip away']) {
    for (const format of ['md', 'html', 'csv', 'json']) expect(gm[format]).toContain(secret);
    for (const text of Object.values(players)) expect(text).not.toContain(secret);
  }
  const ofMagic = system.spellbook.length > 0 ? ['Who cast what', 'Damage dealt and taken', 'Still running'] : [];
  for (const heading of [...ofMagic, 'Pools over time', 'Dice luck'])
    expect(players.html).toContain(`<h2>${heading}</h2>`);
  expect(gm.html).not.toMatch(/NaN|undefined|\[object/);
});
