// A save that may be made with either of two abilities.
import { expect, test } from 'vitest';
import { bringIn } from '../../../../main/library/support';
import { Fifth } from '../table';

/** Ox saves at +4 with Strength and −1 with Dexterity, and Cat the other way round. */
const table = () =>
  new Fifth()
    .add('Ox', { side: 'party', health: 50, defence: 10, sheet: { str: 18, dex: 8 } })
    .add('Cat', { side: 'party', health: 50, defence: 10, sheet: { str: 8, dex: 10, dexsave: 4 } });

const saves = ({ log }) => log.flatMap((line) => /\w+ (?:makes|fails) the \w+ save/.exec(line) ?? []);

async function facing(action) {
  const game = table();
  const text = `Ram
Large beast, unaligned
Armor Class 12
Hit Points 30
Speed 30 ft.
STR DEX CON INT WIS CHA
10 (+0) 10 (+0) 10 (+0) 10 (+0) 10 (+0) 10 (+0)
Challenge 1 (200 XP)
Actions
${action}`;
  await bringIn(game, 'Pasted text', text, { pasted: true });
  return game.play('add Ram');
}

test('each who is under a bulette’s leap uses their better save, in one grid', () => {
  const game = table().play('add Bulette').type('use Deadly Leap at Ox, Cat by Bulette').answer();
  expect(game.prompts.map(({ title }) => title)).toEqual(['Deadly Leap: Strength or Dexterity save, DC 16']);
  game.load(12, 11, ...Array(6).fill(2)).finish();
  expect(saves(game)).toEqual(['Ox makes the Strength save', 'Cat fails the Dexterity save']);
  // Each of its two kinds of damage is 3d6 + 4.
  expect([game.pool('Ox'), game.pool('Cat'), game.effects('Ox'), game.effects('Cat')]).toEqual([40, 30, [], ['Prone']]);
});

test.each([
  'Each creature near it must succeed on a DC 14 Strength or Dexterity saving throw or be knocked prone.',
  'Each creature near it must succeed on a DC 14 Dexterity or Strength save (its choice) or be knocked prone.',
  'Each creature near it must succeed on a DC 14 Strength saving throw or Dexterity saving throw or be knocked prone.',
  'Each creature near it must succeed on a DC 14 Wisdom, Strength, or Dexterity saving throw or be knocked prone.',
  'Strength or Dexterity Saving Throw: DC 14, each creature near it. Failure: The target has the Prone condition.',
])('%s', async (words) => {
  const game = (await facing(`Stamp. ${words}`)).load(9, 10).play('use Stamp at Ox, Cat by Ram');
  expect(saves(game)).toEqual(['Ox fails the Strength save', 'Cat makes the Dexterity save']);
  expect([game.effects('Ox'), game.log.filter((line) => line.startsWith('By hand'))]).toEqual([['Prone'], []]);
});

test('so is an attack’s rider, and its save again at the end of a turn', async () => {
  const game = await facing(
    'Horn. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 1 piercing damage, and the target must succeed on a DC 14 Strength or Dexterity saving throw or be restrained for 1 minute. The target can repeat the saving throw at the end of each of its turns, ending the effect on itself on a success.',
  );
  game.load(20, 1, 1).play('start').load(15, 9).play('attack Ox by Ram');
  expect(game.effects('Ox')).toEqual(['Restrained']);
  while (game.active !== 'Ox') game.next().finish();
  expect(game.load(10).next().finish().effects('Ox')).toEqual([]);
});

test('so is a spell’s', async () => {
  const game = table();
  const text = `Gale
1st-level evocation
Casting Time: 1 action
Range: 30 feet
Components: V
Duration: Instantaneous
Each creature in a 10-foot cube must succeed on a Strength or Dexterity saving throw or take 1d6 cold damage.`;
  await bringIn(game, 'Pasted text', text, { pasted: true });
  game.add('Witch', { health: 9, spells: [game.spell('Gale')], sheet: { casterlevel: 1, spelldc: 14 } });
  game.load(10, 10).play('cast Gale at Ox, Cat by Witch');
  expect(saves(game)).toEqual(['Ox makes the Strength save', 'Cat makes the Dexterity save']);
});

test.each([
  '',
  'Each creature near it must succeed on a [[/save ability=str/dex dc=14 format=long]] or take 3 cold damage.',
])('so is one from Foundry, with the description “%s”', async (value) => {
  const save = { ability: ['str', 'dex'], dc: { formula: '14' } };
  const damage = { onSave: 'none', parts: [{ number: 1, denomination: 6, types: ['cold'] }] };
  const activities = { a: { type: 'save', activation: { type: 'action' }, save, damage } };
  const items = [{ name: 'Stamp', type: 'feat', system: { description: { value }, activities } }];
  const system = { abilities: { str: { value: 10 } }, attributes: { hp: { max: 9 }, ac: { flat: 10 } } };
  const game = table();
  await bringIn(game, 'ram.json', JSON.stringify({ name: 'Ram', type: 'npc', system, items }));
  game.play('add Ram').load(10).play('use Stamp at Cat by Ram');
  expect(saves(game)).toEqual(['Cat makes the Dexterity save']);
});

test('the target may still pick the other', () => {
  const game = table().play('add Bulette').type('use Deadly Leap at Ox by Bulette').answer().load(16);
  expect(saves(game.answer({ [`${game.id('Ox')}.with`]: 'dex' }))).toEqual(['Ox fails the Dexterity save']);
});
