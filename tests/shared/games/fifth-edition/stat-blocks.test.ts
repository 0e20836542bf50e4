import { expect, test } from 'vitest';
import { toNumber } from '@shared/dice/fraction';
import { cueOf, cuesWithMarks, splitAtCues } from '@shared/mechanics/cues';
import { hasStatBlock, statBlockOf } from '@shared/mechanics/describing/stat-block';
import { aimed, movesOf, prospectOf } from '@shared/mechanics/moves';
import { testsOf } from '@shared/mechanics/trait-tests';
import { Fifth } from './table';

const sample = () => new Fifth({ sample: true });
const game = sample();
const { campaign } = game;
const dragon = game.character('Cinder dragon');

function cuesIn(text) {
  const pieces = splitAtCues(text);
  const joined = (some) => some.map((piece) => piece.text).join('');
  expect(joined(pieces)).toBe(text);
  const traits = testsOf(campaign, dragon);
  return pieces.flatMap(({ text, isCue }, at) =>
    isCue ? cueOf(campaign.system, traits, joined(pieces.slice(0, at)), text, joined(pieces.slice(at + 1))) : [],
  );
}

const attack = (toHit, damage, damageType) => ({ kind: 'attack', toHit, damage, damageType });
const damage = (dice, damageType) => ({ kind: 'damage', dice, damageType });
const against = (difficulty, trait, check) => ({ kind: 'test', difficulty, trait, check });

test.each([
  [
    'Sting: +7 to hit. Hit: 9 (2d6 + 2) Poison damage.',
    [attack('d20+7', '2d6 + 2', 'poison'), damage('2d6 + 2', 'poison')],
  ],
  ['Melee Attack Roll: −1, reach 5 ft. Hit: 1 Piercing damage.', [attack('d20-1', '1', 'piercing')]],
  ['Net: d20+3 to hit, and it is caught.', [attack('d20+3', '', '')]],
  ['All near make a DC 15 Wisdom saving throw.', [against(15, 'wis', 'save')]],
  ['Dexterity Saving Throw: DC 21, each in a cone. Strength is no help.', [against(21, 'dex', 'save')]],
  ['A DC 12 Wisdom (Animal Handling) check calms it.', [against(12, 'animalhandling', '')]],
  ['It is held (escape DC 18). Its Strength drops by 1d4.', [against(18, '', ''), { kind: 'roll', dice: '1d4' }]],
  ['It adds 2d6 extra damage, and +2 to its AC.', [damage('2d6', '')]],
])('the rolls in “%s” are read with their context', (text, cues) => {
  expect(cuesIn(text)).toEqual(cues);
});

test('an attack that is only text is made by the game’s rules, so a 20 doubles its dice', () => {
  const fight = sample();
  const improvised = { name: 'Sting', toHit: 'd20+7', damage: '1d6+2', type: 'poison' };
  const [attacker, target] = fight.ids('Cinder dragon', 'Brannoc');
  fight.run('attack', { attacker, target, improvised, faces: ['20', '3 4'] });
  expect(fight.pool('Brannoc')).toBe(44 - 9);
});

