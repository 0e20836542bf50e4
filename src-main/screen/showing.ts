// What one campaign shows its players: the public view, unless it is blank, frozen or held back.
import { attempt, refuse } from '@shared/base/refusal';
import { screenSettings, USUAL_SETTINGS, type ScreenSettings } from '@shared/contract/screen';
import type { Backdrop, Screenful } from '@shared/features/views/view';
import type { OpenCampaign } from '../campaign/open-campaign';
import { holdResults, showNextResult, waitingResults } from './held-results';
import { Interlude } from './interlude';

type Changes = Partial<ScreenSettings & { isBlank: boolean; isFrozen: boolean; recap: string }>;

export class Showing {
  private chosen: ScreenSettings;
  /** The backdrop that was up when the screen froze, once the GM has picked another. */
  private frozenBackdrop: Backdrop | null;
  /** The stage, as JSON, that was up when the GM put up a backdrop in its place. */
  private coveredStage: string | null = null;
  private interlude: Interlude | null = null;

  constructor(readonly campaign: OpenCampaign) {
    const { database } = campaign;
    this.chosen = screenSettings.catch(USUAL_SETTINGS).parse(database.meta('screenSettings'));
    this.frozenBackdrop = database.meta<Backdrop>('screenBackdrop') ?? null;
    // A file that cannot be written has said so, and can take no step that would need holding.
    attempt(() => holdResults(campaign, this.chosen.holdsResults));
  }

  get settings(): ScreenSettings {
    return this.chosen;
  }

  /** The recap that has the screen in the middle of a fight, or nothing. */
  get recap(): string {
    const view = this.interlude && this.campaign.projection();
    if (view && this.interlude?.isOverIn(view)) this.interlude = null;
    return this.interlude?.message ?? '';
  }

  screenful(): Screenful | null {
    const view = this.campaign.projection();
    if (!view) return null;
    const { margin, textSize } = this.chosen;
    const { recap } = this;
    if (recap) return { view: { ...view, stage: null, roll: null }, message: recap, picture: null, margin, textSize };
    const { message, picture } = view.round === null ? (this.frozenBackdrop ?? this.chosen) : USUAL_SETTINGS;
    const isCovered = view.round === null && JSON.stringify(view.stage) === this.coveredStage;
    return { view: isCovered ? { ...view, stage: null, roll: null } : view, message, picture, margin, textSize };
  }

  change({ isBlank, isFrozen, recap, ...changes }: Changes): void {
    const { campaign } = this;
    if (recap !== undefined) this.putUpRecap(recap);
    if (isBlank !== undefined || isFrozen !== undefined) campaign.setScreenMode({ isBlank, isFrozen });
    if (Object.keys(changes).length > 0 || this.frozenBackdrop) {
      const { message, picture } = this.frozenBackdrop ?? this.chosen;
      const frozenBackdrop = campaign.screenMode.frozen && { message, picture };
      const chosen = screenSettings.parse({ ...this.chosen, ...changes });
      this.keep({ screenSettings: chosen, screenBackdrop: frozenBackdrop });
      if (!frozenBackdrop && (changes.message || changes.picture))
        this.coveredStage = JSON.stringify(campaign.playerView().stage);
      this.chosen = chosen;
      this.frozenBackdrop = frozenBackdrop;
    }
    holdResults(campaign, this.chosen.holdsResults);
  }

  /** An empty one takes down the one that is up in a fight. */
  private putUpRecap(message: string): void {
    if (!message) return void (this.interlude = null);
    const view = this.campaign.playerView();
    if (view.round === null) return this.change({ message });
    if (this.campaign.screenMode.frozen) refuse('The players’ screen is frozen, so they would miss the recap.');
    this.interlude = new Interlude(message, view);
  }

  /** How many results wait for the GM's key. */
  get waiting(): number {
    return this.chosen.holdsResults ? waitingResults(this.campaign).length : 0;
  }

  showResult(): void {
    const { isBlank, frozen } = this.campaign.screenMode;
    if (this.waiting === 0) return;
    if (isBlank) refuse('The players’ screen is blank, so they would miss the result. Press B first.');
    if (frozen) refuse('The players’ screen is frozen, so they would miss the result. Press F first.');
    showNextResult(this.campaign);
  }

  private keep(values: Record<string, unknown>): void {
    const { database } = this.campaign;
    database.write(() => Object.entries(values).forEach(([key, value]) => database.setMeta(key, value)));
  }
}
