// Spells that last: each either changes the figures that its text names, or says that it is left to the GM.
import { afterEach, describe, expect, test } from 'vitest';
import { conversions } from '@shared/games/fifth-edition/book.at-build';
import { fifthEdition } from '@shared/games/fifth-edition/system';
import { statOf } from '@shared/mechanics/stats';
import { commandFor } from '@shared/table/effects';
import { Fifth } from './table';

// Mira has +7 to hit with a spell, and +4 from its ability. Everyone has AC 10 and no other bonus.
const game = new Fifth();
const club = { name: 'Club', toHit: 'd20', damage: '6', type: 'bludgeoning', tags: ['melee'] };
const plain = { health: 50, defence: 10, attacks: [club] };
game.add('Mira', { ...plain, side: 'party', initiative: 20, sheet: { casterlevel: 20, spellattack: 7, spellmod: 4 } });
game.add('Brute', { ...plain, initiative: 10 });
const { step } = game.run('start').campaign;

afterEach(() => {
  const unused = game.loaded.splice(0);
  while (game.campaign.step > step && game.campaign.undoable.undo) game.undo();
  expect(unused).toEqual([]);
});

function finish(values = {}) {
  while (game.prompts.length > 0) game.answer(values, {}, true);
  return game;
}

const begin = (name, at = 'Mira') =>
  game.run('cast', { caster: game.id('Mira'), spell: game.spell(name), targets: game.ids(at), anyway: true });
const cast = (name, at, values) => (begin(name, at), finish(values));

function press(label, at, ...faces) {
  const isIt = (one) => one.label === label;
  const effect = Object.values(game.state.world.effects).find(({ buttons }) => buttons.some(isIt));
  game.load(...faces).campaign.run(commandFor(effect, effect.buttons.find(isIt).command));
  return finish(at ? { targets: game.ids(at) } : {});
}

/** What she loses to 10 damage of that type. */
function lossTo(type) {
  const before = game.pool('Mira');
  const saves = game.effects('Mira').some((name) => name.startsWith('Concentrating'));
  game
    .load(...(saves ? [20] : []))
    .play(`damage 10 ${type} Mira`)
    .loaded.splice(0);
  return before - game.pool('Mira');
}

/** What `read` finds in the line's prompt, which is then cancelled. */
function inPrompt(line, read) {
  const found = (game.type(line), read());
  game.run('cancel', { prompt: game.prompts.at(-1).id });
  return found;
}
const diceOf = (line) => inPrompt(line, () => game.dice()[0]);
const isForbidden = (line) => /cannot do that/.test(game.refusal('attack', game.command(line)));
const [BETTER, WORSE] = [/2d20kh/, /2d20kl/];

test.each([
  ['Mind Blank', 'psychic', 0],
  ['Protection from Poison', 'poison', 5],
  ['Gaseous Form', 'fire', 5],
  ['Wind Walk', 'slashing', 5],
  ['Wind Walk', 'fire', 10],
  ['Etherealness', 'fire', 0],
])('%s leaves of 10 %s damage %i', (name, type, loss) => {
  cast(name);
  game.run('end').play('wait 1 minute');
  finish();
  expect(lossTo(type)).toBe(loss);
});

test('Mind Blank keeps off a charm', () => {
  expect(() => cast('Mind Blank').play('effect Charmed on Mira')).toThrow('immune');
});

test('Protection from Poison ends a poisoning', () => {
  game.play('effect Poisoned on Mira');
  expect(cast('Protection from Poison').effects('Mira')).toEqual(['Protection from Poison']);
});

test('Gaseous Form helps the body’s saves, slows its bearer to 10 and forbids attacks', () => {
  cast('Gaseous Form');
  expect(diceOf('test dex save Mira dc 10')).toMatch(BETTER);
  expect(diceOf('test wis save Mira dc 10')).not.toMatch(BETTER);
  expect(statOf(game.campaign, game.character('Mira'), ['speed'])).toBe(10);
  expect(isForbidden('attack Brute by Mira')).toBe(true);
});

test('Enhance Ability helps the checks and skills of one ability, and not its saves', () => {
  cast('Enhance Ability', 'Mira', { way: 'Cat’s Grace' });
  const helped = ['dex', 'sleight of hand', 'athletics', 'dex save'].map((what) =>
    BETTER.test(diceOf(`test ${what} Mira dc 10`)),
  );
  expect(helped).toEqual([true, true, false, false]);
});

test('Heroes’ Feast adds 2d10 hit points after its hour, and wards off poison and fear', () => {
  game.run('end').load(3, 4);
  expect(cast("Heroes' Feast").effects('Mira')).toEqual(['Feasting']);
  game.play('wait 1 hour');
  expect([game.pool('Mira'), lossTo('poison')]).toEqual([57, 0]);
  expect(() => game.play('effect Frightened on Mira')).toThrow('immune');
  expect(diceOf('test wis save Mira dc 10')).toMatch(BETTER);
});

