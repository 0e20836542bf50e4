import { completions } from '@shared/features/command-line/completions';
import { interpret } from '@shared/features/command-line/interpret';
import { spellDice } from '@shared/games/spell-dice/system';
import { TestGame } from '../../../support/game';

/** A game that is played from the command bar. */
export class Typist extends TestGame {
  selected = [];

  get context() {
    const library = this.campaign.library.search({ text: '', limit: 500 });
    return { game: this.campaign, selected: this.selected, library };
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

/** The Spell Dice sample, on Mira's turn. */
export const vault = () => new Typist(spellDice, { sample: true });
