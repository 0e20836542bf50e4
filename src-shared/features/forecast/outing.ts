// One playing of all that was asked for: a single fight, or a day of them with its rests.
import { refuse } from '../../base/refusal';
import type { Id } from '../../base/schemas';
import { splitNumber } from '../../base/words';
import { FIRST_CONTENT_ID } from '../../library/content-ids';
import type { AnyCommand } from '../../model/command';
import type { EffectMention, KeptEvent } from '../../model/events';
import { atTheTable } from '../../model/people';
import { HEALTH } from '../../table/pools';
import type { Battlefield } from './field';
import { Fight, type Ending } from './fight';
import { keepsHarming } from './lasting';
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
  /** Who last left a harmful effect on each. Damage that nobody deals is put down to them. */
  private readonly afflicters = new Map<Id | null, Id>();

  /** The sandbox has been prepared for the first fight. */
  constructor(around: Omit<Surroundings, 'field'>, plan: Plan) {
    const { sandbox } = around;
    this.sandbox = sandbox;
    for (let at = 0; ; at++) {
      const name = plan.encounters[at]?.name ?? '';
      sandbox.takeEvents();
      if (!sandbox.state.world.encounter) mustPlay(sandbox, { type: 'start', name });
      const fight = new Fight(around, plan, (event, field) => this.witness(event, field));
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

  private noteEffect({ id, bearer, source }: EffectMention, field: Battlefield): void {
    const [victim, effect] = [field.get(bearer), this.sandbox.state.world.effects[id]];
    if (victim?.isDown && !victim.isFoe) this.dropped.add(victim.id);
    if (effect && source && source !== bearer && keepsHarming(this.sandbox, effect))
      this.afflicters.set(bearer, source);
  }

  private witness(event: KeptEvent, field: Battlefield): void {
    if (event.type === 'fate' && event.fate !== 'up' && field.get(event.who)?.isFoe === false)
      this.dropped.add(event.who);
    if (event.type === 'effect' && event.change === 'began') this.noteEffect(event.effect, field);
    if (event.type === 'row' && event.isMishap) this.mishaps.add(event.title);
    if (event.type !== 'movement' || event.pool !== HEALTH || event.moved >= 0) return;
    const isByEffect = !event.source || event.source === event.owner;
    const dealer = field.get(isByEffect ? this.afflicters.get(event.owner) : event.source);
    const victim = field.get(event.owner);
    if (!dealer || !victim || dealer.isFoe === victim.isFoe) return;
    const { name = '' } = this.sandbox.state.characters[dealer.id] ?? {};
    const [tally, key] = dealer.isFoe ? [this.damage.foes, splitNumber(name).kind] : [this.damage.party, name];
    tally.set(key, (tally.get(key) ?? 0) - event.moved);
  }
}