test.each([
  [3, 1],
  [4, 2],
  [9, 3],
])('Magic Weapon from a level %i slot adds %i to hit and to damage', (slot, plus) => {
  cast('Magic Weapon', 'Mira', { slot });
  expect(
    game
      .load(10 - plus)
      .play('attack Brute by Mira')
      .pool('Brute'),
  ).toBe(50 - 6 - plus);
});

test('Shillelagh strikes with the casting ability, for a d8', () => {
  cast('Shillelagh');
  expect(press('Shillelagh attack', 'Brute', 3, 8).pool('Brute')).toBe(50 - 8 - 4);
});

test('the claws of Alter Self have proficiency and +1, for a d6', () => {
  cast('Alter Self', 'Mira', { way: 'Claws' });
  expect(press('Strike with claws', 'Brute', 7, 6).pool('Brute')).toBe(50 - 6 - 1);
});

test('True Strike helps one attack, on the caster’s next turn', () => {
  cast('True Strike', 'Brute');
  expect(diceOf('attack Brute by Mira')).not.toMatch(BETTER);
  game.next(2);
  expect(diceOf('attack Brute by Mira')).toMatch(BETTER);
  expect(game.play('attack Brute by Mira').effects('Brute')).toEqual([]);
});

test.each([
  [11, true],
  [10, false],
])('Blink takes its caster out of reach until their next turn on 11 or more: %i', (face, isGone) => {
  cast('Blink').load(face).next().finish();
  expect(isForbidden('attack Mira by Brute')).toBe(isGone);
  expect(
    game
      .load(...(isGone ? [] : [1]))
      .finish()
      .next()
      .effects('Mira'),
  ).toEqual(['Blink']);
});

test('Maze holds its victim until an Intelligence check of 20', () => {
  cast('Maze', 'Brute');
  expect(isForbidden('attack Mira by Brute')).toBe(true);
  expect(press('Seek the way out', null, 19).effects('Brute')).toEqual(['In a maze']);
  expect([press('Seek the way out', null, 20).effects('Brute'), game.effects('Mira')]).toEqual([[], []]);
});

test('Mislead hides its caster until they attack, and the double stays', () => {
  cast('Mislead');
  expect(diceOf('attack Mira by Brute')).toMatch(WORSE);
  expect(game.play('attack Brute by Mira').effects('Mira')).toEqual(['Concentrating: Mislead', 'Illusory double']);
});

test.each(['See Invisibility', 'True Seeing'])('%s undoes what being Invisible does to attacks', (name) => {
  game.play('effect Invisible on Brute');
  expect(diceOf('attack Brute by Mira')).toMatch(WORSE);
  cast(name);
  expect([diceOf('attack Brute by Mira'), diceOf('attack Mira by Brute')].join()).not.toContain('2d20');
});

test('Sequester ends with any damage', () => {
  expect(cast('Sequester', 'Brute').effects('Brute')).toEqual(['Sequester']);
  expect(game.play('damage 1 Brute').effects('Brute')).toEqual([]);
});

test('Silence stops thunder for those inside, until it ends', () => {
  cast('Silence');
  expect(press('Is silenced', 'Brute').play('damage 10 thunder Brute').pool('Brute')).toBe(50);
  expect(cast('Bless').effects('Brute')).toEqual([]);
});

test('Mirror Image draws an attack on a 6 with three images, and on an 8 with two', () => {
  cast('Mirror Image');
  expect(press('Is attacked', null, 6).log.at(-1)).toBe('The attack goes to an image, with AC 10');
  press('Image is hit');
  expect(press('Is attacked', null, 7).log.at(-1)).toBe('The attack goes to Mira');
});

describe('what is left to the GM', () => {
  test.each(['Fly', 'Freedom of Movement', 'Antimagic Field', 'True Polymorph'])('%s says so', (name) => {
    const notes = begin(name)
      .page()
      .fields.filter(({ kind }) => kind === 'note');
    expect(notes.map(({ label }) => label)).toContain('By hand: What it does is left to you.');
    expect(finish().log).toContain(`By hand: ${name}. What it does is left to you.`);
    expect(game.publicLog.join()).not.toContain('By hand');
  });

  test('Wind Wall says that the arrows which it turns are', () => {
    expect(cast('Wind Wall', 'Brute').log.join()).toMatch(/By hand: .*Arrows/);
  });

  test('no spell of the book does nothing in silence', () => {
    const own = fifthEdition.spellbook.map(({ name }) => name);
    const silent = conversions()
      .filter(({ item, marks }) => item.kind === 'spell' && marks.some(({ runs }) => runs === 'text'))
      .filter(({ item }) => !own.includes(item.name) && !JSON.stringify(item.data).includes('By hand'));
    expect(silent.map(({ item }) => item.name)).toEqual([]);
  });
});
