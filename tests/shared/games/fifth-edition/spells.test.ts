// The book's spells in play, with the arithmetic of their own rules.
import { afterEach, expect, test } from 'vitest';
import { defenceOf } from '@shared/mechanics/stats';
import { commandFor } from '@shared/table/effects';
import { workingEffectsOn } from '@shared/table/modifiers';
import { healthOf } from '@shared/table/pools';
import { Fifth } from './table';

// Mira's DC is 15 and her spell attack +7. The others have AC 10 and no bonus to anything.
const game = new Fifth();
const sheet = { class: 'Wizard', level: 20, spelldc: 15, spellattack: 7, spellmod: 4, cantripdice: 1, features: '' };
const club = { name: 'Club', toHit: 'd20', damage: 'd8+3', type: 'bludgeoning', tags: ['melee'] };
game.add('Mira', { side: 'party', health: 100, initiative: 20, defence: 10, sheet, attacks: [club] });
game.add('Brute', { health: 100, initiative: 10, defence: 10, attacks: [club] });
game.add('Husk', { health: 8, initiative: 5, defence: 10, sheet: { creaturetype: 'undead' } });
game.add('Runt', { health: 9, initiative: 4, defence: 10 }).add('Whelp', { health: 5, initiative: 3, defence: 10 });
const { step } = game.run('start').campaign;

afterEach(() => {
  const unused = game.loaded.splice(0);
  while (game.campaign.step > step && game.campaign.undoable.undo) game.undo();
  expect(unused).toEqual([]);
});

function finish(values = {}) {
  while (game.prompts.length > 0) game.answer(values, {}, true);
}

function cast(name, at, faces = [], values = {}) {
  game
    .load(...faces)
    .run('cast', { caster: game.id('Mira'), spell: game.spell(name), targets: game.ids(...at), anyway: true });
  finish(values);
}

function press(label, at = [], faces = [], values = {}) {
  const isIt = (one) => one.label === label;
  const effect = Object.values(game.state.world.effects).find(({ buttons }) => buttons.some(isIt));
  game.load(...faces).campaign.run(commandFor(effect, effect.buttons.find(isIt).command));
  finish({ targets: game.ids(...at), ...values });
}

function attack(by, at, ...faces) {
  game.load(...faces).run('attack', { attacker: game.id(by), target: game.id(at) });
  finish();
}

/** To the start of someone's next turn. */
function until(name, ...faces) {
  game.load(...faces);
  do game.next().finish();
  while (game.active !== name);
}

const lost = (name) => 100 - game.pool(name);
const ones = (count) => Array(count).fill(1);

test('Sleep takes the weakest first, passes over the undead, and ends on damage', () => {
  cast('Sleep', ['Brute', 'Husk', 'Runt', 'Whelp'], [3, 3, 3, 2, 2]);
  expect(['Husk', 'Runt', 'Whelp'].map((name) => game.effects(name))).toEqual([[], [], ['Unconscious', 'Prone']]);
  expect(game.damage('Whelp', 1).effects('Whelp')).toEqual(['Prone']);
});

test('Bane takes a d4 off a save', () => {
  cast('Bane', ['Brute'], [14]);
  cast('Poison Spray', ['Brute'], [16, 2, 7]);
  expect(lost('Brute')).toBe(7);
});

test('a Web waits for its victims, and they go free with the caster’s concentration', () => {
  cast('Web', []);
  press('Web catches', ['Brute', 'Runt'], [14, 14]);
  press('Break free', [], [15]);
  expect([game.effects('Brute'), game.effects('Runt')]).toEqual([[], ['Restrained']]);
  expect(game.afflict('Mira', 'Stunned').effects('Runt')).toEqual([]);
});

test('Spirit Guardians keeps its slot and its kind of damage', () => {
  cast('Spirit Guardians', [], [], { slot: 4, way: 'necrotic' });
  press('Spirits strike', ['Brute'], [15, 2, 2, 2, 3]);
  expect([lost('Brute'), game.entry('necrotic')]).toEqual([4, expect.anything()]);
});

