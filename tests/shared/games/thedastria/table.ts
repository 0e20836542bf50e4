import { thedastria } from '@shared/games/thedastria/system';
import { TestGame } from '../../../support/game';

/** Mage (level 2, Mind d6, Magic Training d6, 30 mana, every spell), Friend and two foes, on Mage's turn if they fight. */
export class ThedastriaGame extends TestGame {
  constructor({ sheet = {}, fight = true, rules = {}, mage = {}, path = ':memory:' } = {}) {
    super(thedastria, { path });
    this.run('changeSettings', { houseRules: rules });
    this.add('Mage', {
      side: 'party',
      health: 20,
      defence: 4,
      initiative: 20,
      maxima: { mana: 30 },
      spells: thedastria.spellbook.map(({ name }) => this.spell(name)),
      sheet: { class: 'mage', level: 2, body: 6, mind: 6, ...sheet },
      ...mage,
    });
    this.add('Friend', { side: 'party', health: 20, initiative: 15, sheet: { class: 'warrior', body: 6, mind: 6 } });
    this.add('Ogre', { health: 40, defence: 4, initiative: 10, sheet: { body: 6, mind: 6 } });
    this.add('Wolf', { health: 40, initiative: 5 });
    if (fight) this.run('start');
  }

  get mana() {
    return this.pool('Mage', 'mana');
  }

  get title() {
    return this.prompts.at(-1)?.title;
  }

  field(key, values = {}) {
    return this.page(values).fields.find((field) => field.key === key);
  }

  begin(spell, ...targets) {
    const aimed = targets.length > 0 ? { targets: this.ids(...targets) } : {};
    return this.run('cast', { caster: this.id('Mage'), spell: this.spell(spell), ...aimed });
  }

  /** `faces` are Mind, Magic Training, any talents, and last the Dragon Die. */
  cast(spell, faces, { at = [], ...values } = {}) {
    return this.begin(spell, ...at).answer(values, { roll: faces });
  }

  /** Answers the grid with each target's trait die. */
  resist(faces, values = {}) {
    return this.answer(
      values,
      Object.fromEntries(Object.entries(faces).map(([name, face]) => [`${this.id(name)}.roll`, `${face} 1`])),
    );
  }

  press(effectName, label) {
    const { id, bearer, buttons } = this.effect(effectName);
    const { type, ...input } = buttons.find((button) => button.label === label).command;
    return this.run(type, { ...input, effect: id, bearer });
  }

  edit(name, sheet, changes = {}) {
    const { id, sheet: before } = this.character(name);
    return this.run('editCharacter', { id, changes: { sheet: { ...before, ...sheet }, ...changes } });
  }

  /** Writes a spell into the library, and teaches it to Mage. */
  write(name, data) {
    this.run('saveEntry', { kind: 'spell', name, data });
    return this.edit('Mage', {}, { spells: [...this.character('Mage').spells, this.spell(name)] });
  }
}
