// A condition that depends on who inflicted it is kept once for each of them.
import { describe, expect, test } from 'vitest';
import { commandFor } from '@shared/table/effects';
import { effectsOn } from '@shared/table/modifiers';
import { distinguishingSource } from '@shared/table/namesakes';
import { fight } from './table';

const borne = (game, name) =>
  effectsOn(game.state, game.id(name)).map((one) => `${one.name}: ${game.names([one.source])}`);

describe('two grapplers', () => {
  const snake = (number) => `Giant Constrictor Snake ${number}`;
  const heldBy = (number) => [`Grappled: ${snake(number)}`, `Restrained: ${snake(number)}`];
  const squeeze = (game, number) => game.load(15, 15, 1, 1).play(`attack Bran with Constrict by ${snake(number)}`);
  function held() {
    const game = fight().play('add Giant Constrictor Snake x2 init 1');
    game.load(15, 1, 1).play(`attack Bran with Constrict by ${snake(1)}`);
    return squeeze(game, 2);
  }

  test('each have one hold, however often they hit', () => {
    expect(borne(squeeze(held(), 1), 'Bran')).toEqual([...heldBy(1), ...heldBy(2)]);
  });

  test.each([
    [`damage 200 ${snake(1)}`, 2],
    [`damage 200 ${snake(2)}`, 1],
    [`effect Stunned on ${snake(1)}`, 2],
    [`remove ${snake(2)}`, 1],
  ])('%s ends only that one’s', (line, left) => {
    expect(borne(held().play(line), 'Bran')).toEqual(heldBy(left));
  });

  test('are named beside their holds, for as long as there are two', () => {
    const named = (game) => effectsOn(game.state, game.id('Bran')).map((one) => distinguishingSource(game.state, one));
    const game = held().play('effect Poisoned on Bran');
    expect(named(game)).toEqual([snake(1), snake(1), snake(2), snake(2), undefined]);
    expect(named(game.play(`damage 200 ${snake(1)}`))).toEqual([undefined, undefined, undefined]);
  });

  test('are escaped one at a time', () => {
    const game = held();
    const hold = game.effect('Grappled');
    game.campaign.run(commandFor(hold, hold.buttons[0].command));
    expect(JSON.stringify(game.page())).toContain(`${snake(1)} has this hold.`);
    expect(borne(game.load(20, 20).finish(), 'Bran')).toEqual(heldBy(2));
  });
});

describe('a second charmer', () => {
  const dryads = () => fight().play('add Dryad x2 init 1');
  const charm = (game, by) => game.load(2).play(`use Fey Charm at Bran by ${by}`);
  const spared = (game) =>
    ['Mira', 'Dryad 1', 'Dryad 2', 'Ogre'].filter((name) => {
      game.run('attack', { attacker: game.id('Bran') });
      return game
        .page({ target: game.id(name) })
        .objections.join()
        .includes('because of Charmed');
    });

  test('is spared as the first is', () => {
    expect(spared(charm(charm(dryads(), 'Dryad 1'), 'Dryad 2'))).toEqual(['Dryad 1', 'Dryad 2']);
  });

  test('is not lost in a charm that was typed', () => {
    expect(spared(charm(dryads().play('effect Charmed on Bran'), 'Dryad 2'))).toEqual(['Mira', 'Dryad 2']);
  });
});

test('fear of two is two effects and one disadvantage, while poison from two is one effect', () => {
  const game = fight();
  for (const name of ['Frightened', 'Poisoned'])
    for (const by of game.ids('Ogre', 'Mira', 'Ogre'))
      game.run('effect', { targets: game.ids(name === 'Poisoned' ? 'Odile' : 'Bran'), design: { name }, by });
  expect(borne(game, 'Bran')).toEqual(['Frightened: Ogre', 'Frightened: Mira']);
  expect(game.effects('Odile')).toEqual(['Poisoned']);
  expect(game.type('attack Ogre by Bran').dice()).toEqual([expect.stringMatching(/^2d20kl\+\d$/)]);
});

describe('two clerics who turn one zombie', () => {
  const turned = () =>
    fight()
      .play('add Pell pc cleric 5 init 3', 'add Zombie init 1')
      .load(1, 1)
      .play('use Turn Undead at Zombie by Odile', 'use Turn Undead at Zombie by Pell');

  test('each leave an effect', () => {
    expect(borne(turned(), 'Zombie')).toEqual(['Turned: Odile', 'Turned: Pell']);
  });

  test.each([
    ['Odile', 'Pell'],
    ['Pell', 'Odile'],
  ])('with %s Incapacitated, it is still turned by %s', (one, other) => {
    expect(borne(turned().play(`effect Stunned on ${one}`), 'Zombie')).toEqual([`Turned: ${other}`]);
  });

  test('both lose their hold once it is hurt', () => {
    expect(turned().play('damage 1 Zombie').effects('Zombie')).toEqual([]);
  });
});
