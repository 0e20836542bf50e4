// Whom a prompt proposes, when no target was named.
import { expect, test } from 'vitest';
import { TestTable } from '../../../main/seats/table';
import { Fifth } from './table';

const torch = { name: 'Torch', toHit: 'd20', damage: '1', type: 'fire' };
const brand = { ...torch, name: 'Brand', and: [{ damage: '1', type: 'bludgeoning' }] };
const actions = {
  Belch: { targets: 1, do: [{ damage: 3, type: 'fire' }] },
  Sicken: { targets: 1, do: [{ effect: 'Poisoned' }] },
};

/** Cinder comes before Mud in the order. */
function facing(cinder = { immunities: 'fire, Poisoned' }, mud = {}) {
  const game = new Fifth();
  const spells = ['Fire Bolt', 'Scorching Ray', 'Magic Missile'].map((name) => game.spell(name));
  const sheet = { class: 'Wizard', level: 5 };
  game.add('Mira', { side: 'party', initiative: 20, sheet, spells, actions, attacks: [torch, brand] });
  game.add('Cinder', { health: 30, defence: 10, initiative: 10, sheet: cinder });
  return game.add('Mud', { health: 30, defence: 10, initiative: 5, ...mud }).run('start');
}

function proposed(game, line) {
  const { fields } = game.type(line).page();
  return game.names([fields.find(({ key }) => key === 'targets' || key === 'target').value].flat());
}

test.each([
  ['cast Fire Bolt', 'Mud'],
  ['cast Scorching Ray', 'Mud'],
  ['use Belch', 'Mud'],
  ['use Sicken', 'Mud'],
  ['attack with Torch', 'Mud'],
  ['attack with Brand', 'Cinder'],
  ['cast Magic Missile', 'Cinder'],
  ['cast Fire Bolt at Cinder', 'Cinder'],
])('%s proposes %s', (line, name) => {
  expect(proposed(facing(), line)).toBe(name);
});

test('the cast goes where it was proposed', () => {
  expect(facing().load(15, 3, 4).play('cast Fire Bolt').pool('Mud')).toBe(30 - 7);
});

test.each([
  ['only resists', () => facing({ resistances: 'fire' })],
  ['is no worse than the other', () => facing(undefined, { sheet: { immunities: 'fire' } })],
  ['alone can be seen', () => facing(undefined, { hidden: true })],
])('the first foe stays if it %s', (_, table) => {
  expect(proposed(table(), 'cast Fire Bolt')).toBe('Cinder');
});

test('a seat is sent the same, and its cast goes to the same foe, whatever that foe’s secret immunities', () => {
  const [plain, immune] = [{}, { immunities: 'fire' }].map((sheet) => {
    const game = facing(sheet);
    const table = new TestTable(game);
    const phone = table.seat('Mira');
    const { key } = phone.character.actions.find(({ label }) => label === 'Fire Bolt');
    const page = phone.page(key);
    table.after(() => game.type('cast Fire Bolt'));
    const { choices } = phone.prompt;
    table.after(() => game.undo().load(15, 3, 4));
    phone.must(phone.acting(key));
    if (table.requests.length > 0) table.settle();
    return { page, choices, aimedAt: game.log.find((line) => line.includes('casts Fire Bolt')) };
  });
  expect(immune).toEqual(plain);
  expect(immune.aimedAt).toContain('Cinder');
});
