// What each of a fighter's moves is worth as things stand, counted in health.
import { effectsOn } from '../../table/modifiers';
import type { Appraisal } from './appraisal';
import type { Luck } from './dice';
import { Economy } from './economy';
import { healthShareOf, type Battlefield, type Fighter } from './field';
import type { Option, Repertoire } from './repertoire';
import type { Tactics } from './request';
import type { Sandbox } from './sandbox';

export interface Surroundings {
  sandbox: Sandbox;
  field: Battlefield;
  repertoire: Repertoire;
  luck: Luck;
  areaCatches: number;
}

export interface Choice extends Option {
  targets: Fighter[];
  worth: number;
  /** Before its backlash and its cost are taken off. */
  gross?: number;
  cost: number;
  /** None for a move that is made blindly. */
  appraisal?: Appraisal;
}

/** More than any blow is worth, so that the fallen come first. */
export const RAISING = 1e6;
/** Of two moves that do about as much, the cheaper is made. */
const THRIFT = 0.15;
/** In turns. */
const FREEDOM = 0.3;
/** So many to either side are thought about for an effect. */
const NEAREST_FRIENDS = 4;

export function economyIn({ sandbox, field, repertoire }: Surroundings, actor: Fighter): Economy {
  const [opponent] = field.opponentsOf(actor);
  return opponent ? repertoire.economyOf(sandbox, actor, opponent) : Economy.PLAIN;
}

/** For one choice of a move. */
export class Scales {
  /** From 1 while the opponents have half their health, down to 0. */
  private readonly fightLeft: number;
  private readonly economy: Economy;

  constructor(
    private readonly around: Surroundings,
    private readonly tactics: Tactics,
    private readonly actor: Fighter,
  ) {
    this.fightLeft = Math.min(1, 2 * healthShareOf(around.field.opponentsOf(actor)));
    this.economy = economyIn(around, actor);
  }

  harm(option: Option, line: Fighter[]): Choice | undefined {
    const { actor } = this;
    const { sandbox, areaCatches } = this.around;
    const { known, granting } = option;
    const [first, second] = line;
    const usual = first && known.against(sandbox, actor, first, granting);
    if (!first || !usual) return undefined;
    let worth = this.worthAgainst(first, usual);
    const targets = [first];

    const { most } = known.move;
    if (most > 1 && second && known.isSharedAmong(sandbox, actor, first, second, granting)) {
      // What the first would not need goes to the next.
      const spare = usual.meanHarm - first.endures;
      if (spare > usual.meanHarm / 3) {
        targets.push(second);
        worth += Math.min(spare, second.endures) / 2;
      }
    } else {
      for (const other of line.slice(1, most === Infinity ? areaCatches : most)) {
        const appraisal = known.against(sandbox, actor, other, granting);
        if (!appraisal) continue;
        targets.push(other);
        worth += this.worthAgainst(other, appraisal);
      }
    }
    return this.choiceOf(option, targets, worth, usual);
  }

  /** The health that it takes, and the turns of theirs that it saves by felling or hindering them. */
  private worthAgainst(target: Fighter, appraisal: Appraisal): number {
    const { actor } = this;
    const { sandbox, repertoire } = this.around;
    let taken = 0;
    let fells = 0;
    for (const harm of appraisal.harm) {
      taken += Math.min(harm, target.endures);
      if (harm >= target.endures) fells++;
    }
    const tries = appraisal.harm.length;
    const sway = this.swayOn(target, appraisal);
    const turns = fells / tries + (1 - fells / tries) * sway;
    const lingers = sway && Math.min(appraisal.lingers * this.fightLeft, target.endures - taken / tries);
    return taken / tries + lingers + (turns > 0 ? turns * repertoire.threatOf(sandbox, target, actor) : 0);
  }

  /** An effect is worth nothing twice, or at the price of one that the actor is keeping up, and little near the end. */
  private swayOn(target: Fighter, { sway, leaves, isHeld }: Appraisal): number {
    const { actor } = this;
    const { state } = this.around.sandbox;
    if (sway === 0 || effectsOn(state, target.id).some(({ name }) => leaves.includes(name))) return 0;
    if (isHeld && effectsOn(state, actor.id).some(({ sustains }) => sustains.length > 0)) return 0;
    return sway * this.fightLeft;
  }

  help(option: Option): Choice | undefined {
    const { actor } = this;
    const { sandbox, areaCatches } = this.around;
    const { known, granting } = option;
    const appraisal = known.on(sandbox, actor, actor, granting);
    if (!appraisal) return undefined;
    const { aim, most } = known.move;
    const { meanHarm, frees, summons, healing, sway } = appraisal;
    if (healing + sway + meanHarm + frees + summons === 0) return undefined;
    const helped = (healing + sway === 0 ? [] : aim === 'friend' ? this.worthHelping(sway > 0) : [actor])
      .map((friend) => ({ friend, worth: this.worthTo(friend, appraisal) }))
      .filter(({ worth }) => worth > 0)
      .sort((a, b) => b.worth - a.worth)
      .slice(0, most === Infinity ? areaCatches : Math.max(1, most));
    const turns = frees * FREEDOM + summons;
    const worth = helped.reduce((all, one) => all + one.worth, meanHarm + (turns && turns * this.threatOf(actor)));
    const targets = most === 0 ? [] : helped.length > 0 ? helped.map(({ friend }) => friend) : [actor];
    return this.choiceOf(option, targets, worth, appraisal);
  }

  /** The wounded, and for an effect some others as well. In a crowd, it would take too long to think about everyone. */
  private worthHelping(isEffect: boolean): Fighter[] {
    const { actor } = this;
    const friends = this.around.field.friendsOf(actor);
    const place = friends.indexOf(actor);
    return friends.filter(
      ({ health, maxHealth }, at) => health < maxHealth / 2 || (isEffect && Math.abs(at - place) <= NEAREST_FRIENDS),
    );
  }

  private worthTo(friend: Fighter, appraisal: Appraisal): number {
    const { health, maxHealth, isDown, isDefeated } = friend;
    const { healing } = appraisal;
    if (isDefeated) return 0;
    // Healing does nothing for one who is out of the fight for another reason.
    if (isDown) return health === 0 && this.tactics.healsFallen && healing > 0 ? RAISING + healing : 0;
    const mended = health < maxHealth / 2 ? Math.min(healing, maxHealth - health) * (1 - health / maxHealth) : 0;
    const sway = this.swayOn(friend, appraisal);
    return mended + (sway && sway * this.threatOf(friend));
  }

  private threatOf(fighter: Fighter): number {
    const { sandbox, field, repertoire } = this.around;
    const [opponent] = field.opponentsOf(fighter);
    return opponent ? repertoire.threatOf(sandbox, fighter, opponent) : 0;
  }

  private choiceOf(option: Option, targets: Fighter[], gross: number, appraisal: Appraisal): Choice {
    const { actor } = this;
    const { backlash } = appraisal;
    const [cost, turns] = [this.economy.costOf(appraisal), this.economy.turnsOf(appraisal)];
    const worth = backlash >= actor.endures ? 0 : ((gross - backlash) / turns) * (1 - THRIFT * Math.min(1, cost));
    return { known: option.known, granting: option.granting, targets, worth, gross, cost, appraisal };
  }
}