test('a creature with no text gets a stat block from its sheet, and neither a character nor a bare name has one', () => {
  const text = statBlockOf(campaign, dragon).replaceAll('\u00a0', ' ');
  expect(text).toContain('| 21 (+5) | 10 (+0) | 19 (+4) | 12 (+1) | 11 (+0) | 16 (+3) |');
  expect(text).toContain('**Saves** Dexterity +3, Constitution +7, Wisdom +3, Charisma +6');
  expect(text).toMatch(/\*\*Skills\*\* Perception \+6 *\n\*\*Immunities\*\* fire/);
  expect(text).toMatch(/### Actions.*Multiattack.*Bite\.\*\*\* \+8 to hit, for 2d8\+5 piercing.*### Legendary.*Lair/s);

  const fight = sample().play('add Stranger hp 5');
  const has = (name) => hasStatBlock(fight.campaign, fight.character(name));
  expect(['Kobold stoker 1', 'Brannoc', 'Stranger'].map(has)).toEqual([true, false, false]);
});

test('moves come with the volley first, and know what they are likely to do', () => {
  const moves = movesOf(campaign, dragon, []).filter(({ menu }) => !menu);
  expect(moves.map(({ name }) => name)).toEqual(['Multiattack', 'Bite', 'Claw', 'Tail', 'Cinder Breath']);
  const [volley, , claw, , breath] = moves.map((move) => prospectOf(campaign, dragon, move, game.character('Odile')));
  // Against AC 18, ten faces hit and the 20 doubles the dice: 8.5 or 12 for a claw, and 17.5 or 30 for the bite.
  const [ofClaw, ofBite] = [(10 * 8.5 + 12) / 20, (10 * 17.5 + 30) / 20];
  expect([claw.lands.chance, claw.damage, claw.drops].map(toNumber)).toEqual([0.55, ofClaw, 0]);
  expect(toNumber(volley.lands.chance)).toBe(0.55);
  expect(toNumber(volley.damage)).toBeCloseTo(ofBite + 2 * ofClaw);
  // With +2 she fails DC 15 on 12 faces, for 35. Half of an odd total is rounded down.
  expect(toNumber(breath.lands.chance)).toBe(0.6);
  expect(toNumber(breath.damage)).toBeCloseTo(0.6 * 35 + 0.4 * 17.25);

  const fight = sample();
  fight.campaign.run(aimed(moves[4], fight.ids('Odile', 'Wren')));
  expect(fight.page().fields.find(({ key }) => key === 'targets').value).toEqual(fight.ids('Odile', 'Wren'));
});

test('a search takes a challenge whole', () => {
  const found = (text) => campaign.library.search({ kind: 'creature', text }).map(({ name }) => name);
  expect(found('undead cr 1')).toEqual(['Ghoul', 'Specter']);
  expect(found('undead 1/4')).toEqual(['Skeleton', 'Zombie']);
  expect(found('cr 30')).toEqual(['Tarrasque']);
});

test('the rest of a group can be defeated once some of it has fallen', () => {
  const fight = sample().play('damage 7 Kobold stoker 2', 'defeat kobolds');
  expect(fight.log.filter((line) => line.endsWith('is defeated'))).toHaveLength(4);
  expect(() => fight.play('defeat kobolds')).toThrow('already defeated');
});

test('the three attacks of a dragon from the book are its first move, and one prompt', () => {
  const fight = sample().play('add Adult Red Dragon init 1', 'add Wall ally hp 500 ac 18 init 0');
  const [first] = movesOf(fight.campaign, fight.character('Adult Red Dragon'), []);
  fight.campaign.run(first.command);
  fight.answer({ targets: fight.ids('Wall') });
  expect(fight.log.filter((line) => /^Adult Red Dragon (hits|misses) Wall/.test(line))).toHaveLength(3);
  expect(fight.prompts).toEqual([]);
});

test('a caster’s spells for foes come first, from the lowest level up', () => {
  const fight = sample();
  const spells = ['Fireball', 'Hold Person', 'Fire Bolt', 'Shield'].map((name) =>
    fight.campaign.library.named('spell', name),
  );
  const casts = movesOf(fight.campaign, fight.character('Mira'), spells).filter(({ kind }) => kind === 'spell');
  expect(casts.map(({ name, level }) => `${level} ${name}`)).toEqual([
    '0 Fire Bolt',
    '2 Hold Person',
    '3 Fireball',
    '1 Shield',
  ]);
});

test('a roll keeps the brackets and stops that touch it, and no text is lost', () => {
  const pieces = cuesWithMarks('It deals 7 (2d6), or 1d4.');
  expect(pieces.map(({ before, text, after }) => before + text + after)).toEqual([
    'It deals 7 ',
    '(2d6),',
    ' or ',
    '1d4.',
    '',
  ]);
});
