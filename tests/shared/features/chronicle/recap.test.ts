import { describe, expect, test } from 'vitest';
import { previouslyMessage } from '@shared/features/chronicle/previously';
import { draftRecap } from '@shared/features/chronicle/recap';
import { systemOf } from '@shared/games/registry';
import { copyOf, exportsOf } from '../../../support/evening';
import { TestGame } from '../../../support/game';
import { Typist } from '../command-line/typist';

const recap = async (game, audience = 'players') => draftRecap((await copyOf(game, audience)).sessions.at(-1));
const hurt = (game, by, name, amount) => game.damage(name, amount, { by: game.id(by) });
const roll = (game, by, dice, faces) => game.run('roll', { dice, faces, by: game.id(by) });

/** The foes deal 9 and then 8, against 4 and 5, until Ana's 12 makes it 21 to 17. */
function ford() {
  const game = new TestGame().add('Ana', { side: 'party', health: 20, initiative: 20 });
  game.add('Bo', { side: 'party', health: 8, initiative: 15 }).add('Ogre', { health: 16, initiative: 10 });
  game.add('Rat', { health: 2, count: 2, initiative: 5, grouped: true });
  game.run('scene', { name: 'The ford' }).run('start', { name: 'The mayor’s trap' });
  hurt(game, 'Ana', 'Ogre', 4);
  hurt(game, 'Ogre', 'Ana', 9).next(4);
  hurt(game, 'Ogre', 'Bo', 30);
  hurt(game, 'Ana', 'Rat 1', 2);
  hurt(game, 'Ana', 'Rat 2', 2).next(3);
  hurt(game, 'Ana', 'Ogre', 12);
  return game.run('heal', { targets: game.ids('Bo'), amount: '3' });
}

describe('a fight', () => {
  test('is told by who fought, how it turned and who fell, with no overkill', async () => {
    expect(await recap(ford().run('end').run('loot', { text: 'a bone key' }))).toBe(
      [
        '◆ The ford',
        'The party fought Ogre and Rat ×2 for 3 rounds. The foes had the better of it until round 3, when Ana felled Ogre. ' +
          'Bo went down to Ogre in round 2, and was back up in round 3. Ana brought down Rat ×2.',
        'Loot: a bone key',
      ].join('\n\n'),
    );
  });

  test('has its loot as it was last worded, and none that was deleted or made secret', async () => {
    const game = ford().run('end').run('loot', { text: 'a cursed key' });
    const entry = game.entries.at(-1).id;
    const ending = async (type, more) => (await recap(game.run(type, { entry, ...more }))).split('\n').at(-1);
    expect(await ending('editNote', { text: 'Loot: a key', isPublic: true })).toBe('Loot: a key');
    expect(await ending('editNote', { text: 'Loot: a key', isPublic: false })).not.toContain('key');
    await ending('deleteNote');
    expect(await recap(game, 'gm')).not.toContain('key');
  });

  test('that is not over says so, and only the GM hears its secret name', async () => {
    expect(await recap(ford())).toContain('\nThe party was still fighting Ogre and Rat ×2 in round 3.');
    expect(await recap(ford(), 'gm')).toContain('The mayor’s trap: the party was still fighting');
  });

  test('that was paused and taken up again is one fight', async () => {
    const game = ford().run('pause').run('scene', { name: 'A parley' });
    game.run('resumeEncounter', { id: Object.keys(game.state.world.paused)[0] }).run('end');
    expect((await recap(game)).match(/The party (?:fought|was still)/g)).toEqual(['The party fought']);
  });

  test('names the deed behind its heaviest blow, and its mishaps', async () => {
    const game = new TestGame(systemOf('spell-dice'), { sample: true });
    game.run('cast', { caster: game.id('Mira'), spell: game.spell('Avarice') });
    game.answer({}, { roll: '2 2' }).finish();
    expect(await recap(game)).toContain('Mira’s magic went astray: “Two 2s: Sluggish”.');

    const duel = new TestGame().add('Ana', { side: 'party', actions: { Cleave: { targets: 2, do: [{ damage: 7 }] } } });
    duel.add('Orc', { health: 20 }).add('Rat', { health: 3 }).run('start');
    duel.run('use', { by: duel.id('Ana'), action: 'Cleave', targets: duel.ids('Orc', 'Rat') }).finish();
    // 14 would count the overkill, and 10 would tell the players what the rat's health was.
    for (const audience of ['gm', 'players'])
      expect(await recap(duel, audience)).toMatch(/ came when Ana’s Cleave felled Rat, and wounded Orc\.$/);
  });

  test('does not credit typed damage to the deed before it', async () => {
    const actions = { Hold: { targets: 1, do: [{ effect: 'Held' }] } };
    const game = new TestGame().add('Ana', { side: 'party', actions }).add('Orc', { health: 20 }).run('start');
    game.run('use', { by: game.id('Ana'), action: 'Hold', targets: game.ids('Orc') }).finish();
    expect(await recap(hurt(game, 'Ana', 'Orc', 30))).toMatch(/ came when Ana felled Orc\.$/);
  });

  test('does not blame a friend for typed damage that came in their turn', async () => {
    const game = new TestGame().add('Ana', { side: 'party', initiative: 9 });
    game.add('Bo', { side: 'party', health: 4, initiative: 5 }).run('start').damage('Bo', 9).run('end');
    expect(await recap(game)).toBe('The party fought for 1 round. Bo went down.');
  });

  test('with no blows is told by its outcomes, and by the clocks and tracks that filled', async () => {
    const game = new Typist(systemOf('forged-in-the-dark'));
    game.play('add Wren pc', 'add Guard', 'set prowl 1 Wren', 'pool 0/4 Alarm', 'start');
    game.play(
      'test prowl Wren = 2',
      'test prowl Wren = 6',
      'test prowl Wren = 3',
      'gain 4 Alarm',
      'gain 9 stress Wren',
    );
    game.run('end').play('gain 9 heat');
    expect((await recap(game)).split('\n\n')).toEqual([
      'The party fought Guard for 1 round. Wren rolled “Bad outcome” ×2 and “Success”. Alarm is full. Wren’s Stress reached its limit. Wren gained 1 Trauma.',
      'The party’s Heat reached its limit.',
      'The party gained 1 Wanted.',
    ]);
  });

  test('names what a full track leads to, however it was gained and though blows were struck', async () => {
    const game = new Typist(systemOf('forged-in-the-dark'));
    game.play('add Wren pc', 'add Guard hp 9', 'gain 2 stress Wren', 'gain 1 xp Wren', 'gain 2 wanted', 'start');
    hurt(game, 'Wren', 'Guard', 2).play('gain 7 stress Wren', 'gain 3 trauma Wren').run('end');
    expect((await recap(game)).split('\n\n')).toEqual([
      'The party gained 2 Wanted.',
      expect.stringMatching(/Wren gained 1 Trauma\. Wren gained 3 Trauma, which reached its limit\.$/),
    ]);
  });

  test('names foes who did nothing, and late ones, but not those who stayed hidden', async () => {
    const game = new TestGame().add('Ana', { side: 'party' }).add('Rat', { count: 3 }).add('Spy', { hidden: true });
    game.run('start').add('Wolf').run('end');
    expect(await recap(game)).toMatch(/^The party fought Rat ×3 and Wolf for 1 round\./);
    expect(await recap(game, 'gm')).toContain('Spy');
  });

  test('follows a correction', async () => {
    const game = new TestGame().add('Ana', { side: 'party' }).add('Orc', { health: 50 }).run('start');
    hurt(game, 'Ana', 'Orc', 41).run('correct', { entry: game.entries.at(-1).id, amount: 14 });
    expect(await recap(game)).toContain('Ana dealt 14 damage');
  });
});