test('Spiritual Weapon strikes again, with a d8 for each two levels', () => {
  cast('Spiritual Weapon', ['Brute'], [3, 1, 1], { slot: 4 });
  press('Spiritual Weapon attack', ['Brute'], [3, 2, 2]);
  expect(lost('Brute')).toBe(6 + 8);
});

test('Chill Touch stops healing until the caster’s next turn', () => {
  cast('Chill Touch', ['Brute'], [10, 8]);
  cast('Mass Heal', ['Brute']);
  expect(lost('Brute')).toBe(8);
  until('Mira');
  cast('Heal', ['Brute']);
  expect(lost('Brute')).toBe(0);
});

test('Ray of Enfeeblement halves a club until a save is made', () => {
  cast('Ray of Enfeeblement', ['Brute'], [10]);
  attack('Brute', 'Runt', 10, 8);
  expect(game.pool('Runt')).toBe(9 - 5);
  until('Husk', 15);
  expect([game.effects('Brute'), game.effects('Mira')]).toEqual([[], []]);
});

test('Harm leaves 1 hit point, and lowers the maximum by what it took', () => {
  cast('Harm', ['Runt'], [1, ...ones(14)]);
  expect(healthOf(game.campaign, game.character('Runt'))).toMatchObject({ value: 1, max: 1 });
  expect(game.effects('Runt')).toEqual(['Withered']);
});

test.each([
  [
    [1, 20, 1, 1],
    ['Hardening', 'Saves failed', 'Saves passed', 'Petrified'],
  ],
  [[20, 1, 20, 20], []],
])('Flesh to Stone is settled by three saves of a kind: %j', (faces, left) => {
  cast('Flesh to Stone', ['Brute'], [1]);
  for (const face of faces) until('Mira', face);
  expect(game.effects('Brute')).toEqual(left);
});

test('a Delayed Blast Fireball gains a d6 a turn, and bursts when concentration ends', () => {
  cast('Delayed Blast Fireball', []);
  until('Mira');
  until('Mira');
  game.load(1, ...ones(14)).afflict('Mira', 'Stunned');
  finish({ caught: game.ids('Brute') });
  expect(lost('Brute')).toBe(14);
});

test('a Guardian of Faith goes once it has dealt 60', () => {
  cast('Guardian of Faith', []);
  for (const face of [1, 20, 1]) press('Guardian strikes', ['Brute'], [face]);
  expect(game.effects('Mira')).toContain('Guardian of Faith');
  press('Guardian strikes', ['Brute'], [20]);
  expect([lost('Brute'), game.effects('Mira')]).toEqual([60, []]);
});

test('Hideous Laughter is saved against with advantage after damage', () => {
  cast('Hideous Laughter', ['Brute'], [1]);
  game.load(1, 15).damage('Brute', 1).finish();
  expect(game.effects('Brute')).toEqual(['Prone']);
});

test('Charm Person is harder in a fight, and only the caster’s side breaks it', () => {
  cast('Charm Person', ['Brute', 'Husk'], [1, 14]);
  game.damage('Brute', 1, { by: game.id('Runt') });
  expect([game.effects('Brute'), game.effects('Husk')]).toEqual([['Charmed'], []]);
  attack('Mira', 'Brute', 10, 1);
  expect(game.effects('Brute')).toEqual([]);
});

test('Dominate Person lasts an hour from a level 7 slot', () => {
  cast('Dominate Person', ['Brute'], [1, 1], { slot: 7 });
  expect([game.left('Charmed'), game.left('Concentrating: Dominate Person')]).toEqual(['1 h', '1 h']);
});

test('Bestow Curse from a level 5 slot needs no concentration', () => {
  cast('Bless', ['Mira']);
  cast('Bestow Curse', ['Brute'], [1], { slot: 5 });
  expect([game.left('Cursed'), game.effects('Mira')]).toEqual(['8 h', ['Concentrating: Bless', 'Bless']]);
});

