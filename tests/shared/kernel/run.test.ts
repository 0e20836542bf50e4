import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { anyGame } from '@shared/games/any-game';
import { procedure } from '@shared/kernel/procedure';
import { bodyOf, everyone } from '@shared/model/people';
import { threeInAFight } from '../../support/game';

const gameWith = (steps) => threeInAFight({ ...anyGame, procedures: { trial: procedure(z.object({}), steps) } });

const saveRoll = ({ state }) => void (state.savedRolls.new = { name: 'Luck', dice: 'd6' });

describe('outside `once`, a procedure', () => {
  test.each([
    ['a field', ({ state }) => (state.scene = 'Crypt')],
    ['what a look-up gave it', ({ state }) => (bodyOf(state, everyone(state)[0].id).defeated = true)],
    ['a list', ({ state }) => state.world.encounter.order.reverse()],
    ['by deleting', ({ state }) => delete state.world.encounter],
    ['through a part', (run) => (run.part('inner').state.scene = 'Crypt')],
    ['what it has just made', (run) => [run.once('make', saveRoll), (run.state.savedRolls.new.name = 'Doom')]],
    ['while its prompt is drawn', (run) => run.ask('what', 'What?', () => ({ scene: (run.state.scene = 'Crypt') }))],
  ])('cannot change %s', (_, steps) => {
    const game = gameWith(steps);
    const { state } = game;
    expect(() => game.run('trial')).toThrow('only within `once`');
    expect(game.state).toBe(state);
  });

  test('reads the game as it is now, also through what it read before', () => {
    const game = gameWith((run) => {
      const { encounter } = run.state.world;
      run.once('skip', () => void (encounter.round = 7));
      return `Round ${encounter.round}`;
    });
    expect([game.run('trial').round, game.campaign.undoable.undo]).toEqual([7, 'Round 7']);
  });

  test('leaves plain data behind, even if it stores what it read', () => {
    const game = gameWith((run) => {
      run.once('make', saveRoll);
      const made = run.state.savedRolls.new;
      run.once('copy', ({ state }) => void (state.savedRolls.copy = made));
    });
    const { changes } = game.campaign.run({ type: 'trial' });
    expect(structuredClone([game.state.savedRolls.copy, changes.length])).toEqual([{ name: 'Luck', dice: 'd6' }, 2]);
  });
});
