import { expect, test } from 'vitest';
import { bringIn } from '../../../../main/library/support';
import { Fifth } from '../table';
import { FROM_A_PDF } from './blocks';

const SPELLS = `Rime Lash
2nd-level evocation
Casting Time: 1 action
Range: 60 feet
Components: V, S
Duration: Concentration, up to 1 minute
Each creature in a 10-foot cube must make a Dexterity saving throw. On a failed save, a creature takes 3d6 cold
damage and is restrained for the duration. On a successful save, it takes half as much damage.
At Higher Levels. The damage increases by 2d6 for each slot level above 2nd.

#### Ember Dart

_Evocation Cantrip (Wizard)_

**Casting Time:** Action
**Range:** 30 feet
**Components:** V
**Duration:** Instantaneous

Make a ranged spell attack. On a hit, the target takes 1d6 Fire damage.

_Cantrip Upgrade._ The damage increases by 1d6 at levels 5, 11 and 17.`;

/** Bran has 100 hit points, AC 10 and no bonus to anything. */
async function against(foe, text = FROM_A_PDF) {
  const game = new Fifth();
  const { rows, leftOut } = await bringIn(game, 'Pasted text', text, { pasted: true });
  expect(leftOut).toEqual([]);
  const spells = [...rows.filter(({ kind }) => kind === 'spell').map(({ name }) => name), 'Bless'].map((name) =>
    game.spell(name),
  );
  game.play('add Bran pc hp 100 ac 10 init 5', `add ${foe} init 20`);
  return game.add('Mira', { side: 'party', initiative: 4, spells, sheet: { class: 'Wizard', level: 5 } }).run('start');
}

test('a pasted Multiattack bites, grapples and knocks down', async () => {
  const game = await against('Bog Wyrm');
  // The bite hits for 5 + 5 + 4 and 2. The claws then have advantage: one hits for 3 + 4, and one misses.
  game.load(10, 5, 5, 2, 10, 10, 3, 2, 1, 1).play('use Multiattack at Bran');
  expect([game.pool('Bran'), game.effects('Bran')]).toEqual([77, ['Grappled', 'Restrained', 'Prone']]);
  game.run('endEffect', { id: game.effect('Grappled').id });
  expect(game.effects('Bran')).toEqual(['Prone']);
});

test('a breath is halved by a save, and must then recharge', async () => {
  const game = await against('Bog Wyrm');
  game.load(20, 3, 3, 3, 4).play('use Marsh Gas at Bran');
  expect(game.pool('Bran')).toBe(94);
  expect(() => game.play('use Marsh Gas at Bran')).toThrow();
});

test('a legendary action costs what it says, and its fear is saved against again', async () => {
  const game = await against('Bog Wyrm');
  game.next().finish().load(1).play('use Glare at Bran by Bog Wyrm');
  expect([game.pool('Bog Wyrm', 'legendaryactions'), game.effects('Bran')]).toEqual([0, ['Frightened']]);
  game.load(13).next().finish();
  expect(game.effects('Bran')).toEqual([]);
});

test('resistance to nonmagical attacks halves a dagger, and not a spell', async () => {
  const game = await against('Bog Wyrm', `${FROM_A_PDF}\n${SPELLS}`);
  game.add('Wren', {
    side: 'party',
    initiative: 1,
    attacks: [{ name: 'Dagger', toHit: 'd20', damage: 'd4+2', type: 'piercing' }],
  });
  game.load(19, 4).play('attack Bog Wyrm by Wren');
  expect(game.pool('Bog Wyrm')).toBe(85 - 3);
  game.load(19, 4, 5).play('cast Ember Dart at Bog Wyrm by Mira');
  expect(game.pool('Bog Wyrm')).toBe(82 - 9);
});

test('a pasted spell grows with its slot, and its condition ends with concentration', async () => {
  const game = await against('Ogre', SPELLS);
  game.load(1, 2, 2, 2, 2, 2).type('cast Rime Lash at Ogre by Mira').answer({ slot: 3 }).finish();
  expect([game.pool('Ogre'), game.effects('Ogre'), game.pool('Mira', 'slots3')]).toEqual([49, ['Restrained'], 1]);
  game.play('cast Bless at Bran by Mira');
  expect(game.effects('Ogre')).toEqual([]);
});

test('what is not understood is told to the GM alone, and nothing that hangs on it runs', async () => {
  const odd =
    'If the moon is full, the target is stunned. It must then succeed on a DC 15 Wisdom saving throw or be charmed.';
  const game = await against('Bog Wyrm', FROM_A_PDF.replace(/If the target is a Medium[^.]*\./, odd));
  game.load(10, 3).play('attack Bran with Claw');
  expect([game.pool('Bran'), game.effects('Bran')]).toEqual([93, []]);
  expect(game.log.at(-1)).toBe(`By hand: ${odd}`);
  expect(game.publicLog.join()).not.toContain('moon');
});
