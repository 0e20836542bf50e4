// What one campaign shows its players: the public view, behind the curtain and any result that is held back.
import { screenSettings, USUAL_SETTINGS, type ScreenSettings } from '@shared/player-view/calls';
import type { Backdrop, PlayerView, Screenful } from '@shared/player-view/view';
import { attempt } from '@shared/refusal';
import type { OpenCampaign } from '../campaign/open-campaign';

const MOST_TIMERS = 4;

/** What the players saw, and how many public lines had been written by then. */
interface Moment {
  view: PlayerView;
  lines: number;
}

export class Showing {
  private chosen: ScreenSettings;
  private held: Moment | null;
  /** The backdrop that was up when the screen froze, once the GM has picked another. */
  private frozenBackdrop: Backdrop | null;
  private previous: (Moment & { result: string | null }) | null = null;

  constructor(readonly campaign: OpenCampaign) {
    const { database } = campaign;
    this.chosen = screenSettings.catch(USUAL_SETTINGS).parse(database.meta('screenSettings'));
    this.held = database.meta<Moment>('screenHeld') ?? null;
    this.frozenBackdrop = database.meta<Backdrop>('screenBackdrop') ?? null;
    this.follow();
  }

  get settings(): ScreenSettings {
    return this.chosen;
  }

  get isHolding(): boolean {
    return this.held !== null;
  }

  screenful(): Screenful | null {
    const { campaign } = this;
    const view = campaign.curtain.isBlank ? null : (this.held?.view ?? campaign.projection());
    if (!view) return null;
    const { margin, textSize } = this.chosen;
    const { message, picture } = view.round === null ? (this.frozenBackdrop ?? this.chosen) : USUAL_SETTINGS;
    const timers = view.timers.slice(0, MOST_TIMERS);
    const moreTimers = view.timers.length - timers.length;
    return { view: { ...view, timers }, moreTimers, message, picture, margin, textSize };
  }

  change({ isBlank, isFrozen, ...changes }: Partial<ScreenSettings & { isBlank: boolean; isFrozen: boolean }>): void {
    const { campaign } = this;
    if (isBlank !== undefined || isFrozen !== undefined) campaign.drawCurtain({ isBlank, isFrozen });
    if (Object.keys(changes).length > 0 || this.frozenBackdrop) {
      const { message, picture } = this.frozenBackdrop ?? this.chosen;
      const frozenBackdrop = campaign.curtain.frozen && { message, picture };
      const chosen = screenSettings.parse({ ...this.chosen, ...changes });
      this.keep({ screenSettings: chosen, screenBackdrop: frozenBackdrop });
      this.chosen = chosen;
      this.frozenBackdrop = frozenBackdrop;
    }
    this.follow();
  }

  /** Call it after every step. When one brings a result, the screen stays whole as it was, health and pools included. */
  follow(): void {
    const { campaign, previous } = this;
    const lines = campaign.state.publicLines;
    const isUndone = this.held !== null && lines <= this.held.lines;
    if (isUndone || !this.chosen.holdsResults) this.showResult();
    if (!this.chosen.holdsResults) {
      this.previous = null;
      return;
    }

    const live = campaign.playerView();
    const result = resultIn(live);
    if (!this.held && previous && lines > previous.lines && result !== null && result !== previous.result)
      this.hold({ view: previous.view, lines: previous.lines });
    this.previous = { view: campaign.curtain.frozen ?? live, lines, result };
  }

  showResult(): void {
    if (this.held) this.hold(null);
  }

  private hold(moment: Moment | null): void {
    this.held = moment;
    // The step itself is saved. If this is not, the hold still works until the app closes.
    attempt(() => this.keep({ screenHeld: moment }));
  }

  private keep(values: Record<string, unknown>): void {
    const { database } = this.campaign;
    database.write(() => Object.entries(values).forEach(([key, value]) => database.setMeta(key, value)));
  }
}

function resultIn({ roll, stage }: PlayerView): string | null {
  const hasResult = stage && (roll || stage.lines.length > 0 || stage.mishaps.length > 0);
  return hasResult ? JSON.stringify([roll, stage]) : null;
}
