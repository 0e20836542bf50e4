import { findNamed } from '@shared/base/names';
import { refuse } from '@shared/base/refusal';
import { waitingPrompts } from '@shared/engine/waiting';
import { interpret } from '@shared/features/command-line/interpret';
import { entryKind } from '@shared/kernel/library';
import type { GameSystem } from '@shared/kernel/system';
import { everyone } from '@shared/model/people';
import { OpenCampaign, type Options } from './open-campaign';

/** Makes a system's sample by playing it, so that it has a log and checkpoints like any other campaign. */
export function createSample(path: string, system: GameSystem, options?: Options): OpenCampaign {
  const sample = system.sample ?? refuse(`${system.name} has no sample.`);
  const campaign = OpenCampaign.create(path, sample.name, system, options);
  const play = (command: unknown) => {
    campaign.run(command);
    for (let [prompt] = waitingPrompts(campaign); prompt; [prompt] = waitingPrompts(campaign)) {
      campaign.run({ type: 'answer', prompt: prompt.id });
    }
  };
  sample.setUp({
    play,
    type(line) {
      const library = entryKind.options.flatMap((kind) => campaign.library.all(kind));
      const reading = interpret(line, { game: campaign, selected: [], library });
      if (!reading.ok) refuse(`The sample’s line “${line}” cannot be run. ${reading.reason}`);
      const { intent } = reading.value;
      play(intent.kind === 'command' ? intent.command : refuse(`A sample cannot “${line}”.`));
    },
    character: (name) => findNamed(everyone(campaign.state), name, 'character').id,
    spell: (name) => campaign.library.named('spell', name)?.id ?? refuse(`There is no spell called ${name}.`),
  });
  campaign.sealHistory();
  return campaign;
}
