// Plays one side. Its tactics pick the targets, and it makes the move that is worth most.
import { usesLeft } from '../../mechanics/steps/uses';
import type { KeptEvent } from '../../model/events';
import { bodyOf, characterOf } from '../../model/people';
import { workingEffectsOn } from '../../table/modifiers';
import { findPool, HEALTH } from '../../table/pools';
import type { Appraisal } from './appraisal';
import { isShortFor } from './economy';
import { healthShareOf, type Fighter } from './field';
import { lastResortsOf } from './last-resorts';
import type { KnownMove, Option } from './repertoire';
import type { Tactics } from './request';
import { economyIn, RAISING, Scales, type Choice, type Surroundings } from './scales';

/** So many opponents are thought about before a turn is given up. */
const MOST_LOOKED_AT = 4;

/** Attacks on the first of the `opponents`, and any help if that is wanted. */
function worthMaking(scales: Scales, options: readonly Option[], opponents: Fighter[], withHelp: boolean): Choice[] {
  const choices: Choice[] = [];
  const consider = (choice?: Choice) => choice && choice.worth > 0 && choices.push(choice);
  for (const option of options) {
    const { known, granting } = option;
    if (known.move.aim !== 'foe') {
      if (withHelp) consider(scales.help(option));
      continue;
    }
    // Weighing a move is what shows whether it has bolder ways.
    consider(scales.harm(option, opponents));
    for (const way of known.bolder ?? []) consider(scales.harm({ known: way, granting }, opponents));
  }
  return choices;
}

/** It only leaves an effect on the actor, such as a guard, which they could take up turn after turn and never strike. */
const isStalling = (actor: Fighter, { known, targets, appraisal: one }: Choice) =>
  known.move.aim !== 'foe' &&
  targets.every((target) => target === actor) &&
  !!one &&
  one.meanHarm + one.healing + one.frees + one.summons === 0;

export class Bot {
  /** How many targets the side has picked, for spreading out. */
  private picked = 0;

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

  /** Says whether that took some of the turn's points, and has left some. */
  act(actor: Fighter, part: string): boolean {
    const { points } = economyIn(this.around, actor);
    const pointsLeft = () =>
      points && part === '' ? (findPool(this.around.sandbox, actor.id, points)?.value ?? 0) : 0;
    const before = pointsLeft();
    const lastResort = this.isForAttacking(actor, part) ? part : undefined;
    this.makeBest(actor, this.optionsFor(actor, part), this.isSaving(actor), lastResort);
    return pointsLeft() > 0 && pointsLeft() < before;
  }

  /** With one of the actions that are offered between turns. */
  interject(actor: Fighter, offered: readonly string[]): void {
    const options = this.optionsOf(actor).filter(({ known: { move } }) => move.design && offered.includes(move.name));
    this.makeBest(actor, options, false);
  }

  /** Once the fight is won. Says whether they did anything. */
  tend(actor: Fighter): boolean {
    const options = this.optionsOf(actor).filter(({ known }) => known.move.aim === 'friend');
    const scales = new Scales(this.around, this.tactics, actor);
    const choices = options.flatMap((option) => scales.help(option) ?? []).filter(({ worth }) => worth > RAISING / 2);
    return this.makeFirst(actor, choices);
  }

  private optionsOf(actor: Fighter): Option[] {
    const { sandbox, repertoire } = this.around;
    return [...repertoire.movesOf(sandbox, actor).map((known) => ({ known })), ...this.grantedTo(actor)];
  }

  private optionsFor(actor: Fighter, part: string): Option[] {
    const own = this.around.repertoire.byPart(this.around.sandbox, actor).get(part) ?? [];
    const granted = this.grantedTo(actor).filter(({ known: { move } }) => move.part === part && !move.design?.between);
    return granted.length > 0 ? [...own, ...granted] : own;
  }

