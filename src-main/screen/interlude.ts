// Words that have the screen during a fight, until play goes on. That is read off the players' view, so no secret ends them.
import type { PlayerView } from '@shared/features/views/view';

const fightIn = ({ round, order }: PlayerView) =>
  JSON.stringify([
    round,
    order.map(({ turn, members }) => [turn === 'active', members.map(({ name, health }) => [name, health])]),
  ]);

export class Interlude {
  private readonly fight: string;
  private readonly coveredStage: string;

  constructor(
    readonly message: string,
    view: PlayerView,
  ) {
    this.fight = fightIn(view);
    this.coveredStage = JSON.stringify(view.stage);
  }

  /** A stage that has only been cleared, as by the start of a session, does not end it. */
  isOverIn(view: PlayerView): boolean {
    return fightIn(view) !== this.fight || (view.stage !== null && JSON.stringify(view.stage) !== this.coveredStage);
  }
}
