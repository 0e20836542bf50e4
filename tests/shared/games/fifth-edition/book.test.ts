import { expect, test } from 'vitest';
import book from '@shared/games/fifth-edition/book.at-build';
import { commandFor } from '@shared/table/effects';
import { Fifth, fight } from './table';

const { bestiary, spellbook } = book();

const facing = (foe, options?) =>
  new Fifth(options).play('add Bran pc hp 100 ac 10 init 5', `add ${foe} init 20`, 'start');

test('the SRD is in the library, without what is not SRD', () => {
  const { library } = new Fifth().campaign;
  expect([bestiary.length, spellbook.length, library.size()]).toEqual([322, 319, 0]);
  expect(['Goblin', 'Carrion Crawler'].map((name) => library.named('creature', name)?.source)).toEqual([
    'SRD 5.1',
    undefined,
  ]);
  expect(JSON.stringify(bestiary)).not.toMatch(/Variant:|Melf/);
});

test('every spell that a creature has is in the library', () => {
  const { library } = new Fifth().campaign;
  const missing = bestiary.flatMap(({ data }) => data.spells.filter((name) => !library.named('spell', name)));
  expect(missing).toEqual([]);
});

test.each(['Ghoul', 'Skeleton', 'Wight', 'Zombie'])('a %s takes no poison damage', (name) => {
  const game = facing(name);
  const before = game.pool(name);
  expect(game.damage(name, 5, { damageType: 'poison' }).finish().pool(name)).toBe(before);
});

test('a wraith’s touch lowers the maximum by what it dealt', () => {
  const game = facing('Wraith').load(15, 2, 2, 2, 2, 1).play('attack Bran', 'heal 50 Bran');
  expect(game.pool('Bran')).toBe(100 - 11);
});

test('a giant spider’s venom leaves whoever it fells stable and paralysed', () => {
  const game = facing('Giant Spider').damage('Bran', 90).load(15, 1, 1, 8, 8).play('attack Bran');
  expect(game.effects('Bran')).toEqual(['Stable', 'Poisoned', 'Paralyzed']);
});

test('a troll regenerates, except after fire', () => {
  const game = facing('Troll').damage('Troll', 30).next().finish().next().finish();
  expect(game.pool('Troll')).toBe(84 - 30 + 10);
  game.next().finish().damage('Troll', 1, { damageType: 'fire' }).next().finish();
  expect(game.pool('Troll')).toBe(63);
});

test.each([
  ['slashing', 10, false],
  ['fire', 0, true],
])('a troll that is felled by %s damage has %i hit points once its turn has come', (damageType, health, isDead) => {
  const game = facing('Troll').damage('Troll', 90, { damageType }).next().finish().next().finish();
  expect([game.pool('Troll'), game.state.world.bodies[game.id('Troll')].defeated]).toEqual([health, isDead]);
  expect(game.active).toBe(isDead ? 'Bran' : 'Troll');
});

/** Plays a command with each prompt's defaults and a round after it, takes that back, and gives any refusal. */
function faultIn(game, line, isBetweenTurns = false) {
  const { step } = game.campaign;
  let fault = [];
  try {
    if (isBetweenTurns) game.next().finish();
    game.play(line).next().finish().next().finish();
  } catch (error) {
    fault = [`${line}: ${error.message}`];
  }
  while (game.campaign.step > step && game.campaign.undoable.undo) game.undo();
  return fault;
}

/** `npm run fuzz` plays them all. */
const sampled = (all) => all.filter((_, at) => process.env.FUZZ_RUNS || at % 10 === 0);

test('the creatures’ attacks and actions can be played', () => {
  const faults = sampled(bestiary).flatMap(({ name, data }, seed) => {
    // A sea hag's glare is only for the frightened.
    const game = new Fifth({ seed }).play('add Bran pc hp 9000 ac 2 init 5', 'effect Frightened on Bran');
    game.run('add', { name, initiative: '20' }).run('start');
    return [
      ...data.attacks.flatMap((attack) => faultIn(game, `attack Bran with "${attack.name}"`)),
      ...Object.entries(data.actions).flatMap(([action, { targets, between }]) =>
        faultIn(game, `use "${action}"${targets ? ' at Bran' : ''} by "${name}"`, between !== undefined),
      ),
    ].map((fault) => `${name}: ${fault}`);
  });
  expect(faults).toEqual([]);
});

test('the spells can be cast, each way, and their buttons pressed', () => {
  const game = new Fifth({ seed: 3 }).play('add Bran hp 9000 ac 2 init 5');
  const spells = spellbook.map(({ name }) => game.spell(name));
  game
    .add('Mira', { side: 'party', initiative: 20, spells, sheet: { class: 'Wizard', level: 20, spelldc: 30 } })
    .run('start');
  const finish = () => {
    while (game.prompts.length > 0) game.answer({}, {}, true);
  };
  const effects = () => Object.values(game.state.world.effects);
  const press = (isIt) => {
    for (const { id, buttons } of effects())
      for (const { command } of buttons.filter(isIt)) {
        const effect = game.state.world.effects[id];
        if (effect) game.campaign.run({ ...commandFor(effect, command), anyway: true });
        finish();
      }
  };
  const { step } = game.campaign;
  const faults = sampled(spellbook).flatMap(({ name, data }) =>
    (data.do?.find(({ choose }) => choose === 'way')?.options ?? ['']).flatMap((way) => {
      const targets = { self: ['Mira'], nobody: [] }[data.aim] ?? ['Bran'];
      let fault;
      try {
        game.run('cast', { caster: game.id('Mira'), spell: game.spell(name), targets: game.ids(...targets) });
        game.answer(way ? { way } : {}, {}, true);
        finish();
        press(({ command }) => command.type === 'hurry');
        const hasRules = effects().some(({ actions, triggers }) => actions ?? triggers);
        // Those of a spell on a place start effects that have their own.
        for (let round = 0; round < (hasRules ? 2 : 1); round++) {
          press(({ command }) => command.type === 'use');
          game.next().finish().next().finish();
        }
        fault = game.log.find((line) => /has no value|was cancelled|names nobody/.test(line));
      } catch (error) {
        fault = error.message;
      }
      while (game.campaign.step > step && game.campaign.undoable.undo) game.undo();
      return fault ? `${name} ${way}: ${fault}` : [];
    }),
  );
  expect(faults).toEqual([]);
});

test('the book writes only keys that the rules read, so that a creature’s own save counts', () => {
  const { system, library } = fight().campaign;
  const strays = (keys, { shape }) => [...new Set(keys)].filter((key) => !(key in shape));
  expect(
    strays(
      library.all('creature').flatMap(({ data }) => Object.keys(data.sheet)),
      system.sheet,
    ),
  ).toEqual([]);
  expect(
    strays(
      library.all('spell').flatMap(({ data }) => Object.keys(data)),
      system.spell,
    ),
  ).toEqual([]);
  // An aboleth has a Constitution of 15, and saves at +6.
  expect(fight().play('add Aboleth init 1').type('test con save Aboleth dc 15').dice()).toEqual(['d20+6']);
});
