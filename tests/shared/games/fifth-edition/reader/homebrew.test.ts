// Wordings that the books do not use. Each runs, or is shown when it matters.
import { describe, expect, test } from 'vitest';
import { ownDoingOf } from '@shared/games/fifth-edition/reader/prose/own-doings';
import { movesOf } from '@shared/mechanics/moves';
import { bringIn } from '../../../../main/library/support';
import { Fifth } from '../table';

const HAG = 'Peat Hag';
const blockWith = (features, facts = '') => `${HAG}
Medium fey, neutral evil
Armor Class 14
Hit Points 40
Speed 30 ft.
STR DEX CON INT WIS CHA
10 (+0) 10 (+0) 10 (+0) 10 (+0) 16 (+3) 12 (+1)
${facts}
Challenge 2 (450 XP)
${features}`;
const NAIL = 'Nail. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 1 slashing damage.';

/** Bran and Odile have 100 hit points, AC 10 and no bonus to anything. Mira's spellcasting modifier is +3. */
async function reading(text) {
  const game = new Fifth().play('add Bran pc hp 100 ac 10 init 25', 'add Odile pc hp 100 ac 10 init 4');
  const { rows, leftOut } = await bringIn(game, 'Pasted text', text, { pasted: true });
  expect(leftOut).toEqual([]);
  const [{ kind, name, block }] = rows;
  if (kind === 'creature') game.play(`add ${name} init 10`);
  else {
    const sheet = { class: 'Wizard', level: 13, int: 16 };
    game.add('Mira', { side: 'party', health: '50', spells: [game.spell(name)], sheet });
  }
  return Object.assign(game, { marks: block.marks });
}

const facing = (features, facts) => reading(blockWith(features, facts));
const byHand = (game) => game.log.filter((line) => line.startsWith('By hand'));
const ones = (count) => Array(count).fill(1);

describe('a lair', () => {
  const LAIR = `Lair Actions
On initiative count 20 (losing initiative ties), the hag takes a lair action to cause one of the
following effects; it can't use the same one twice in a row:
• Roots coil. Each creature must succeed on a DC 15 Strength saving throw or be restrained until initiative count 20 on the next round.
• Sour Mist. Mist hangs there until initiative count 20 on the next round
• One creature that the hag can see must succeed on a DC 12 Wisdom saving throw or take 3 (1d6) psychic damage.`;
  const stirred = async (lair = LAIR) => (await facing(lair)).run('start').next();
  const field = (game, key, values) => game.page(values).fields.find((one) => one.key === key);

  test('offers every option by a name, with its words and its DC', async () => {
    const game = await stirred();
    const labels = field(game, 'lair').options.map(({ label }) => label);
    expect(labels).toEqual(['Roots coil (DC 15 Str)', 'Sour Mist', 'Psychic damage (DC 12 Wis)', 'Nothing']);
    expect(JSON.stringify(game.page())).toMatch(/twice in a row.*Each creature must succeed on a DC 15/);
    expect(game.marks.map(({ name }) => name)).toEqual(expect.arrayContaining(['Roots coil', 'Sour Mist']));
  });

  test('logs the one that was used, whose hold ends on the next 20', async () => {
    const game = (await stirred()).load(1, 20).finish();
    expect([game.log.join(), game.effects('Bran')]).toEqual([expect.stringContaining('Roots coil'), ['Restrained']]);
    expect(game.next(2).effects('Bran')).toEqual(['Restrained']);
    expect(game.next().load(1, 20).finish().effects('Bran')).toEqual(['Restrained']);
    expect(game.next(3).answer({ lair: 'Nothing' }).effects('Bran')).toEqual([]);
  });

  test('proposes one creature where it takes one', async () => {
    const game = await stirred();
    expect(field(game, 'caught').value).toHaveLength(2);
    expect(field(game, 'caught', { lair: 'Psychic damage' }).value).toHaveLength(1);
  });

  test('may have its only action in the sentence that gives its count', async () => {
    const game = await stirred(
      'Lair Actions\nOn initiative count 15, each creature must succeed on a DC 12 Wisdom saving throw or take 4 cold damage.',
    );
    expect(game.character(HAG).triggers[0].at).toBe(15);
    expect(game.load(1, 1).finish().pool('Bran')).toBe(96);
  });
});