  /** The main part of a turn is, and any other for one who has no attack in the main one. */
  private isForAttacking(actor: Fighter, part: string): boolean {
    const { sandbox, repertoire } = this.around;
    return (
      part === '' ||
      !repertoire
        .byPart(sandbox, actor)
        .get('')
        ?.some(({ known }) => known.move.aim === 'foe')
    );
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

  /** With `mustAttackIn`, a part of the turn, they attack in it even if nothing seems worth doing. */
  private makeBest(actor: Fighter, options: Option[], isSaving: boolean, mustAttackIn?: string): void {
    const mustAttack = mustAttackIn !== undefined;
    if (options.length === 0 && !mustAttack) return;
    const line = this.inLine(actor);
    const scales = new Scales(this.around, this.tactics, actor);
    const stalling: Choice[] = [];
    if (this.tactics.actions === 'random') {
      if (this.makeFirst(actor, this.anyOf(actor, options, line))) return;
    } else {
      for (let skipped = 0; skipped < Math.min(line.length, MOST_LOOKED_AT); skipped++) {
        const choices = worthMaking(scales, options, skipped === 0 ? line : line.slice(skipped), skipped === 0);
        choices.sort((a, b) => (isSaving ? a.cost - b.cost : 0) || b.worth - a.worth);
        // Only the main part of a turn is worth more than what is being saved.
        const affordable = isSaving
          ? choices.filter(({ cost, known }) => cost === 0 || known.move.part === '')
          : choices;
        if (mustAttack && affordable.every((one) => isStalling(actor, one))) stalling.push(...affordable);
        else if (this.makeFirst(actor, affordable)) return;
      }
    }
    if (!mustAttack) return;

    this.around.repertoire.lookAgain(this.around.sandbox, actor);
    const now = { actor, options: this.optionsFor(actor, mustAttackIn), line };
    const { proven, guesses } = lastResortsOf(this.around, scales, now, MOST_LOOKED_AT);
    const affordable = isSaving && mustAttackIn !== '' ? proven.filter(({ cost }) => cost === 0) : proven;
    if (!this.makeFirst(actor, affordable, true) && !this.makeFirst(actor, stalling))
      this.makeFirst(actor, guesses, true);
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

  /**
   * The rules have the last word on what is legal. Says whether they let any through. A refusal may have rested on more
   * than is remembered of it, so as a last resort they are asked again about whatever is free.
   */
  private makeFirst(actor: Fighter, choices: readonly Choice[], isLastResort = false): boolean {
    const { sandbox } = this.around;
    for (const { known, granting, targets, cost, appraisal } of choices) {
      const { move, isAllowedIn } = known;
      const { design } = move;
      if (design && usesLeft(sandbox, characterOf(sandbox.state, actor.id), design.name, design) === 0) continue;
      const circumstances = isAllowedIn.size > 0 ? this.circumstancesOf(actor, known, targets) : undefined;
      const wasAllowed = circumstances === undefined || isAllowedIn.get(circumstances);
      if (wasAllowed === false && !(isLastResort && cost === 0)) continue;
      if (!wasAllowed) sandbox.keepCheckpoint();
      const command = known.command([actor.id, granting ?? '', ...targets.map(({ id }) => id)]);
      // A move that takes more than a turn is rolled and paid for at its end.
      const veto = cost > 0 && appraisal?.turns === 1 ? this.ifUnpaid(actor, appraisal) : undefined;
      const isAllowed = sandbox.play(command, veto) === null;
      if (!isAllowed || !wasAllowed)
        isAllowedIn.set(circumstances ?? this.circumstancesOf(actor, known, targets), isAllowed);
      if (!isAllowed) continue;
      known.wasMade = true;
      known.hasHarmed ||= sandbox.hasAnyoneBeenHarmed;
      return true;
    }
    return false;
  }

  /** Some games let one who cannot pay begin, and then give up. A player would have known, so it is fair to think again. */
  private ifUnpaid({ id }: Fighter, appraisal: Appraisal): (events: readonly KeptEvent[]) => string | null {
    return (events) => {
      if (events.some(({ type }) => type === 'movement')) return null;
      const isBegun = events.some(({ type }) => type === 'action' || type === 'roll');
      return isBegun && !isShortFor(this.around.sandbox, id, appraisal) ? null : 'It came to nothing.';
    };
  }

  /** All on which a refusal is likely to rest, so that the same one need not be run into again. */
  private circumstancesOf(actor: Fighter, known: KnownMove, targets: readonly Fighter[]): string {
    const { state } = this.around.sandbox;
    const { spent, memory } = bodyOf(state, actor.id);
    const effects = workingEffectsOn(state, actor.id).map(({ name }) => name);
    const [first] = targets;
    const telling = first && known.move.aim === 'foe' ? known.tellingOn(this.around.sandbox, actor, first) : [];
    const aimedAt = [targets.length, first?.isDown, telling.map(({ name }) => name)];
    return JSON.stringify([{ ...spent, [HEALTH]: 0 }, memory.used, state.world.counters, effects, aimedAt]);
  }
}
