// Plays one side. Its tactics pick the targets, and it makes the move that is worth most, counted in health.
import { usesLeft } from '../../mechanics/steps/uses';
import type { KeptEvent } from '../../model/events';
import { bodyOf, characterOf } from '../../model/people';
import { effectsOn, workingEffectsOn } from '../../table/modifiers';
import { HEALTH } from '../../table/pools';
import type { Appraisal } from './appraisal';
import type { Luck } from './dice';
import { healthShareOf, type Field, type Fighter } from './field';
import type { Option, Repertoire } from './repertoire';
import type { Tactics } from './request';
import type { Sandbox } from './sandbox';

export interface Surroundings {
  sandbox: Sandbox;
  field: Field;
  repertoire: Repertoire;
  luck: Luck;
  areaCatches: number;
}

interface Choice extends Option {
  targets: Fighter[];
  worth: number;
  cost: number;
  /** It takes more than a turn, and is rolled and paid for at its end. */
  isLong?: boolean;
}

/** More than any blow is worth, so that the fallen come first. */
const RAISING = 1e6;
/** Of two moves that do about as much, the cheaper is made. */
const THRIFT = 0.15;
/** In turns. */
const FREEDOM = 0.3;
/** So many opponents are thought about before a turn is given up, and so many friends to either side. */
const MOST_LOOKED_AT = 4;

/** Some games let one who cannot pay begin, and then give up. No die has been seen, so it is fair to think again. */
const ifUnpaid = (events: readonly KeptEvent[]) =>
  events.some(({ type }) => type === 'action' || type === 'roll' || type === 'movement') ? null : 'It came to nothing.';

export class Bot {
  /** How many targets the side has picked, for spreading out. */
  private picked = 0;
  /** From 1 while the opponents have half their health, down to 0. It is as of the move being chosen. */
  private fightLeft = 1;

  constructor(
    private readonly around: Surroundings,
    private readonly tactics: Tactics,
  ) {}

  /** The parts of a turn, with the main one last, since the others mostly prepare for it. */
  partsOfTurn(actor: Fighter): string[] {
    const parts = new Set(this.around.repertoire.byPart(this.around.sandbox, actor).keys());
    for (const { known } of this.grantedTo(actor)) parts.add(known.move.part);
    parts.delete('');
    return [...parts, ''];
  }

  act(actor: Fighter, part: string): void {
    const own = this.around.repertoire.byPart(this.around.sandbox, actor).get(part) ?? [];
    const granted = this.grantedTo(actor).filter(({ known: { move } }) => move.part === part && !move.design?.between);
    this.makeBest(actor, granted.length > 0 ? [...own, ...granted] : own, this.isSaving(actor));
  }

  /** With one of the actions that are offered between turns. */
  interject(actor: Fighter, offered: readonly string[]): void {
    const options = this.optionsOf(actor).filter(({ known: { move } }) => move.design && offered.includes(move.name));
    this.makeBest(actor, options, false);
  }

  /** Once the fight is won. Says whether they did anything. */
  tend(actor: Fighter): boolean {
    const options = this.optionsOf(actor).filter(({ known }) => known.move.aim === 'friend');
    const choices = options
      .flatMap((option) => this.help(actor, option) ?? [])
      .filter(({ worth }) => worth > RAISING / 2);
    return this.makeFirst(actor, choices);
  }

  private optionsOf(actor: Fighter): Option[] {
    const { sandbox, repertoire } = this.around;
    return [...repertoire.movesOf(sandbox, actor).map((known) => ({ known })), ...this.grantedTo(actor)];
  }

  private grantedTo(actor: Fighter): Option[] {
    const { sandbox, repertoire } = this.around;
    const options: Option[] = [];
    for (const effect of workingEffectsOn(sandbox.state, actor.id))
      for (const known of repertoire.grantedBy(sandbox, actor, effect)) options.push({ known, granting: effect.id });
    return options;
  }

  private isSaving(actor: Fighter): boolean {
    if (this.tactics.resources === 'spend') return false;
    const friends = this.around.field.friendsOf(actor);
    return healthShareOf(friends) > 0.5 && !friends.some(({ isDown }) => isDown);
  }

