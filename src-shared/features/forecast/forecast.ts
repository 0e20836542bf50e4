// Plays a fight many times. It is run one fight at a time, so that its caller can show progress or stop.
import { freeze } from 'immer';
import { refuse } from '../../base/refusal';
import { checked } from '../../base/schemas';
import { gameOf } from '../../definition/campaign-game';
import { shelfOf } from '../../engine/in-memory';
import { Library, type LibraryEntry } from '../../kernel/library';
import type { GameSystem } from '../../kernel/system';
import type { Game } from '../../kernel/table';
import type { Campaign } from '../../model/campaign';
import { characterOf } from '../../model/people';
import { showsHealth } from '../../table/pools';
import { assumedIn, leftOutOf, unplayedIn } from './caveats';
import { looseCopyOf } from './copies';
import { Luck } from './dice';
import { entriesOf, Examples, type Example, type FightLog } from './examples';
import { Battlefield, type Fighter } from './field';
import type { Figures } from './figures';
import { finishWaiting, Outing, plannedId, prepareFor } from './outing';
import { Repertoire } from './repertoire';
import { plan as planSchema, type ForecastRequest, type Plan } from './request';
import { savePointOf, Sandbox, type SavePoint, type Rulebooks } from './sandbox';
import { Totals } from './totals';

/** The table with nobody rolling real dice. */
function startingFrom(given: Campaign): SavePoint {
  const state = looseCopyOf(given);
  state.settings = { ...state.settings, realDice: false };
  for (const character of Object.values(state.characters)) character.realDice = false;
  return savePointOf(freeze(state, true));
}

const entriesFor = ({ encounters }: Plan): LibraryEntry[] =>
  encounters.map(({ name, ...data }, at) => ({
    id: plannedId(at),
    kind: 'encounter',
    name: name || 'The encounter',
    description: '',
    tags: [],
    data,
  }));

export class Forecast {
  private readonly plan: Plan;
  private readonly books: Rulebooks;
  private readonly luck: Luck;
  private readonly repertoire: Repertoire;
  private readonly start: SavePoint;
  /** Just before initiative. If it took no dice to get there, every fight begins from it. */
  private readonly ready: SavePoint;
  private readonly totals: Totals;
  private readonly examples = new Examples();

  /** Refuses a plan that makes no sense, and a fight that lacks a side. */
  constructor({ state, library, plan }: ForecastRequest, games: readonly GameSystem[]) {
    this.plan = checked(planSchema, plan);
    const shelf = shelfOf(freeze([...library, ...entriesFor(this.plan)], true));
    this.books = { system: gameOf(state, games), shelf, library: new Library(shelf) };
    this.luck = new Luck(this.plan.seed);
    this.repertoire = new Repertoire(this.books);
    this.start = startingFrom(state);
    this.ready = this.prepared().savePoint;

    const { party, foes } = new Battlefield(this.game);
    if (party.every(({ isDown }) => isDown)) refuse('Nobody of the party is here to fight. Add someone first.');
    const isUnkillable = ({ id, maxHealth }: Fighter) =>
      maxHealth === Infinity && showsHealth(this.game, characterOf(this.ready.state, id));
    if (party.every(isUnkillable))
      refuse(
        `Nobody of the party has a maximum ${this.books.system.terms.health}, so nobody could drop. Give them one first.`,
      );
    // A number that is rolled may have come to none this once.
    if (foes.every(({ isDown }) => isDown) && this.ready.script.faces.length === 0)
      refuse('There is no foe to fight. Add one first.');
    this.totals = new Totals(this.game, this.plan);
  }

  get fights(): number {
    return this.totals.fights;
  }

  get isDone(): boolean {
    return this.totals.fights >= this.plan.fights;
  }

  /** Plays one more fight, or one more day. It refuses one that the rules will not start, or that nothing could end. */
  step(): Outing {
    const { books, ready, luck, repertoire, plan } = this;
    const sandbox =
      ready.script.faces.length === 0 ? new Sandbox(books, ready, luck.faces, plan.areaCatches) : this.prepared();
    const outing = new Outing({ sandbox, repertoire, luck, areaCatches: plan.areaCatches }, plan);
    if (outing.ending === 'stalemate' && outing.field.foes.every((one) => one.maxHealth === Infinity && !one.isDown))
      refuse(`No foe has a maximum ${books.system.terms.health}, so there is no telling when one would fall.`);
    this.totals.add(outing);
    this.examples.add(outing);
    return outing;
  }

  /** So far. There must have been a step. */
  get figures(): Figures {
    const { game, plan, repertoire } = this;
    return {
      ...this.totals.figures,
      unplayed: unplayedIn(repertoire, 'foes'),
      leftOut: leftOutOf(game, plan, repertoire),
      assumed: assumedIn(game, plan, repertoire),
    };
  }

  /** The middle one of the fights so far, or the one that only one in twenty is worse than. */
  log(which: Example): FightLog {
    const { ending, rounds, script } = this.examples.pick(which);
    return { ending, rounds, entries: entriesOf(this.books, this.start, script) };
  }

  private get game(): Game {
    return { state: this.ready.state, system: this.books.system };
  }

  private prepared(): Sandbox {
    const sandbox = new Sandbox(this.books, this.start, this.luck.faces, this.plan.areaCatches);
    sandbox.answerAll();
    finishWaiting(sandbox);
    prepareFor(sandbox, this.plan, 0);
    return sandbox;
  }
}
