// Vonn the pyromancer and his friends, as the book has them.
import { arylon } from '@shared/games/arylon/system';
import { TestGame } from '../../../support/game';

export const VONN = {
  ...{ style: 'arcane', styleDie: 10, discipline: 'Wizard', disciplineDie: 8 },
  ...{ psyche: 10, presence: 6, mysticism: 6, evoking: 8 },
  signatures: [{ type: 'fire', die: 8 }],
};

/** For any pool of five: a total of 18, a d8 effect die, and 4 and 3 in the bank. */
export const STRONG = '10 5 4 8 3';
/** For any pool of five: a total of 5. */
export const WEAK = '2 2 2 3 2';

export class ArylonGame extends TestGame {
  /** Vonn has 28 mana and 30 Life, and knows every spell at d6 unless `levels` says more. */
  constructor({ sheet = {}, levels = {}, rules, path, ...profile } = {}) {
    super(arylon, { path });
    this.caster('Vonn', sheet, { levels, initiative: 20, ...profile });
    this.add('Orc', { health: 40, initiative: 10 });
    if (rules) this.run('changeSettings', { houseRules: rules });
  }

  caster(name, sheet = {}, { levels = {}, ...profile } = {}) {
    const spells = arylon.spellbook.map((spell) => this.spell(spell.name));
    const spellLevels = Object.fromEntries(Object.entries(levels).map(([spell, die]) => [this.spell(spell), die]));
    const full = { ...VONN, ...sheet, spellLevels };
    return this.add(name, { side: 'party', health: 30, initiative: 15, spells, sheet: full, ...profile });
  }

  /** Writes a spell of the GM's own, which Vonn knows. */
  write(name, data) {
    this.run('saveEntry', { kind: 'spell', name, data });
    const vonn = this.character('Vonn');
    return this.run('editCharacter', { id: vonn.id, changes: { spells: [...vonn.spells, this.spell(name)] } });
  }

  begin(spell, targets, by = 'Vonn') {
    return this.run('cast', {
      caster: this.id(by),
      spell: this.spell(spell),
      targets: targets && this.ids(...targets),
    });
  }

  /** Up to the prompt that places the dice. */
  roll(spell, threshold, dice, { targets, by, plan, terms } = {}) {
    this.begin(spell, targets, by).answer({
      threshold: `${threshold}`,
      targets: targets && this.ids(...targets),
      ...plan,
    });
    return this.answer(terms, typeof dice === 'string' ? { dice } : dice);
  }

  /** A whole cast against a stated threshold, with 2 on the effect die. */
  cast(spell, threshold, dice, { place, ...options } = {}) {
    return this.roll(spell, threshold, dice, options).answer(place, { effect: '2' });
  }

  cancel() {
    return this.run('cancel', { prompt: this.prompts.at(-1).id });
  }

  set(name, pool, amount) {
    return this.run('adjustPool', { owner: this.id(name), pool, how: 'set', amount: `${amount}` });
  }

  act(name, label) {
    const { command } = arylon.actions(this.campaign, this.character(name)).find((action) => action.label === label);
    return this.run(command.type, command);
  }

  press(effectName, label) {
    const { id, bearer, buttons } = this.effect(effectName);
    const { command } = buttons.find((button) => button.label === label);
    return this.run(command.type, { ...command, effect: id, bearer });
  }

  field(key, values) {
    return this.page(values).fields.find((field) => field.key === key);
  }

  /** The pool that the newest prompt would roll, as "d10 Psyche". */
  get dice() {
    const { dice, inWords } = this.field('dice').request;
    return dice.match(/d\d+/g).map((die, at) => `${die} ${inWords.split(', ')[at]}`);
  }

  /** Mana and stun. */
  toll(name = 'Vonn') {
    return [this.pool(name, 'mana'), this.pool(name, 'stun')];
  }
}