test('Branding Smite adds to one hit, and its light holds the concentration', () => {
  cast('Branding Smite', ['Mira'], [], { slot: 3 });
  attack('Mira', 'Brute', 10, 1, 2, 2, 2);
  attack('Mira', 'Brute', 10, 1);
  expect([lost('Brute'), game.effects('Brute')]).toEqual([10 + 4, ['Outlined']]);
  expect(game.afflict('Mira', 'Stunned').effects('Brute')).toEqual([]);
});

test('Fire Shield burns whoever hits in melee, and a critical does not double that', () => {
  cast('Fire Shield', ['Mira']);
  attack('Brute', 'Mira', 20, 1, 1, 3, 4);
  expect([lost('Mira'), lost('Brute')]).toEqual([5, 7]);
});

test('Prismatic Spray’s eighth ray is two others', () => {
  cast('Prismatic Spray', ['Brute'], [1, 8, 2, ...ones(10), 7]);
  expect([lost('Brute'), game.effects('Brute')]).toEqual([10, ['Blinded']]);
  until('Mira', 15);
  expect(game.effects('Brute')).toEqual([]);
});

test('Divine Word goes by the hit points that are left', () => {
  game.damage('Brute', 60);
  cast('Divine Word', ['Brute', 'Runt'], [1, 1]);
  expect([game.effects('Brute'), game.state.world.bodies[game.id('Runt')].defeated]).toEqual([
    ['Blinded', 'Deafened'],
    true,
  ]);
});

test('Slow costs 2 AC, and Feeblemind leaves a save at −5', () => {
  cast('Slow', ['Brute'], [1]);
  expect(defenceOf(game.campaign, game.character('Brute')).total).toBe(8);
  cast('Feeblemind', ['Brute'], [...ones(4), 1]);
  press('Save again', [], [19]);
  expect([lost('Brute'), game.effects('Brute')]).toEqual([4, ['Slowed', 'Feebleminded']]);
});

test('Invisibility ends with a cast, and its concentration with it', () => {
  cast('Invisibility', ['Mira']);
  expect(game.effects('Mira')).toEqual(['Concentrating: Invisibility', 'Invisibility']);
  cast('False Life', ['Mira'], [1], { slot: 2 });
  expect([game.effects('Mira'), game.state.world.bodies[game.id('Mira')].temporaryHealth]).toEqual([[], 10]);
});

test('Confusion is rolled as each turn starts', () => {
  cast('Confusion', ['Brute'], [1]);
  until('Brute', 4);
  expect(game.refusal('attack', { attacker: game.id('Brute'), target: game.id('Mira') })).toMatch(/Doing nothing/);
});

test('by the 2014 rules Counterspell stops a spell of its own level, and needs 10 and the level for a higher one', () => {
  game.by2014();
  cast('Counterspell', ['Brute'], [], { theirs: 3 });
  expect(game.log.at(-1)).toBe('Mira stops the spell of Brute');
  // She adds 4, against DC 16.
  cast('Counterspell', ['Brute'], [11], { theirs: 6 });
  expect(game.log.at(-1)).toContain('That spell is too strong for Mira');
  cast('Dispel Magic', ['Brute'], [12], { theirs: 6 });
  expect(game.log.at(-1)).toContain('Mira breaks a spell on Brute');
});

test('Beacon of Hope makes healing its most, for those alone who have it', () => {
  game.damage('Brute', 50).damage('Mira', 50);
  cast('Beacon of Hope', ['Brute']);
  cast('Mass Healing Word', ['Brute', 'Mira'], [1, 1]);
  expect([lost('Brute'), lost('Mira')]).toEqual([50 - 12, 50 - 6]);
  cast('Cure Wounds', ['Brute']);
  expect(lost('Brute')).toBe(38 - 20);
});

test('Calm Emotions holds down fears and charms, old and new, until it ends', () => {
  const working = () => workingEffectsOn(game.state, game.id('Brute')).map(({ name }) => name);
  game.afflict('Brute', 'Frightened');
  cast('Calm Emotions', ['Brute'], [1]);
  game.afflict('Brute', 'Charmed').afflict('Brute', 'Poisoned');
  expect(working()).toEqual(['Calmed', 'Poisoned']);
  game.afflict('Mira', 'Stunned');
  expect(working()).toEqual(['Frightened', 'Charmed', 'Poisoned']);
});

