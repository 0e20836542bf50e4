// Finds how many of one creature give the danger that is asked for. Like a forecast, it is run one fight at a time.
import { refuse } from '../../base/refusal';
import type { GameSystem } from '../../kernel/system';
import { DANGERS, type Danger, type Figures } from './figures';
import { Forecast } from './forecast';
import type { ForecastRequest } from './request';

export interface TuneRequest extends ForecastRequest {
  /** Places among the plan's encounters, and among that one's troops. */
  encounter: number;
  troop: number;
  danger: Danger;
}

export interface Tried extends Pick<Figures, 'verdict' | 'wins' | 'anyDrops'> {
  count: number;
}

export interface Tuned {
  /** By count. */
  tried: Tried[];
  /** The fewest that give the danger, or else the count that comes nearest. Null until it is done. */
  best: Tried | null;
}

const MOST_TUNED = 40;
const FIGHTS_FOR_EACH = 200;
/** So many are enough to pass over a count whose verdict is two or more from the one that is asked for. */
const FIGHTS_TO_RULE_OUT = 40;

export class Tuning {
  private readonly tried: Tried[] = [];
  /** The most that are known to be too few, and the fewest that are known to be enough. */
  private tooFew = 0;
  private enough = Infinity;
  private count = 1;
  private forecast: Forecast;

  constructor(
    private readonly request: TuneRequest,
    private readonly games: readonly GameSystem[],
  ) {
    const troop = request.plan.encounters?.[request.encounter]?.troops?.[request.troop];
    if (!troop) refuse('Pick a creature to tune.');
    if (troop.arrives === 'later') refuse('Reinforcements are left out of a forecast, so they cannot be tuned.');
    this.forecast = this.forecastFor(this.count);
  }

  get isDone(): boolean {
    return this.enough === this.tooFew + 1 || this.tooFew === MOST_TUNED;
  }

  step(): void {
    const { forecast, count } = this;
    forecast.step();
    if (!forecast.isDone && forecast.fights !== FIGHTS_TO_RULE_OUT) return;
    const { verdict, wins, anyDrops } = forecast.figures;
    const tried = { count, verdict, wins, anyDrops };
    if (!forecast.isDone && Math.abs(this.excessOf(tried)) < 2) return;
    this.tried.push(tried);
    if (this.excessOf(tried) < 0) this.tooFew = count;
    else this.enough = count;
    if (this.isDone) return;
    this.count = this.enough === Infinity ? Math.min(2 * count, MOST_TUNED) : (this.tooFew + this.enough) >> 1;
    this.forecast = this.forecastFor(this.count);
  }

  get result(): Tuned {
    const tried = this.tried.toSorted((a, b) => a.count - b.count);
    const [under, over] = [this.tooFew, this.enough].map((count) => tried.find((one) => one.count === count));
    // Between one too mild and one as much too harsh, the party is given the benefit.
    const best = !over || (under && -this.excessOf(under) <= this.excessOf(over)) ? under : over;
    return { tried, best: (this.isDone && best) || null };
  }

  private excessOf({ verdict }: Tried): number {
    return DANGERS.indexOf(verdict.danger) - DANGERS.indexOf(this.request.danger);
  }

  private forecastFor(count: number): Forecast {
    const { state, library, plan, encounter, troop } = this.request;
    const encounters = plan.encounters?.map((one, at) => ({
      ...one,
      troops: one.troops?.map((own, place) =>
        at === encounter && place === troop ? { ...own, count: `${count}` } : own,
      ),
    }));
    const fights = Math.min(plan.fights ?? Infinity, FIGHTS_FOR_EACH);
    return new Forecast({ state, library, plan: { ...plan, encounters, fights } }, this.games);
  }
}
