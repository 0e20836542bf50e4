import { systemFrom } from '@shared/definition/system';
import { completions } from '@shared/features/command-line/completions';
import { interpret } from '@shared/features/command-line/interpret';
import { spellDice } from '@shared/games/spell-dice/system';
import { TestGame } from '../../../support/game';
import { SALT_MARSH } from '../../mechanics/salt-marsh';

/** A game that is played from the command bar. */
export class Typist extends TestGame {
  selected = [];

  /** As in the console, the library is read again only once it has changed. */
  get context() {
    const { library } = this.campaign;
    if (this.read?.overlay !== library.overlay)
      this.read = { overlay: library.overlay, entries: library.search({ text: '', limit: 1000 }) };
    return { game: this.campaign, selected: this.selected, library: this.read.entries };
  }

  select(...names) {
    this.selected = this.ids(...names);
    return this;
  }

  reading(line) {
    const result = interpret(line, this.context);
    if (!result.ok) throw new Error(`${line}: ${result.reason}`);
    return result.value;
  }

  preview(line) {
    return this.reading(line).preview;
  }

  command(line) {
    return this.reading(line).intent.command;
  }

  /** What the bar says is wrong before Enter, or null. */
  mistake(line) {
    const result = interpret(line, this.context);
    return result.ok ? null : result.reason;
  }

  type(...lines) {
    for (const line of lines) this.campaign.run(this.command(line));
    return this;
  }

  /** Each line's prompts are answered with their defaults. */
  play(...lines) {
    for (const line of lines) this.type(line).finish();
    return this;
  }

  offers(line) {
    return completions(line, this.context);
  }
}

/** Ana, Bo, Orc and two goblins, in that order, before the fight starts. */
export const skirmish = () =>
  new Typist().type(
    'add Ana pc hp 20 init 18',
    'add Bo pc hp 20 init 15',
    'add Orc hp 30 init 12 ac 13',
    'add Goblin x2 hp 10 init 5',
  );

const TEST = {
  hidden: true,
  do: [
    {
      if: "kind = 'save'",
      then: [{ check: 'save', who: 'targets', with: 'tested', against: 'difficulty' }],
      else: [{ check: 'gambit', who: 'targets', with: 'tested', add: 'trait' }],
    },
  ],
};

const FLARE = {
  targets: 'any',
  text: 'A burst of marsh gas.',
  do: [
    { choose: 'power', label: 'Spell level', from: 1, to: 5 },
    { choose: 'shape', options: ['Ball', 'Long line'] },
    { choose: 'quietly' },
    { damage: "(power)d6 + (if shape = 'Ball' then 0 else 10) + (if quietly then 100 else 0)", type: 'fire' },
  ],
};

/** Salt Marsh, on Ana's turn. She has cunning 2 and a sword; the troll has 30 Grit, and each of six kobolds 10. */
export function marsh() {
  const actions = { ...SALT_MARSH.actions, test: TEST, Flare: FLARE };
  const game = new Typist(systemFrom({ ...SALT_MARSH, actions }));
  const attacks = [{ name: 'Sword', toHit: 'd20+4', damage: '2d6' }];
  game.add('Ana', { side: 'party', initiative: 20, attacks, sheet: { cunning: 2, brawn: 1, poise: 0 } });
  game.add('Troll', { health: 30, defence: 12, initiative: 10, sheet: { poise: 1 } });
  game.add('Kobold', { count: 6, health: 10, initiative: 5, sheet: { poise: 0 } });
  return game.run('start');
}

/** The Spell Dice sample, on Mira's turn. */
export const vault = () => new Typist(spellDice, { sample: true });
