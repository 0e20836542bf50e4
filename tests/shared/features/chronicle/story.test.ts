import { describe, expect, test } from 'vitest';
import { luckInWords } from '@shared/features/chronicle/luck';
import { figuresOf } from '@shared/features/chronicle/figures';
import { arylon } from '@shared/games/arylon/system';
import { spellDice } from '@shared/games/spell-dice/system';
import { copyOf, exportsOf } from '../../../support/evening';
import { TestGame, threeInAFight } from '../../../support/game';

const hurt = (game, name, amount) => game.run('damage', { targets: game.ids(name), amount: `${amount}` });
const lastOf = (game, kind) => game.entries.findLast((entry) => entry.kind === kind).id;
const storyOf = async (game, audience) =>
  (await exportsOf(game, audience)).md.replace(/^[^]*?Played on .*\n\n(### Recap[^]*?---\n\n)?/, '');

/** Mira's three ones turn the round back. */
function timeBroken() {
  const game = new TestGame(spellDice, { sample: true });
  hurt(game, 'Ogre warden', 5).run('note', { text: 'The ogre looks worried' });
  game.run('cast', { caster: game.id('Mira'), spell: game.spell('Avarice') });
  return game.answer({ extraPower: 1 }, { roll: '1 1 1' }).finish();
}

describe('the story in Markdown', () => {
  test('goes by scene, fight, round and turn, with the dice and what they left', async () => {
    const game = new TestGame().add('Ana', { side: 'party', health: 20, initiative: 18 });
    game.add('Orc', { health: 15, initiative: 9 }).run('scene', { name: 'The crypt' });
    hurt(game.run('start', { name: 'The ambush' }).load(3, 4), 'Orc', '2d6+1').next(4);
    game.run('effect', { targets: game.ids('Ana'), design: { name: 'Blessed', duration: '10 minutes' } });
    game.run('end').run('note', { text: 'They rest.\n\nNobody sleeps.', isPublic: true });

    expect(await storyOf(game)).toBe(`- Arriving: Ana
- Arriving: Orc

### The crypt

*Day 1, 18:00*

#### The ambush begins

*Day 1, 18:00*

- The order: Ana (18), Orc (9)

##### Round 1

**Ana’s turn**

- Damage for Orc from Ana: 2d6+1 (3, 4) = 8
- Orc takes 8 damage from Ana → 7/15

##### Round 2

*Nothing of note.*

##### Round 3

**Ana’s turn**

- Blessed on Ana for 10 minutes

---

- The ambush ends after 3 rounds

> **Note**${'  '}
> They rest.
>
> Nobody sleeps.

## Still running

- Blessed on Ana: 10 min
`);
  });

  test('leaves out what was undone or taken back', async () => {
    const [plain, fumbled] = [threeInAFight(), threeInAFight()];
    hurt(fumbled, 'B', 3).campaign.undo();
    hurt(fumbled.next(), 'A', 9).run('back');
    for (const game of [plain, fumbled]) hurt(game, 'C', 2);
    expect(await exportsOf(fumbled)).toEqual(await exportsOf(plain));
  });

  test('tells a corrected blow as it should have been, and a cancelled one not at all', async () => {
    const game = hurt(threeInAFight(), 'B', 12);
    const first = lastOf(game, 'damage');
    hurt(game.next(), 'A', 4).run('correct', { entry: lastOf(game, 'damage'), cancel: true });
    game.run('correct', { entry: first, amount: 2, target: game.id('C') });

    const story = await storyOf(game);
    expect(story).toContain('**A’s turn**\n\n- C takes 2 damage from A');
    expect(story).not.toMatch(/12|takes 4|Correct|Cancel/);
    expect(figuresOf(await copyOf(game)).fighters).toEqual([
      { name: 'A', dealt: 2, taken: 0, healed: 0 },
      { name: 'C', dealt: 0, taken: 2, healed: 0 },
    ]);
  });

  test('gives the blows between a mistake and its correction the values that they should have left', async () => {
    const game = hurt(threeInAFight().next(), 'A', 12);
    const mistake = lastOf(game, 'damage');
    hurt(game, 'A', 3).run('correct', { entry: mistake, amount: 2 });
    hurt(game, 'A', 1).run('correct', { entry: mistake, amount: 4 });
    hurt(game, 'A', 5);
    for (const audience of ['gm', 'players'])
      expect((await storyOf(game, audience)).match(/→.*/g)).toEqual(['→ 13/20', '→ 12/20', '→ 7/20']);
    expect((await copyOf(game)).sessions[0].passages.at(-3).statistic.value).toBe(13);
    expect(game.pool('A')).toBe(7);
  });

  test('follows a blow that is moved to someone else, and tells of healing that then met the maximum', async () => {
    const game = hurt(threeInAFight().add('Wall'), 'B', 6);
    const mistake = lastOf(game, 'damage');
    hurt(game, 'Wall', 1).run('heal', { targets: game.ids('B'), amount: '4' });
    game.run('correct', { entry: mistake, target: game.id('Wall') });
    expect(await storyOf(game)).toMatch(
      /Wall takes 1 damage from A → 7 taken\n- B is healed for 4, of which none counted → 20\/20\n/,
    );
  });

  test('sets a fight’s last line apart from the turn, even if nothing follows it or the fight resumes', async () => {
    const game = hurt(threeInAFight(), 'B', 1).run('pause');
    const apart = '→ 19/20\n\n---\n\n- The fight is paused in round 1\n';
    expect(await storyOf(game)).toContain(apart);
    game.run('resumeEncounter', { id: Object.keys(game.state.world.paused)[0] });
    expect(await storyOf(game)).toContain(apart);
  });

  test('keeps a round that a mishap unmade, marked, and does not count it', async () => {
    const game = timeBroken();
    const story = await storyOf(game);
    expect(story).toMatch(/Round 2 \(unmade by a mishap\)[^]*~~Ogre warden takes 3 damage[^]*Round 2, again/);
    expect(story).toContain('> The ogre looks worried');
    // The sample's one blow, of 9 less 2.
    expect(figuresOf(await copyOf(game)).fighters.find(({ name }) => name === 'Ogre warden').taken).toBe(7);
  });

  test('names the spell before its dice, even those of an earlier prompt', async () => {
    const game = new TestGame(arylon, { sample: true });
    game.run('cast', { caster: game.id('Vonn'), spell: game.spell('Fireball') }).finish();
    expect(await storyOf(game)).toMatch(/Vonn casts Fireball.*\n- The Veil tests Vonn/);
  });

  test('picks up a fight that the last session left open', async () => {
    const game = hurt(threeInAFight().next(3).run('startSession', { title: 'The long night' }), 'B', 1);
    const { md } = await exportsOf(game, 'gm', 2);
    expect(md).toMatch(/## Session 2: The long night[^]*### The fight goes on[^]*#### Round 2\n\n- B takes 1/);
    expect(md).not.toContain('Round 1');
  });
});

describe('the recap', () => {
  test('adds up blows and healing, and follows a pool from where it began', async () => {
    const game = hurt(hurt(threeInAFight(), 'B', 5).next(), 'A', 7).next(2);
    hurt(game, 'B', 4).run('heal', { targets: game.ids('A'), amount: '3' });
    const recap = figuresOf(await copyOf(game));
    expect(recap).toMatchObject({ fights: 1, rounds: 2 });
    expect(recap.fighters).toEqual([
      { name: 'A', dealt: 9, taken: 7, healed: 3 },
      { name: 'B', dealt: 7, taken: 9, healed: 0 },
    ]);
    const courses = ({ pools }) => pools.map(({ owner, points }) => [owner, ...points.map(({ value }) => value)]);
    expect(courses(recap)).toEqual([
      ['B', 20, 15, 11],
      ['A', 20, 13, 16],
    ]);
    expect(courses(figuresOf(await copyOf(game, 'players')))).toEqual([['A', 20, 13, 16]]);
  });

  test('measures luck against fair dice of any size', async () => {
    const game = threeInAFight();
    game.run('roll', { dice: '4d6+d20', faces: '6 6 6 6 20', by: game.id('A') });
    game.run('roll', { dice: '2d6', faces: '1 6', by: game.id('B') });
    const { rollers, faces } = figuresOf(await copyOf(game)).luck;
    expect(rollers.map((one) => [one.name, one.height, luckInWords(one)])).toEqual([
      ['A', 1, 'blessed'],
      ['B', 0.5, 'fair'],
    ]);
    // A d6 has a variance of 35/12, over a range of 5.
    expect(rollers[1].margin).toBeCloseTo((1.96 * Math.sqrt(35 / 12 / 2)) / 5);
    expect(faces[0]).toEqual({ sides: 6, counts: [1, 0, 0, 0, 0, 5] });
  });

  test('fits a chat message, however long the names and notes', async () => {
    const game = new TestGame();
    for (let at = 0; at < 9; at++) {
      const name = `${at}`.repeat(190);
      hurt(game.add(name, { health: 9 }).run('scene', { name }), name, 1).run('note', { text: '🐉'.repeat(900) });
    }
    const { chat } = await exportsOf(game);
    expect(chat.length).toBeLessThanOrEqual(2000);
    expect(chat).toContain('🐉…');
    expect(chat.isWellFormed()).toBe(true);
  });
});