  private makeBest(actor: Fighter, options: Option[], isSaving: boolean): void {
    if (options.length === 0) return;
    const line = this.inLine(actor);
    this.fightLeft = Math.min(1, 2 * healthShareOf(this.around.field.opponentsOf(actor)));
    if (this.tactics.actions === 'random') return void this.makeFirst(actor, this.anyOf(actor, options, line));

    for (let skipped = 0; skipped < Math.min(line.length, MOST_LOOKED_AT); skipped++) {
      const opponents = skipped === 0 ? line : line.slice(skipped);
      const choices: Choice[] = [];
      const consider = (choice?: Choice) => choice && choice.worth > 0 && choices.push(choice);
      for (const option of options) {
        const { known, granting } = option;
        if (known.move.aim !== 'foe') {
          if (skipped === 0) consider(this.help(actor, option));
          continue;
        }
        // Weighing a move is what shows whether it has bolder ways.
        consider(this.harm(actor, option, opponents));
        for (const way of known.bolder ?? []) consider(this.harm(actor, { known: way, granting }, opponents));
      }
      const isKeptBack = ({ cost }: Choice) => Number(isSaving && cost > 0);
      choices.sort((a, b) => isKeptBack(a) - isKeptBack(b) || b.worth - a.worth);
      // Only the main part of a turn is worth more than what is being saved.
      const affordable = choices.filter((one) => !isKeptBack(one) || one.known.move.part === '');
      if (this.makeFirst(actor, affordable)) return;
    }
  }

  /** The opponents who are standing, in the order in which the side wants to strike them. */
  private inLine(actor: Fighter): Fighter[] {
    const standing = this.around.field.opponentsOf(actor).filter(({ isDown }) => !isDown);
    if (this.tactics.targets === 'random') return this.around.luck.shuffled(standing);
    if (this.tactics.targets === 'weakest') return standing.sort((a, b) => a.health - b.health || 0);
    const first = this.picked++ % standing.length;
    return [...standing.slice(first), ...standing.slice(0, first)];
  }

  private anyOf(actor: Fighter, options: Option[], line: Fighter[]): Choice[] {
    const { field, luck, areaCatches } = this.around;
    const friends = luck.shuffled(field.friendsOf(actor).filter(({ isDefeated }) => !isDefeated));
    return luck.shuffled(options).map((option) => {
      const { aim, most } = option.known.move;
      const among = aim === 'foe' ? line : aim === 'friend' ? friends : [actor];
      return { ...option, targets: among.slice(0, Math.min(most, areaCatches)), worth: 0, cost: 0 };
    });
  }

