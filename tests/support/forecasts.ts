// Forecasts of a test's campaign, asked for as a worker would be.
import { entriesNeeded } from '@shared/features/forecast/entries-needed';
import { Forecast } from '@shared/features/forecast/forecast';
import { SYSTEMS } from '@shared/games/registry';

export const requestFor = ({ campaign }, plan = {}) =>
  structuredClone({ state: campaign.state, library: entriesNeeded(campaign, plan, campaign.library), plan });

export const forecastOf = (game, plan = {}) => new Forecast(requestFor(game, plan), [game.campaign.system, ...SYSTEMS]);

export function finished(work) {
  while (!work.isDone) work.step();
  return work;
}

export const figuresOf = (game, plan = {}) => finished(forecastOf(game, plan)).figures;

/** `counts` are by the creature's name. */
export const troopsOf = (counts) =>
  Object.entries(counts).map(([creature, count]) => ({ creature, count: `${count}` }));

export const against = (counts, plan = {}) => ({ encounters: [{ troops: troopsOf(counts) }], ...plan });

/** The log of a single fight, without its rolls. */
export const oneFightOf = (game, plan = {}) =>
  finished(forecastOf(game, { ...plan, fights: 1 }))
    .log('typical')
    .entries.flatMap(({ kind, text }) => (kind === 'roll' ? [] : text));