describe('a save', () => {
  const knell = (words) => facing(`Actions\nKnell. Each creature near must make a DC 15 WIS save${words}`);

  test.each([
    ', taking 7 (2d6) thunder damage on a failure or half on a success.',
    ', taking 2d6 thunder on a fail, half as much on a success.',
    ' or take 2d6 thunder damage (half on a save).',
    ', taking 2d6 thunder damage if it fails, or half that if it succeeds.',
    '. On a failure, it takes 2d6 thunder damage. On a success, it takes half.',
  ])('halves by “%s”', async (words) => {
    const game = (await knell(words)).load(20, 4, 4).play(`use Knell at Bran by ${HAG}`);
    expect([game.pool('Bran'), byHand(game)]).toEqual([96, []]);
  });

  test.each([
    [', taking 2d6 thunder damage on a failure, or a third of that on a success.', /^By hand: On a success.*a third/],
    ['. On a failure, it takes 2d6 thunder damage. On a success, it takes half damage and sneezes.', /sneezes/],
  ])('tells on a success what “%s” leaves', async (words, told) => {
    const game = (await knell(words)).load(20, 4, 4).play(`use Knell at Bran by ${HAG}`);
    expect(byHand(game)).toEqual([expect.stringMatching(told)]);
  });

  test('costs its user once, whoever fails', async () => {
    const game = await knell(' or be deafened. The hag then takes 5 thunder damage.');
    expect(game.load(20, 20).play(`use Knell at Bran, Odile by ${HAG}`).pool(HAG)).toBe(35);
  });
});

describe('a Multiattack', () => {
  const volley = (words) => facing(`Actions\nMultiattack. ${words}\n${NAIL}`);
  const hits = (game, values) => {
    const before = game.pool('Bran');
    game.loaded = [15, 15, 15, 15];
    return before - game.type(`use Multiattack at Bran by ${HAG}`).answer(values).finish().pool('Bran');
  };

  test.each([
    'The hag makes two Nail attacks, or three if it is Bloodied.',
    'The hag makes two Nail attacks (three while it has half its hit points or fewer).',
    'The hag makes two Nail attacks. If the hag is bloodied, it makes three Nail attacks instead.',
  ])('grows by “%s”', async (words) => {
    const game = await volley(words);
    expect([hits(game), hits(game.damage(HAG, 20))]).toEqual([2, 3]);
  });

  test('has a box for a case that no sheet knows', async () => {
    const game = await volley('The hag makes two Nail attacks, or four Nail attacks when the moon is full.');
    expect([hits(game), hits(game, { applies: true })]).toEqual([2, 4]);
  });

  test.each([
    'The hag makes two Nail attacks unless it holds a lamp.',
    'The hag makes two Nail attacks and one Tail attack.',
    'The hag can use its Stare and makes one Nail attack.',
  ])('shows “%s”, which it cannot run whole', async (words) =>
    expect((await volley(words)).marks[0]).toMatchObject({ runs: 'part', left: [words] }),
  );

  test.each([
    ['The hag nails twice.', 2],
    ['The hag attacks three times.', 3],
  ])('is read from “%s”', async (words, count) => expect(hits(await volley(words))).toBe(count));
});

test.each([
  ['+4 to hit, 1d4+2 piercing', { damage: '1d4+2', type: 'piercing' }],
  ['+4 to hit, 1d4 piercing + 1d6 fire', { damage: '1d4', and: [{ damage: '1d6', type: 'fire' }] }],
  ['+4 to hit, reach 5 ft., 1d4+2', { damage: '1d4+2' }],
])('the terse attack “%s” leaves nothing by hand', async (words, attack) => {
  const game = new Fifth();
  await bringIn(game, 'monsters.csv', `Monster,HP,Actions\nMoor Rat,7,"Bite: ${words}"`);
  const [bite] = game.campaign.library.named('creature', 'Moor Rat').data.attacks;
  expect([bite, bite.do]).toEqual([expect.objectContaining(attack), undefined]);
});

test('a creature gains temporary hit points', async () => {
  const game = await facing('Bonus Actions\nCrust (2/Day). The hag gains 15 Temporary Hit Points.');
  expect(game.play(`use Crust by ${HAG}`).damage(HAG, 20).pool(HAG)).toBe(35);
});

test.each([
  ['The sea hag takes', 'actor'],
  ['The restrained creature takes', undefined],
  ['The targets also take', undefined],
  ['The poisoned target takes', undefined],
])('damage that “%s” is its user’s own: %s', (words, who) =>
  expect(ownDoingOf(`${words} 3 cold damage.`)?.[0].who).toBe(who),
);

