import { expect, test } from 'vitest';
import { checkDesign } from '@shared/definition/check';
import { originOf } from '@shared/definition/system';
import { draftRecap } from '@shared/features/chronicle/recap';
import { ironsworn } from '@shared/games/ironsworn/system';
import { buttonsOf } from '@shared/mechanics/actions';
import { poolsOf } from '@shared/table/pools';
import { copyOf } from '../../../support/evening';
import { Typist } from '../../features/command-line/typist';
import { oddsIn } from '../../mechanics/salt-marsh';

const atTheFord = () => new Typist(ironsworn, { sample: true });
const chances = (game, values) => Object.values(oddsIn(game, values)).slice(0, 3);

test('with the book’s moves and oracles in it, the game has no mistakes and none of the book’s closed parts', () => {
  const { design } = originOf(ironsworn);
  expect(checkDesign(JSON.parse(JSON.stringify({ ...design, extend: undefined })), []).mistakes).toBeUndefined();
  const game = atTheFord();
  expect(buttonsOf(game.campaign, game.character('Sigrun'))).toHaveLength(35);
  expect(ironsworn.bestiary.map(({ name }) => name)).toEqual(['Fen wolf', 'Toll-taker', 'Barrow king']);
  expect(JSON.stringify(design)).not.toMatch(/\(id:|__|\{\{|\|/);
});

test('an action roll at +2', () => {
  // A score of 3 to 8 beats 2 to 7 faces of a d10: 139 in 600 beat both, and 199 neither.
  expect(chances(atTheFord().type('use Gather Information by Sigrun'))).toEqual(['139/600', '131/300', '199/600']);
});

test('a score is at most 10, so that a 10 is never beaten', () => {
  expect(chances(atTheFord().type('test iron Sigrun'), { adds: 9 })).toEqual(['81/100', '9/50', '1/100']);
});

test('negative momentum cancels an action die that matches it', () => {
  const game = atTheFord().type('set momentum -4 Teodor', 'use Gather Information by Teodor = 4 3 5');
  expect(game.log.join()).toContain('Miss');
});

test('momentum is burnt for a better result, and resets by the debilities', () => {
  const game = atTheFord().type('effect Wounded on Sigrun', 'use Gather Information by Sigrun');
  expect(game.pool('Sigrun', 'momentum')).toBe(7);
  game.load(1, 6, 5).answer().answer({ burns: true });
  // It resets to 1, and the strong hit gives 2.
  expect(game.pool('Sigrun', 'momentum')).toBe(3);
});

test('a strong Strike marks three harm, by the foe’s rank, and the fight is ended on its progress', () => {
  const game = atTheFord().type('use Strike at Fen wolf by Sigrun = 6 1 2');
  expect(game.pool('Fen wolf', 'progress')).toBe(16 + 3 * 8);
  // Four boxes beat 1 to 3.
  expect(chances(game.undo().type('use End the Fight at Fen wolf by Sigrun'))).toEqual(['9/100', '21/50', '49/100']);
});

test('a milestone marks a vow, which is then rolled against', () => {
  const game = atTheFord().type('use Reach a Milestone by Sigrun').finish();
  expect(poolsOf(game.campaign, null).at(-1)).toMatchObject({ name: 'Find the drover', value: 20 });
  expect(chances(game.type('use Fulfill Your Vow by Sigrun'))).toEqual(['4/25', '12/25', '9/25']);
});

test('harm beyond health costs momentum, and nobody is down for it', () => {
  const game = atTheFord()
    .type('damage 4 Teodor', 'use Endure Harm by Teodor')
    .load(6, 1, 9)
    .answer({ harm: 3 })
    .finish();
  expect([game.pool('Teodor'), game.pool('Teodor', 'momentum')]).toEqual([0, 0]);
  expect(game.type('use Gather Information by Teodor').prompts).toHaveLength(1);
});

test('the oracle answers by its odds, and a row can send to another table', () => {
  const game = atTheFord().type('use Ask the Oracle by Sigrun');
  expect(oddsIn(game, { likelihood: 'Likely' })).toEqual({ No: '1/4', Yes: '3/4' });
  game.finish().load(1, 1).type('table Settlement Name').finish();
  expect(game.entries.filter(({ event }) => event?.type === 'row').at(-1).event.table).toBe(
    'Settlement Name: Landscape Feature',
  );
});

test('to cancel the offer of a burn lets the roll stand', () => {
  const game = atTheFord().type('use Strike at Fen wolf by Sigrun').load(2, 2, 6).answer();
  game.run('cancel', { prompt: game.prompts[0].id });
  // 2 + 3 beats one die, which marks the weapon's two harm.
  expect([game.pool('Fen wolf', 'progress'), game.pool('Sigrun', 'momentum')]).toEqual([16 + 2 * 8, 7]);
});

test('the log gives the score that was compared with the challenge dice', () => {
  const game = atTheFord().type('use End the Fight at Fen wolf by Sigrun = 9 10');
  expect(game.entries.findLast(({ roll }) => roll).roll.total).toBe(4);
  expect(game.log.join()).toContain('Miss (4)');
  game.type('set momentum -4 Teodor', 'use Gather Information by Teodor = 4 2 3');
  expect(game.log.join()).toContain('Miss (2),Negative momentum cancels');
});

test('each track’s rank is recalled', () => {
  const game = atTheFord().type('use Reach a Milestone by Sigrun').answer({ pace: 'Epic' });
  game.type('use Reach a Milestone by Teodor').finish();
  game.type('pool 0/40 Cross the fen', 'use Reach a Milestone by Sigrun');
  game.answer({ track: poolsOf(game.campaign, null).at(-1).key });
  const tracks = poolsOf(game.campaign, null).slice(-2);
  expect(tracks.map(({ value }) => value)).toEqual([12 + 1 + 1, 8]);
});

test.each([
  [44, true],
  [100, true],
  [45, false],
])('the oracle’s %i is a match: %s', (face, isMatch) => {
  const game = atTheFord().type(`use Ask the Oracle by Sigrun = ${face}`);
  expect(game.log.at(-1).includes('dice match')).toBe(isMatch);
});

test('high challenge dice are not told as luck', async () => {
  const game = atTheFord().type('use Face Danger by Sigrun = 6 10 10');
  expect(draftRecap((await copyOf(game, 'players')).sessions.at(-1))).not.toContain('The dice');
});

test('a move proposes the track that it last used, and else none of several', () => {
  const game = atTheFord().type('use Reach a Milestone by Sigrun').finish().type('pool 0/40 Cross the fen');
  const [vow, journey] = poolsOf(game.campaign, null).slice(-2);
  const proposed = () => game.page().fields.find(({ key }) => key === 'track').value;
  const travel = () => game.type('use Undertake a Journey by Sigrun').load(6, 1, 2).answer();
  travel();
  expect(proposed()).toBe('none');
  game.answer({ track: journey.key }).type('use Reach a Milestone by Teodor');
  expect(proposed()).toBe(vow.key);
  game.finish();
  travel();
  expect(proposed()).toBe(journey.key);
});

test.each([
  ['1 2', true],
  ['1 9', true],
  ['8 9', false],
])('to End the Fight on four boxes against %s puts the foe out: %s', (faces, isOut) => {
  const game = atTheFord().type(`use End the Fight at Fen wolf by Sigrun = ${faces}`);
  expect(game.state.world.bodies[game.id('Fen wolf')].defeated).toBe(isOut);
});
