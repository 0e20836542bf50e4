// Who is fighting and how they fare, kept up to date from events so that no turn has to ask everyone.
import type { Id } from '../../base/schemas';
import type { Game } from '../../kernel/table';
import type { Character } from '../../model/character';
import type { KeptEvent } from '../../model/events';
import { bodyOf, isPresent, present } from '../../model/people';
import { workingEffectsOn } from '../../table/modifiers';
import { HEALTH, healthOf } from '../../table/pools';
import { takesOutOfFight } from './lasting';

export interface Fighter {
  readonly id: Id;
  readonly isFoe: boolean;
  /** Those of one kind have the same actions, with the same odds. */
  readonly kind: string;
  /** Both are infinite for someone with no maximum. */
  health: number;
  maxHealth: number;
  /** The harm that should fell them. Where 0 health fells nobody, that is guessed to be a full health more. */
  endures: number;
  /** Also of one who is helpless for the rest of the fight. */
  isDown: boolean;
  isDefeated: boolean;
}

const kinds = new WeakMap<object, string>();

function kindOf(character: Character): string {
  const { side, defence, attacks, actions, modifiers, triggers, innate, spells, sheet, maxima } = character;
  const known = kinds.get(sheet);
  if (known) return known;
  const kind = JSON.stringify([side, defence, attacks, actions, modifiers, triggers, innate, spells, sheet, maxima]);
  kinds.set(sheet, kind);
  return kind;
}

export class Battlefield {
  private fighters = new Map<Id, Fighter>();
  /** With its allies. */
  party: Fighter[] = [];
  foes: Fighter[] = [];

  constructor(private readonly game: Game) {
    this.muster();
  }

  get(id: Id | null | undefined): Fighter | undefined {
    return id ? this.fighters.get(id) : undefined;
  }

  friendsOf({ isFoe }: Fighter): Fighter[] {
    return isFoe ? this.foes : this.party;
  }

  opponentsOf({ isFoe }: Fighter): Fighter[] {
    return isFoe ? this.party : this.foes;
  }

  follow(event: KeptEvent): void {
    if (event.type === 'movement' && event.pool === HEALTH) this.look(this.get(event.owner));
    else if (event.type === 'effect') this.look(this.get(event.effect.bearer));
    else if (event.type === 'fate') this.look(this.get(event.who));
    else if (event.type === 'roster' || event.type === 'rewind' || event.type === 'row') this.muster();
  }

  private muster(): void {
    const all = present(this.game.state).map((character): Fighter => {
      const { id, side } = character;
      const [isFoe, kind] = [side === 'foe', kindOf(character)];
      return { id, isFoe, kind, health: 0, maxHealth: 0, endures: 0, isDown: false, isDefeated: false };
    });
    for (const one of all) this.look(one);
    this.fighters = new Map(all.map((one) => [one.id, one]));
    this.party = all.filter(({ isFoe }) => !isFoe);
    this.foes = all.filter(({ isFoe }) => isFoe);
  }

  private look(fighter: Fighter | undefined): void {
    const { state, system } = this.game;
    if (!fighter || !isPresent(state, fighter.id)) return;
    const { value, max } = healthOf(this.game, state.characters[fighter.id] as Character);
    fighter.health = max === null ? Infinity : value;
    fighter.maxHealth = max ?? Infinity;
    fighter.endures = fighter.health + (system.standsAtZero ? fighter.maxHealth : 0);
    fighter.isDefeated = bodyOf(state, fighter.id).defeated;
    fighter.isDown =
      fighter.isDefeated ||
      (fighter.health === 0 && !system.standsAtZero) ||
      workingEffectsOn(state, fighter.id).some((effect) => takesOutOfFight(this.game, effect));
  }
}

/** From 0 to 1, for them all together. */
export function healthShareOf(fighters: readonly Fighter[]): number {
  let [left, most] = [0, 0];
  for (const { health, maxHealth, isDown } of fighters) {
    if (maxHealth === Infinity) continue;
    left += isDown ? 0 : health;
    most += maxHealth;
  }
  return most === 0 ? 1 : left / most;
}