describe('a defence with a proviso', () => {
  test('is told until its switch is on, and then holds for all that it lists', async () => {
    const game = await facing('', 'Damage Resistances acid; fire, cold while in dim light or darkness');
    const lost = (type) => game.pool(HAG) - game.play(`damage 4 ${type} ${HAG}`).pool(HAG);
    expect([lost('acid'), byHand(game)]).toEqual([2, []]);
    expect([lost('fire'), byHand(game)]).toEqual([4, [expect.stringContaining('dim light')]]);
    const told = game.publicLog;
    expect(game.play(`use In dim light by ${HAG}`).publicLog).toEqual(told);
    expect([lost('fire'), lost('cold'), byHand(game).length]).toEqual([2, 2, 1]);
    game.play(`use In dim light by ${HAG}`);
    expect(lost('cold')).toBe(4);
  });

  test('on where the blow comes from is told', async () => {
    const game = await facing('', 'Damage Vulnerabilities piercing from rowan stakes');
    expect(byHand(game.play(`damage 4 piercing ${HAG}`))).toEqual([expect.stringContaining('rowan')]);
  });
});

test('a spell that is had at a higher level says so on the card and in the prompt', async () => {
  const game = await facing(
    'Actions\nSpellcasting. It casts with Wisdom as the spellcasting ability (spell save DC 13):\n2/Day Each: Fireball (level 5 version)',
  );
  const moves = movesOf(game.campaign, game.character(HAG), [game.campaign.library.named('spell', 'Fireball')]);
  expect(moves.find(({ kind }) => kind === 'spell').level).toBe(5);
  const page = JSON.stringify(game.type(`cast Fireball at Bran by ${HAG}`).page());
  expect(page).toMatch(/Level 5 Evocation.*cast at level 5/);
});

describe('a spell', () => {
  const knowing = (text) =>
    reading(`Hex Bolt\n1st-level evocation\nCasting Time: 1 action\nRange: 60 feet\nDuration: Instantaneous\n${text}`);
  const cast = (game, slot, at = 'Bran') => game.type(`cast Hex Bolt at ${at} by Mira`).answer({ slot }).finish();
  const BLAST = 'Each creature in a cone must succeed on a Constitution saving throw or take 2d6 cold damage.';

  test.each([
    'At Higher Levels. The damage increases to 4d6 with a 3rd-level slot, and 7d6 with a 5th-level slot.',
    'When you cast this spell using a spell slot of level 3 or 4, it deals 4d6 damage. With a slot of level 5 or higher, the damage becomes 7d6.',
  ])('grows in steps by “%s”', async (higher) => {
    const game = await knowing(`${BLAST}\n${higher}`);
    const dealt = (slot) => game.pool('Bran') - cast(Object.assign(game, { loaded: ones(9) }), slot).pool('Bran');
    expect([[2, 3, 4, 7].map(dealt), byHand(game)]).toEqual([[2, 4, 4, 7], []]);
  });

  test('makes an attack for each missile, and more from a higher slot', async () => {
    const game =
      await knowing(`You fling two burrs. Make a ranged spell attack for each burr. On a hit, the target takes 1 cold damage.
At Higher Levels. You create one additional burr for each slot level above 1st.`);
    expect([cast(game.load(15, 15, 15, 15), 3).pool('Bran'), byHand(game)]).toEqual([96, []]);
  });

  test.each([
    'The frost lingers for a day for each slot level above 1st.',
    'The damage increases by 1d6 for each slot level above 1st, and the frost lingers for a day.',
  ])('tells “%s” at a higher slot only, hit or not, and the preview names it', async (higher) => {
    const game = await knowing(`${BLAST}\nAt Higher Levels. ${higher}`);
    expect(byHand(cast(game.load(20), 1))).toEqual([]);
    expect(byHand(cast(game.load(20), 2))).toEqual([expect.stringContaining('frost lingers')]);
    expect(game.marks[1]).toMatchObject({ runs: 'part', left: [higher] });
  });

  test.each([
    [1, 1],
    [20, 20],
  ])('hurts its caster once, with saves of %i and %i', async (...saves) => {
    const game = await knowing(`${BLAST} You take 3 cold damage.`);
    expect([cast(game.load(...saves), 1, 'Bran, Odile').pool('Mira'), byHand(game)]).toEqual([47, []]);
  });

  test('adds the modifier that follows its damage, and shields its caster on a hit', async () => {
    const game = await knowing(
      'Make a ranged spell attack. On a hit, the target takes 2d8 Cold damage plus your spellcasting ability modifier, and you gain 5 Temporary Hit Points.',
    );
    cast(game.load(15, 2, 2), 1).damage('Mira', 6);
    expect([game.pool('Bran'), game.pool('Mira'), byHand(game)]).toEqual([93, 49, []]);
  });
});

test('a spreadsheet whose names are the party’s is about them', async () => {
  const game = new Fifth().play('add Mira pc wizard 5');
  await bringIn(game, 'new.csv', 'Name,Class,Spells\nMira,Wizard,Bless', { expected: 'creature' });
  expect(game.character('Mira').spells).toEqual([game.spell('Bless')]);
});
