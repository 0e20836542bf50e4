// A small Mistrunner table, and shorthand for what its tests do most.
import { playerView } from '@shared/features/views/build';
import { itemInWords, itemsOf } from '@shared/games/mistrunner/items';
import { mistrunner } from '@shared/games/mistrunner/system';
import { TestGame } from '../../../support/game';

export class MistrunnerGame extends TestGame {
  constructor(options = {}) {
    super(mistrunner, options);
  }

  houseRules(houseRules) {
    return this.run('changeSettings', { houseRules });
  }

  editSheet(name, fields) {
    const { id, sheet } = this.character(name);
    return this.run('editCharacter', { id, changes: { sheet: { ...sheet, ...fields } } });
  }

  /** Writes a Control spell at TN 7, which the caster knows and has prepared. */
  invent(name, data, caster = 'Morris') {
    this.run('saveEntry', { kind: 'spell', name, data: { skill: 'control', tn: 7, mostTargets: null, ...data } });
    const { id, spells } = this.character(caster);
    const known = [...spells, this.spell(name)];
    return this.run('editCharacter', { id, changes: { spells: known } }).editSheet(caster, { formulas: known });
  }

  /** Opens the cast prompt, for a spell of the library or else an improvised one. */
  cast(spell, targets = [], caster = 'Morris') {
    const known = this.campaign.library.named('spell', spell);
    const which = known ? { spell: known.id } : { improvised: spell };
    return this.run('cast', { caster: this.id(caster), ...which, targets: this.ids(...targets) });
  }

  /** Answers with a typed total for the caster's roll. */
  total(total, values = {}, faces = {}) {
    return this.answer(values, { roll: `=${total}`, ...faces });
  }

  /** Answers a grid with a typed total for each name. */
  totals(byName, values = {}) {
    const faces = Object.entries(byName).map(([name, total]) => [`${this.id(name)}.roll`, `=${total}`]);
    return this.answer(values, Object.fromEntries(faces));
  }

  act(verb, input = {}, caster = 'Morris') {
    return this.run(`mistrunner/${verb}`, { caster: this.id(caster), ...input });
  }

  /** Presses one of an effect's buttons. */
  press(effectName, label) {
    const { id, bearer, buttons } = this.effect(effectName);
    const { command } = buttons.find((button) => button.label.startsWith(label));
    return this.run(command.type, { ...command, effect: id, bearer });
  }

  give(design, holder = 'Morris') {
    return this.run('mistrunner/gainItem', { holder: this.id(holder), design });
  }

  item(name, holder = 'Morris') {
    return itemsOf(this.state, this.character(holder)).find((item) => item.name === name);
  }

  withItem(verb, name, holder = 'Morris') {
    return this.run(`mistrunner/${verb}`, { holder: this.id(holder), item: this.item(name, holder).id });
  }

  /** The values that draw points from an item. */
  drawing(points, name, holder = 'Morris') {
    return { [`from ${this.item(name, holder).id}`]: points };
  }

  items(name = 'Morris') {
    const holder = this.character(name);
    return itemsOf(this.state, holder).map((item) => `${item.name}: ${itemInWords(this.state, holder, item)}`);
  }

  pa(name = 'Morris') {
    return this.pool(name, 'pa');
  }

  setPa(value, name = 'Morris') {
    return this.run('adjustPool', { owner: this.id(name), pool: 'pa', how: 'set', amount: `${value}` });
  }

  field(key, values = {}) {
    return this.page(values).fields.find((field) => field.key === key);
  }

  dice(key = 'roll', values = {}) {
    return this.field(key, values).request.dice;
  }

  /** All that has reached the players, as one text. */
  get seenByPlayers() {
    const entries = this.entries.filter((entry) => entry.public);
    const lines = entries.map((entry) => [entry.public, entry.title, entry.roll]);
    return JSON.stringify([lines, playerView(this.campaign, entries)]);
  }
}

/** Morris (50 Pa), Ana, the Witch and the Orc, in that order and with 30 health each. */
export function mistTable({ fight = true, ...options } = {}) {
  const game = new MistrunnerGame(options);
  const add = (name, initiative, side, sheet) => game.add(name, { health: 30, initiative, side, sheet });
  add('Morris', 9, 'party', { essence: 0, control: 3, enchantment: 2 });
  add('Ana', 7, 'party', { essence: 0, necromancy: 2 });
  add('Witch', 5, 'foe', { essence: 1, necromancy: 3, control: 2 });
  add('Orc', 3, 'foe', { essence: 1 });
  return fight ? game.run('start') : game;
}

export const ROUND = 4;
export const HOUR = 3600;
