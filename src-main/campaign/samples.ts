import { refuse } from '@shared/base/refusal';
import { sampleTableAt } from '@shared/features/command-line/samples';
import type { GameSystem } from '@shared/kernel/system';
import type { GameFile } from '@shared/model/campaign';
import { OpenCampaign, type Options } from './open-campaign';

/**
 * Makes a system's sample by playing it, so that it has a log and checkpoints like any other campaign.
 * A GM's own game comes with the `file` that it was made from, for the campaign to keep.
 */
export function createSample(path: string, system: GameSystem, options?: Options, file?: GameFile): OpenCampaign {
  const sample = system.sample ?? refuse(`${system.name} has no sample.`);
  const campaign = OpenCampaign.create(path, sample.name, system, options, file);
  try {
    sample.setUp(sampleTableAt(campaign));
  } catch (error) {
    campaign.close();
    throw error;
  }
  campaign.sealHistory();
  return campaign;
}
