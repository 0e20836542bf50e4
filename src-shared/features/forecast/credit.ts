// Whose doing a loss of health is. A trigger takes it in its owner's name, so that has to be told from what came before.
import type { Id } from '../../base/schemas';
import type { Game } from '../../kernel/table';
import type { KeptEvent, MovementEvent } from '../../model/events';
import type { Battlefield, Fighter } from './field';
import { keepsHarming } from './lasting';

export class Credit {
  /** Who last left a harmful effect on each. */
  private readonly afflicters = new Map<Id | null, Id>();
  /** The opponent who last struck or aimed at each, in what is now being played out. */
  private readonly assailants = new Map<Id | null, Id>();

  constructor(private readonly game: Game) {}

  /** What follows is no answer to anything so far. */
  startAfresh(): void {
    if (this.assailants.size > 0) this.assailants.clear();
  }

  follow(event: KeptEvent, field: Battlefield): void {
    if (event.type === 'turn') this.startAfresh();
    else if (event.type === 'action') for (const whom of event.whom) this.noteAssault(event.who, whom, field);
    else if (event.type === 'movement') this.noteAssault(event.source, event.owner, field);
    else if (event.type === 'effect' && event.change === 'began') {
      const { id, bearer, source } = event.effect;
      const effect = this.game.state.world.effects[id];
      if (effect && source && source !== bearer && keepsHarming(this.game, effect)) this.afflicters.set(bearer, source);
    }
  }

  /** It may be a friend of whoever lost it. A price that someone pays is nobody's doing. */
  dealerOf({ source, owner, kind, isLoss }: MovementEvent, field: Battlefield): Fighter | undefined {
    if (source && source !== owner) return field.get(source);
    if (kind === 'spend' && !isLoss) return undefined;
    return field.get(this.assailants.get(owner) ?? this.afflicters.get(owner));
  }

  private noteAssault(by: Id | null | undefined, on: Id | null, field: Battlefield): void {
    const [assailant, victim] = [field.get(by), field.get(on)];
    if (assailant && victim && assailant.isFoe !== victim.isFoe) this.assailants.set(victim.id, assailant.id);
  }
}
