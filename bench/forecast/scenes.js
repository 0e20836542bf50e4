// Tables to forecast, set up by the commands that a GM would give.
import { OpenCampaign } from '@main/campaign/open-campaign';
import { createSample } from '@main/campaign/samples';
import { entriesNeeded } from '@shared/features/forecast/entries-needed';
import { Forecast } from '@shared/features/forecast/forecast';
import { Luck } from '@shared/features/forecast/dice';
import { SYSTEMS, systemOf } from '@shared/games/registry';

export const sampleOf = (game) => createSample(':memory:', systemOf(game), { faces: new Luck(1).faces });

/** A fighter, a rogue, a cleric and a wizard, so many times over. */
export function classicParty(level, times = 1) {
  const campaign = OpenCampaign.create(':memory:', 'The party', systemOf('fifth-edition'));
  for (const name of ['Fighter', 'Rogue', 'Cleric', 'Wizard'])
    campaign.run({ type: 'add', name, count: times, side: 'party', profile: { sheet: { class: name, level } } });
  return campaign;
}

/** `counts` are by the creature's name. */
export const against = (counts) => ({
  encounters: [{ troops: Object.entries(counts).map(([creature, count]) => ({ creature, count: `${count}` })) }],
});

/** As a worker would be sent it. */
export const requestFor = (campaign, plan = {}) =>
  structuredClone({ state: campaign.state, library: entriesNeeded(campaign, plan, campaign.library), plan });

export function figuresOf(campaign, plan) {
  const forecast = new Forecast(requestFor(campaign, plan), SYSTEMS);
  while (!forecast.isDone) forecast.step();
  return forecast.figures;
}
