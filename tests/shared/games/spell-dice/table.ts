import { spellDice } from '@shared/games/spell-dice/system';
import { TestGame } from '../../../support/game';

const NUMBERS = { level: 1, strength: 0, dexterity: 0, will: 0, spellResistance: 0 };

/** Mira (17 Power, 2 Luck) at 20, then Bo, Orc and Imp, each with 20 Life, on Mira's turn in round 1. Gold Fever is Avarice for a crowd. */
export class SpellDiceGame extends TestGame {
  constructor({ mira = {}, orc = {}, houseRules, starts = true } = {}) {
    super(spellDice);
    this.write('Hex', { check: 'Will', full: { effects: [{ name: 'Hexed', duration: '2 rounds' }] } });
    this.write('Gold Fever', { ...this.campaign.library.named('spell', 'Avarice').data, mostTargets: null });
    const spells = ['Avarice', 'Dragon Twine', 'Wink', 'Hex', 'Gold Fever'].map((name) => this.spell(name));
    const sheet = { ...NUMBERS, isCaster: true, level: 4, will: 3, strength: 2, intuition: 1, luckDice: 2, ...mira };
    this.add('Mira', { side: 'party', health: 20, initiative: 20, spells, sheet });
    this.add('Bo', { side: 'party', health: 20, initiative: 15, sheet: NUMBERS });
    this.add('Orc', { health: 20, initiative: 10, sheet: { ...NUMBERS, ...orc } });
    this.add('Imp', { health: 20, initiative: 5, sheet: NUMBERS });
    if (houseRules) this.run('changeSettings', { houseRules });
    if (starts) this.run('start');
  }

  write(name, data) {
    return this.run('saveEntry', { kind: 'spell', name, data });
  }

  learn(name, data) {
    const { id, spells } = this.write(name, data).character('Mira');
    return this.run('editCharacter', { id, changes: { spells: [...spells, this.spell(name)] } });
  }

  editSheet(name, fields) {
    const { id, sheet } = this.character(name);
    return this.run('editCharacter', { id, changes: { sheet: { ...sheet, ...fields } } });
  }

  begin(spell, targets = ['Orc'], input = {}) {
    return this.run('cast', {
      caster: this.id('Mira'),
      spell: this.spell(spell),
      targets: this.ids(...targets),
      ...input,
    });
  }

  /** Pays Power for as many dice as are typed, and stops at the next prompt. */
  cast(spell, dice, targets = ['Orc'], values = {}) {
    const level = this.campaign.library.named('spell', spell).data.level ?? 1;
    return this.begin(spell, targets).answer({ extraPower: dice.split(' ').length - level, ...values }, { roll: dice });
  }

  /** Answers the grid with a face for each name. */
  resist(faces, values = {}) {
    return this.answer(
      values,
      Object.fromEntries(Object.entries(faces).map(([name, face]) => [`${this.id(name)}.roll`, `${face}`])),
    );
  }

  inRange(...names) {
    return this.answer({ inRange: this.ids(...names) });
  }

  /** The dice that a check by Mira would roll now. */
  checkDice(trait, kind = 'Ability') {
    this.run('test', { character: this.id('Mira'), trait });
    const dice = this.page({ kind }).fields.find((field) => field.kind === 'roll')?.request.dice;
    this.run('cancel', { prompt: this.prompts.at(-1).id });
    return dice;
  }

  press(effectName) {
    const { id, bearer, buttons } = this.effect(effectName);
    return this.run(buttons[0].command.type, { ...buttons[0].command, effect: id, bearer });
  }
}