  private harm(actor: Fighter, option: Option, line: Fighter[]): Choice | undefined {
    const { sandbox, areaCatches } = this.around;
    const { known, granting } = option;
    const [first, second] = line;
    const usual = first && known.on(sandbox, actor, first, granting);
    if (!first || !usual) return undefined;
    let worth = this.worthAgainst(actor, first, usual);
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
        const appraisal = known.on(sandbox, actor, other, granting);
        if (!appraisal) continue;
        targets.push(other);
        worth += this.worthAgainst(actor, other, appraisal);
      }
    }
    return this.choiceOf(actor, option, targets, worth, usual);
  }

  /** The health that it takes, and the turns of theirs that it saves by felling or hindering them. */
  private worthAgainst(actor: Fighter, target: Fighter, appraisal: Appraisal): number {
    const { sandbox, repertoire } = this.around;
    let taken = 0;
    let fells = 0;
    for (const harm of appraisal.harm) {
      taken += Math.min(harm, target.endures);
      if (harm >= target.endures) fells++;
    }
    const tries = appraisal.harm.length;
    const turns = fells / tries + (1 - fells / tries) * this.swayOn(actor, target, appraisal);
    return taken / tries + (turns > 0 ? turns * repertoire.threatOf(sandbox, target, actor) : 0);
  }

  /** An effect is worth nothing twice, or at the price of one that the actor is keeping up, and little near the end. */
  private swayOn(actor: Fighter, target: Fighter, { sway, leaves, isHeld }: Appraisal): number {
    const { state } = this.around.sandbox;
    if (sway === 0 || effectsOn(state, target.id).some(({ name }) => leaves.includes(name))) return 0;
    if (isHeld && effectsOn(state, actor.id).some(({ sustains }) => sustains.length > 0)) return 0;
    return sway * this.fightLeft;
  }

  private help(actor: Fighter, option: Option): Choice | undefined {
    const { sandbox, areaCatches } = this.around;
    const { known, granting } = option;
    const appraisal = known.on(sandbox, actor, actor, granting);
    if (!appraisal) return undefined;
    const { aim, most } = known.move;
    const { meanHarm, frees, summons, healing, sway } = appraisal;
    if (healing + sway + meanHarm + frees + summons === 0) return undefined;
    const helped = (healing + sway === 0 ? [] : aim === 'friend' ? this.worthHelping(actor, sway > 0) : [actor])
      .map((friend) => ({ friend, worth: this.worthTo(actor, friend, appraisal) }))
      .filter(({ worth }) => worth > 0)
      .sort((a, b) => b.worth - a.worth)
      .slice(0, most === Infinity ? areaCatches : Math.max(1, most));
    const turns = frees * FREEDOM + summons;
    const worth = helped.reduce((all, one) => all + one.worth, meanHarm + (turns && turns * this.threatOf(actor)));
    const targets = most === 0 ? [] : helped.length > 0 ? helped.map(({ friend }) => friend) : [actor];
    return this.choiceOf(actor, option, targets, worth, appraisal);
  }

  /** The wounded, and for an effect some others as well. In a crowd, it would take too long to think about everyone. */
  private worthHelping(actor: Fighter, isEffect: boolean): Fighter[] {
    const friends = this.around.field.friendsOf(actor);
    const place = friends.indexOf(actor);
    return friends.filter(
      ({ health, maxHealth }, at) => health < maxHealth / 2 || (isEffect && Math.abs(at - place) <= MOST_LOOKED_AT),
    );
  }

  private worthTo(actor: Fighter, friend: Fighter, appraisal: Appraisal): number {
    const { health, maxHealth, isDown, isDefeated } = friend;
    const { healing } = appraisal;
    if (isDefeated) return 0;
    if (isDown) return this.tactics.healsFallen && healing > 0 ? RAISING + healing : 0;
    const mended = health < maxHealth / 2 ? Math.min(healing, maxHealth - health) * (1 - health / maxHealth) : 0;
    const sway = this.swayOn(actor, friend, appraisal);
    return mended + (sway && sway * this.threatOf(friend));
  }

  private threatOf(fighter: Fighter): number {
    const { sandbox, field, repertoire } = this.around;
    const [opponent] = field.opponentsOf(fighter);
    return opponent ? repertoire.threatOf(sandbox, fighter, opponent) : 0;
  }

  private choiceOf(actor: Fighter, option: Option, targets: Fighter[], gross: number, appraisal: Appraisal): Choice {
    const { backlash, cost, turns } = appraisal;
    const worth = backlash >= actor.endures ? 0 : ((gross - backlash) / turns) * (1 - THRIFT * Math.min(1, cost));
    return { known: option.known, granting: option.granting, targets, worth, cost, isLong: turns > 1 };
  }

  /** The rules have the last word on what is legal. Says whether they let any through. */
  private makeFirst(actor: Fighter, choices: readonly Choice[]): boolean {
    const { sandbox } = this.around;
    for (const { known, granting, targets, cost, isLong } of choices) {
      const { move, isAllowedIn } = known;
      const { design } = move;
      if (design && usesLeft(sandbox, characterOf(sandbox.state, actor.id), design.name, design) === 0) continue;
      const circumstances = isAllowedIn.size > 0 ? this.circumstancesOf(actor, targets) : undefined;
      const wasAllowed = circumstances === undefined || isAllowedIn.get(circumstances);
      if (wasAllowed === false) continue;
      if (!wasAllowed) sandbox.keepCheckpoint();
      const command = known.command([actor.id, granting ?? '', ...targets.map(({ id }) => id)]);
      const isAllowed = sandbox.play(command, cost > 0 && !isLong ? ifUnpaid : undefined) === null;
      if (!isAllowed || !wasAllowed) isAllowedIn.set(circumstances ?? this.circumstancesOf(actor, targets), isAllowed);
      if (isAllowed) return true;
    }
    return false;
  }

  /** All on which a refusal is likely to rest, so that the same one need not be run into again. */
  private circumstancesOf(actor: Fighter, targets: readonly Fighter[]): string {
    const { state } = this.around.sandbox;
    const { spent, memory } = bodyOf(state, actor.id);
    const effects = workingEffectsOn(state, actor.id).map(({ name }) => name);
    const aimedAt = [targets.length, targets[0]?.isDown];
    return JSON.stringify([{ ...spent, [HEALTH]: 0 }, memory.used, state.world.counters, effects, aimedAt]);
  }
}
