// One fight, from whoever's turn it is to its end.
import type { Id } from '../../base/schemas';
import { whyCannotAct } from '../../mechanics/casts';
import { offersOf } from '../../mechanics/offers';
import type { KeptEvent } from '../../model/events';
import { characterOf } from '../../model/people';
import { Bot } from './bot';
import { Battlefield, healthShareOf, type Fighter } from './field';
import { MOST_ROUNDS, type Plan } from './request';
import type { Surroundings } from './scales';

/** For the party. It has won if the foes flee. */
export type Ending = 'won' | 'lost' | 'fled' | 'stalemate';

const NEXT = Object.freeze({ type: 'next' });
/** In one turn, however many points it has. */
const MOST_MOVES = 10;

export class Fight {
  private readonly around: Surroundings;
  private readonly bots: { party: Bot; foes: Bot };
  private readonly firstRound: number;
  private mayAnyInterject: boolean;
  /** Rewinds turn the round back, so these are counted apart from it. */
  rounds = 1;

  constructor(
    around: Omit<Surroundings, 'field'>,
    private readonly plan: Plan,
    /** `isFirst` of the events of one move, or of one passing of the turn. */
    private readonly witness: (event: KeptEvent, field: Battlefield, isFirst: boolean) => void,
  ) {
    this.around = { ...around, field: new Battlefield(around.sandbox) };
    this.bots = { party: new Bot(this.around, plan.party), foes: new Bot(this.around, plan.foes) };
    this.firstRound = around.sandbox.state.world.encounter?.round ?? 1;
    this.mayAnyInterject = this.lookForInterjectors();
  }

  get field(): Battlefield {
    return this.around.field;
  }

  play(): Ending {
    const { sandbox } = this.around;
    for (let turns = 0; ; turns++) {
      for (const id of [...(sandbox.state.world.encounter?.active ?? [])]) {
        const ending = this.ending ?? this.takeTurn(id);
        if (ending) return ending;
      }
      const ending = this.ending ?? this.offerBetween();
      if (ending) return ending;
      // Time that keeps being turned back could otherwise hold one round for ever.
      const isEndless = turns > 4 * MOST_ROUNDS * (this.field.party.length + this.field.foes.length);
      if (isEndless || sandbox.play(NEXT) !== null) return 'stalemate';
      const after = this.ending;
      if (after) return after;
      if (this.rounds > MOST_ROUNDS) {
        this.rounds = MOST_ROUNDS;
        return 'stalemate';
      }
    }
  }

  /** Those who can raise the fallen do so. */
  tendTheFallen(): void {
    for (const { id } of this.field.party)
      for (let actor = this.ableToAct(id); actor && this.bots.party.tend(actor); actor = this.ableToAct(id)) {
        const down = this.field.party.filter(({ isDown }) => isDown).length;
        this.catchUp();
        if (this.field.party.filter(({ isDown }) => isDown).length >= down) break;
      }
  }

  private takeTurn(id: Id): Ending | undefined {
    const actor = this.ableToAct(id);
    if (!actor) return undefined;
    const { fleesAt } = actor.isFoe ? this.plan.foes : this.plan.party;
    if (fleesAt > 0 && healthShareOf(this.field.friendsOf(actor)) * 100 <= fleesAt) return actor.isFoe ? 'won' : 'fled';

    const bot = this.botOf(actor);
    for (const part of bot.partsOfTurn(actor))
      for (let moves = 0, goesOn = true; goesOn && moves < MOST_MOVES; moves++) {
        const still = this.ableToAct(id);
        goesOn = still !== undefined && bot.act(still, part);
        const { ending } = this;
        if (ending) return ending;
      }
    return undefined;
  }

  private offerBetween(): Ending | undefined {
    if (!this.mayAnyInterject) return undefined;
    for (const { character, actions } of offersOf(this.around.sandbox)) {
      const actor = this.ableToAct(character.id);
      const offered = actions.map(({ label }) => label);
      if (actor) this.botOf(actor).interject(actor, offered);
      const { ending } = this;
      if (ending) return ending;
    }
    return undefined;
  }

  private lookForInterjectors(): boolean {
    const { sandbox, field, repertoire } = this.around;
    const hasAny = (one: Fighter) => repertoire.movesOf(sandbox, one).some(({ move }) => move.design?.between);
    return field.party.some(hasAny) || field.foes.some(hasAny);
  }

  private botOf({ isFoe }: Fighter): Bot {
    return isFoe ? this.bots.foes : this.bots.party;
  }

  private ableToAct(id: Id): Fighter | undefined {
    const { sandbox, field } = this.around;
    const fighter = field.get(id);
    return fighter && !fighter.isDown && !whyCannotAct(sandbox, characterOf(sandbox.state, id)) ? fighter : undefined;
  }

  private catchUp(): void {
    const { sandbox, field } = this.around;
    const events = sandbox.takeEvents();
    for (const event of events) {
      field.follow(event);
      this.witness(event, field, event === events[0]);
      if (event.type === 'roster') this.mayAnyInterject = this.lookForInterjectors();
      if (event.type === 'round' && event.round > this.firstRound) this.rounds++;
    }
  }

  private get ending(): Ending | undefined {
    this.catchUp();
    const { party, foes } = this.field;
    return party.every(({ isDown }) => isDown) ? 'lost' : foes.every(({ isDown }) => isDown) ? 'won' : undefined;
  }
}