test('the indifference of Calm Emotions ends at an attack, though it miss', () => {
  cast('Calm Emotions', ['Brute'], [1], { way: 'Indifference' });
  expect(game.effects('Brute')).toEqual(['Indifferent']);
  attack('Mira', 'Brute', 2);
  expect(game.effects('Brute')).toEqual([]);
});

test.each([
  ['runs its course', () => until('Mira'), ['Petrified']],
  ['is broken off', () => game.afflict('Mira', 'Stunned'), []],
])('Flesh to Stone that %s', (_, ending, left) => {
  cast('Flesh to Stone', ['Brute'], [1]);
  for (let round = 1; round < 10; round++) until('Mira', ...(round <= 3 ? [1] : []));
  ending();
  expect(game.effects('Brute')).toEqual(left);
});

test('an attack on one in Sanctuary needs a Wisdom save first', () => {
  cast('Sanctuary', ['Runt']);
  attack('Brute', 'Runt', 14);
  expect(game.pool('Runt')).toBe(9);
  attack('Brute', 'Runt', 15, 10, 1);
  expect(game.pool('Runt')).toBe(9 - 4);
});

test('Sanctuary turns away a spell that picks its bearer out, and not one on an area', () => {
  cast('Sanctuary', ['Brute']);
  cast('Fire Bolt', ['Brute'], [1]);
  cast('Magic Missile', ['Brute', 'Runt'], [1, 1, 1, 1]);
  expect([lost('Brute'), game.pool('Runt')]).toEqual([0, 9 - 6]);
  cast('Burning Hands', ['Brute'], [1, 1, 1, 1]);
  expect(lost('Brute')).toBe(3);
});

test('Sanctuary lets a spell that deals no damage through, but not by the 2014 rules', () => {
  const isHeld = () => {
    cast('Sanctuary', ['Brute']);
    cast('Hold Person', ['Brute'], [1]);
    return game.effects('Brute').includes('Paralyzed');
  };
  expect(isHeld()).toBe(true);
  while (game.campaign.step > step) game.undo();
  game.by2014();
  expect(isHeld()).toBe(false);
});

test('Sanctuary ends with any spell of its bearer’s, or by the 2014 rules with one at a foe', () => {
  const isWardedAfter = (spell, at, faces) => {
    cast('Sanctuary', ['Mira']);
    cast(spell, at, faces);
    return game.effects('Mira').includes('Sanctuary');
  };
  expect(isWardedAfter('Longstrider', ['Mira'])).toBe(false);
  game.by2014();
  expect([isWardedAfter('Longstrider', ['Mira']), isWardedAfter('Bane', ['Brute'], [20])]).toEqual([true, false]);
});

test('Sanctuary turns away the attack of a spell’s button', () => {
  cast('Spiritual Weapon', ['Brute'], [1]);
  cast('Sanctuary', ['Runt']);
  press('Spiritual Weapon attack', ['Runt'], [1]);
  expect([game.pool('Runt'), game.log.at(-1)]).toEqual([9, expect.stringContaining('must pick another target')]);
});

test.each(['Spiritual Weapon', 'Vampiric Touch', 'Arcane Sword'])(
  'Sanctuary costs %s only its first attack',
  (spell) => {
    cast('Sanctuary', ['Brute']);
    cast(spell, ['Brute'], [1]);
    expect([game.pool('Brute'), game.left(spell)]).toEqual([100, '10 rounds']);
    expect(game.log.filter((line) => line.includes('must pick another target')).length).toBe(1);
  },
);

test('Spiritual Weapon strikes as it is cast, after one save against Sanctuary', () => {
  cast('Sanctuary', ['Brute']);
  cast('Spiritual Weapon', ['Brute'], [20, 10, 3]);
  expect(game.pool('Brute')).toBe(100 - 3 - 4);
});
