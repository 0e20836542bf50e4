import type { MagicSystem } from '@shared/casting/system';
import { waitingPrompts } from '@shared/prompts/waiting';
import { refuse } from '@shared/refusal';
import { everyone } from '@shared/table/characters';
import { findNamed } from '@shared/typed-commands/names';
import { OpenCampaign, type Options } from './open-campaign';

/** Makes a system's sample by playing it, so that it has a log and checkpoints like any other campaign. */
export function createSample(path: string, system: MagicSystem, options?: Options): OpenCampaign {
  const sample = system.sample ?? refuse(`${system.name} has no sample.`);
  const campaign = OpenCampaign.create(path, sample.name, system, options);
  sample.setUp({
    play: (command) => {
      campaign.run(command);
      for (let [prompt] = waitingPrompts(campaign); prompt; [prompt] = waitingPrompts(campaign)) {
        campaign.run({ type: 'answer', prompt: prompt.id });
      }
    },
    character: (name) => findNamed(everyone(campaign.state), name, 'character').id,
    spell: (name) => campaign.library.named('spell', name)?.id ?? refuse(`There is no spell called ${name}.`),
  });
  campaign.sealHistory();
  return campaign;
}