test('the rarest throws are the party’s, by the chance of dice so high or so low', async () => {
  const game = new TestGame().add('Ana', { side: 'party' }).add('Bo', { side: 'party' }).add('Orc');
  expect(await recap(roll(game, 'Ana', '2d6', '5 5'))).toBe('');
  roll(game, 'Ana', 'd20', '20');
  roll(game, 'Orc', '4d6', '6 6 6 6');
  // Of the 216 throws of 3d6, 4 make 17 or more. Of the 36 of 2d6, 1 makes 2.
  roll(game, 'Bo', '3d6+2', '6 5 6');
  roll(game, 'Ana', '2d6', '1 1');
  expect(await recap(game)).toBe(
    'The dice soared for Bo: 6, 5, 6 on 3d6, a chance of 1 in 54. The dice sank for Ana: 1, 1 on 2d6, a chance of 1 in 36.',
  );
});

test('notes and rests come in their order, and a secret note is marked for the GM', async () => {
  const game = new TestGame().add('Ana', { side: 'party' }).run('note', { text: 'The inn burns.', isPublic: true });
  game.run('rest', { seconds: 3600 }).finish().run('note', { text: 'Bo lit it.' });
  expect(await recap(game)).toBe('The inn burns.\n\nThe party rested for 1 hour.');
  expect(await recap(game, 'gm')).toMatch(/1 hour\.\n\nSecret: Bo lit it\.$/);
});

describe('the GM’s own wording', () => {
  const own = `We <b>won</b>.\n\n${'And how. '.repeat(300)}`.trim();
  const reworded = async () => {
    const game = ford();
    return game.run('editRecap', { session: 1, text: own, draft: await recap(game) });
  };

  test('takes the draft’s place everywhere, whole and as text', async () => {
    const game = await reworded();
    const { md, html, json, chat } = await exportsOf(game, 'players');
    for (const text of [md, html, json, chat]) expect(text).not.toContain('brought down');
    expect(chat).toContain(own);
    expect(JSON.parse(json).sessions[0].recap).toBe(own);
    expect(md).toContain('### Recap\n\nWe &lt;b&gt;won&lt;/b&gt;.\n\nAnd how.');
    expect(html).toContain('<p>We &#60;b&#62;won&#60;/b&#62;.</p>');
    const [session] = (await copyOf(game, 'players')).sessions;
    expect(previouslyMessage(game.campaign.playerView(), session)).toContain(own);
  });

  test('outlives Back, and goes with an undo or when the draft is put back', async () => {
    const game = (await reworded()).run('back');
    expect(game.state.recaps[1].text).toBe(own);
    expect(game.undo().undo().state.recaps).toBeUndefined();
    expect(game.redo().run('editRecap', { session: 1, text: 'Same', draft: 'Same' }).state.recaps).toEqual({});
  });
});

test('a long session is told more briefly, to fit one message of a chat', async () => {
  const game = ford();
  for (let at = 1; at <= 40; at++) game.run('note', { text: `Omen ${at}. ${'Dark. '.repeat(20)}`, isPublic: true });
  const { chat } = await exportsOf(game, 'players');
  expect(chat.length).toBeLessThanOrEqual(2000);
  expect(chat).toMatch(/Bo went down[^]*Omen 38[^]*Omen 40/);
});
