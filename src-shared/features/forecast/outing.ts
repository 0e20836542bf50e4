// One playing of all that was asked for: a single fight, or a day of them with its rests.
import { refuse } from '../../base/refusal';
import type { Id } from '../../base/schemas';
import { splitNumber } from '../../base/words';
import { FIRST_CONTENT_ID } from '../../library/content-ids';
import type { AnyCommand } from '../../model/command';
import type { KeptEvent } from '../../model/events';
import { atTheTable } from '../../model/people';
import { HEALTH } from '../../table/pools';
import { Credit } from './credit';
import type { Battlefield } from './field';
import { Fight, type Ending } from './fight';
import type { Plan } from './request';
import type { Sandbox } from './sandbox';
import type { Surroundings } from './scales';

/** The library's id for one of the plan's encounters. */
export const plannedId = (at: number): Id => `${FIRST_CONTENT_ID - 1 - at}`;

function mustPlay(sandbox: Sandbox, command: AnyCommand): void {
  const refusal = sandbox.play(command);
  if (refusal !== null) refuse(refusal);
}

/** All that comes before initiative: any rest, and the creatures' arrival. */
export function prepareFor(sandbox: Sandbox, { encounters }: Plan, at: number): void {
  const encounter = encounters[at];
  if (!encounter) return;
  if (sandbox.state.world.encounter) mustPlay(sandbox, { type: 'pause' });
  if (encounter.restBefore > 0 && sandbox.play({ type: 'rest', seconds: encounter.restBefore }) === null)
    finishWaiting(sandbox);
  if (encounter.troops.some(({ arrives }) => arrives !== 'later'))
    mustPlay(sandbox, { type: 'loadPrepared', id: plannedId(at), part: 'opening' });
}

export function finishWaiting(sandbox: Sandbox): void {
  while (sandbox.state.world.jump) mustPlay(sandbox, { type: 'finishWaiting' });
}

export class Outing {
  ending: Ending = 'won';
  rounds = 0;
  /** How many of its fights the party won. */
  won = 0;
  /** Those on the party's side who were down at any time. */
  readonly dropped = new Set<Id>();
  readonly mishaps = new Set<string>();
  /** By a name, which foes of one kind share. */
  readonly damage = { party: new Map<string, number>(), foes: new Map<string, number>() };
  /** As the last fight left it. */
  readonly field: Battlefield;
  readonly sandbox: Sandbox;
  private readonly credit: Credit;

  /** The sandbox has been prepared for the first fight. */
  constructor(around: Omit<Surroundings, 'field'>, plan: Plan) {
    const { sandbox } = around;
    this.sandbox = sandbox;
    this.credit = new Credit(sandbox);
    for (let at = 0; ; at++) {
      const name = plan.encounters[at]?.name ?? '';
      sandbox.takeEvents();
      if (!sandbox.state.world.encounter) mustPlay(sandbox, { type: 'start', name });
      const fight = new Fight(around, plan, (event, field, isFirst) => this.witness(event, field, isFirst));
      this.ending = fight.play();
      this.rounds += fight.rounds;
      this.field = fight.field;
      for (const { id, isDown } of this.field.party) if (isDown && this.ending === 'lost') this.dropped.add(id);
      if (this.ending === 'won') this.won++;
      if (this.ending !== 'won' || at + 1 >= plan.encounters.length) return;

      fight.tendTheFallen();
      mustPlay(sandbox, { type: 'end' });
      const gone = atTheTable(sandbox.state).flatMap(({ id, side }) => (side === 'foe' ? id : []));
      if (gone.length > 0) mustPlay(sandbox, { type: 'remove', ids: gone });
      prepareFor(sandbox, plan, at + 1);
    }
  }

  private witness(event: KeptEvent, field: Battlefield, isFirst: boolean): void {
    if (isFirst) this.credit.startAfresh();
    this.credit.follow(event, field);
    if (event.type === 'fate' && event.fate !== 'up' && field.get(event.who)?.isFoe === false)
      this.dropped.add(event.who);
    if (event.type === 'effect' && event.change === 'began') {
      const bearer = field.get(event.effect.bearer);
      if (bearer?.isDown && !bearer.isFoe) this.dropped.add(bearer.id);
    }
    if (event.type === 'row' && event.isMishap) this.mishaps.add(event.title);
    if (event.type !== 'movement' || event.pool !== HEALTH || event.moved >= 0) return;
    const dealer = this.credit.dealerOf(event, field);
    const victim = field.get(event.owner);
    if (!dealer || !victim || dealer.isFoe === victim.isFoe) return;
    const { name = '' } = this.sandbox.state.characters[dealer.id] ?? {};
    const [tally, key] = dealer.isFoe ? [this.damage.foes, splitNumber(name).kind] : [this.damage.party, name];
    tally.set(key, (tally.get(key) ?? 0) - event.moved);
  }
}
