import { describe, expect, test } from 'vitest';
import { temporaryFile } from '../../../support/folder';
import { threeInAFight } from '../../../support/game';
import { ArylonGame, STRONG } from '../../games/arylon/table';
import { fight } from '../../games/fifth-edition/table';
import { mistTable } from '../../games/mistrunner/table';
import { SpellDiceGame } from '../../games/spell-dice/table';

const view = (game) => game.campaign.playerView();

test('a cast keeps the stage with its own dice while the target resists, until the next turn', () => {
  const game = new SpellDiceGame().cast('Hex', '6 5');
  const { serial } = view(game).stage;
  game.resist({ Orc: 2 });

  const { roll, stage } = view(game);
  expect([roll.dice.map(({ face }) => face), roll.total]).toEqual([[6, 5], 11]);
  expect(stage).toMatchObject({ serial, headline: 'Mira casts Hex at Orc', mishaps: [], rewind: null });
  expect(stage.outcomes).toMatchObject([
    { name: 'Orc', roll: 2, parts: [{ text: 'fails to resist' }, { text: 'Hexed' }] },
  ]);
  expect(view(game.next())).toMatchObject({ roll: null, stage: null });
});

test('three 1s put the dice, the rewind and the mishap on the stage together', () => {
  const { roll, stage } = view(new SpellDiceGame().cast('Hex', '1 1 1').finish());
  expect(roll.dice).toMatchObject([1, 1, 1].map((face) => ({ face, marked: true })));
  expect(stage.rewind).toBe('Time runs back to the start of round 1');
  expect(stage.mishaps).toEqual([{ title: expect.stringContaining('Three 1s'), text: expect.any(String) }]);
});

test('the end of the fight clears the stage', () => {
  const game = threeInAFight().run('roll', { dice: 'd20' });
  expect(view(game).stage).not.toBeNull();
  expect(view(game.run('end')).stage).toBeNull();
});

test('a note takes the stage only if it is marked public', () => {
  const game = threeInAFight().run('note', { text: 'The bridge is a trap' });
  expect(view(game).stage).toBeNull();
  game.run('note', { text: 'The bridge is out', isPublic: true });
  expect(view(game).stage.headline).toBe('The bridge is out');
});

test('a hidden creature’s turn and rolls leave the stage as it was', () => {
  const game = threeInAFight();
  game.run('hide', { ids: game.ids('B') }).run('roll', { dice: 'd20' });
  const before = view(game);
  game.next().run('roll', { dice: 'd20', by: game.id('B') });
  expect(view(game)).toEqual(before);
});

describe('a save as a turn ends', () => {
  const SAVE = { when: 'turnEnd', does: 'test', amount: 'd20', difficulty: 8 };
  const hexed = (options) => threeInAFight(undefined, options).afflict('A', 'Hexed', '', { tick: SAVE }).load(16);
  const lurking = (game, name, profile) => game.add(name, { hidden: true, health: 9, initiative: 17, ...profile });
  const saved = (game) => game.next().answer();
  const asking = (on, more) => ({ triggers: [{ on, ...more, optional: true, do: [{ say: 'It stirs' }] }] });

  test.each([
    ['a hidden turn', (game) => saved(lurking(game, 'Spy')).next()],
    ['two hidden turns', (game) => saved(lurking(lurking(game, 'Spy'), 'Asp')).next(2)],
    ['a hidden turn that is held', (game) => saved(lurking(game, 'Spy')).run('hold')],
    ['a hidden one who leaves', (game) => saved(lurking(game, 'Spy')).run('remove', { ids: game.ids('Spy') })],
    ['a hidden turn’s own prompt', (game) => saved(saved(lurking(game, 'Spy', asking('turn end'))))],
    [
      'a hidden lair’s count',
      (game) => saved(lurking(game, 'Spy', { initiative: 1, ...asking('count', { at: 18 }) })).answer(),
    ],
    [
      'a hidden one’s answer to that turn’s end',
      (game) => {
        lurking(game, 'Spy', { initiative: 1, ...asking('other turn end') }).next();
        return game.run('answer', { prompt: game.prompts[0].id, values: {}, faces: {} }).answer();
      },
    ],
  ])('stays on the stage through the next turn, after %s', (_, play) => {
    const game = play(hexed());
    expect([game.active, view(game).roll?.total]).toEqual(['B', 16]);
    expect(view(game)).toEqual(view(saved(hexed())));
    expect(view(game.next().finish()).stage).toBeNull();
  });

  test('stays across a restart, and each Next is still undone by itself', () => {
    const game = saved(lurking(hexed({ path: temporaryFile() }), 'Spy'));
    expect(view(game.reopen().next()).roll.total).toBe(16);
    expect(game.reopen().undo().active).toBe('Spy');
    game.campaign.close();
  });

  test('is not mixed up with an open roll in the hidden turn, which the next turn clears', () => {
    const game = saved(lurking(hexed(), 'Spy')).run('roll', { dice: 'd20' });
    expect(view(game.next()).stage).toBeNull();
  });
});

test('a hundred dice are counted, not all drawn', () => {
  const { roll } = view(threeInAFight().run('roll', { dice: '100d1' }));
  expect([roll.dice.length, roll.moreDice, roll.total]).toEqual([30, 70, 100]);
});

test('the damage of an imposed mishap is told under its card, not billed above it', () => {
  const { roll, stage } = view(mistTable().act('impose').load(4).answer());
  expect(roll).toBeNull();
  expect(stage).toMatchObject({ headline: null, mishaps: [{ title: 'Backfire' }] });
  expect(stage).toMatchObject({ lines: [{ total: 4 }], outcomes: [{ parts: [{ text: '4 damage' }] }] });
});

test('the caster’s dice are on the stage, not those that the Veil rolled first', () => {
  const game = new ArylonGame().begin('Fireball', ['Orc']).answer();
  const { roll } = view(game.answer({}, { dice: STRONG }).finish());
  expect(game.entries.find(({ kind }) => kind === 'roll').public.text).toContain('Veil');
  expect(roll.dice.map(({ face }) => face).join(' ')).toBe(STRONG);
});

test('concentration that ends because everyone saves is not on the stage', () => {
  const game = fight().load(20).play('cast Hold Person at Bran by Mira');
  expect(game.publicLog.join()).toContain('Concentrating');
  expect(view(game).stage).toMatchObject({ lines: [], outcomes: [{ name: 'Bran' }] });
});
