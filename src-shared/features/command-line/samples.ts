// Playing a game's sample: into a campaign, or in memory to find the lines that cannot be run.
import { exert, paidFrom } from '../../base/effort';
import { LIMITS } from '../../base/limits';
import { findNamed } from '../../base/names';
import { attempt, Refusal, refuse } from '../../base/refusal';
import { gameOf } from '../../definition/campaign-game';
import { quoted, type Fault } from '../../definition/faults';
import type { Rehearsal } from '../../definition/read';
import { lowestFace } from '../../dice/expression';
import { execute } from '../../engine/execute';
import { NO_HISTORY, shelfOf } from '../../engine/in-memory';
import { newCampaign } from '../../engine/new-campaign';
import { waitingPrompts } from '../../engine/waiting';
import { BOOKS } from '../../games/books';
import { entryKind, type LibraryEntry, type Shelf } from '../../kernel/library';
import type { SampleTable } from '../../kernel/system';
import type { Game } from '../../kernel/table';
import { Contents } from '../../library/contents';
import type { AnyCommand } from '../../model/command';
import { everyone } from '../../model/people';
import { interpret } from './interpret';
import { verbOf } from './verbs';

interface Venue extends Game {
  library: Pick<Shelf, 'all' | 'named'>;
  /** Throws a refusal. */
  run: (command: AnyCommand) => unknown;
}

export function sampleTableAt(venue: Venue): SampleTable {
  const play = (command: AnyCommand) => {
    venue.run(command);
    for (let [prompt] = waitingPrompts(venue); prompt; [prompt] = waitingPrompts(venue))
      venue.run({ type: 'answer', prompt: prompt.id });
  };
  // It is read for its names, and no typed line adds one that a later line would need.
  let library: LibraryEntry[] | undefined;
  return {
    play(command) {
      library = undefined;
      play(command);
    },
    type(line) {
      library ??= entryKind.options.flatMap((kind) => venue.library.all(kind));
      const reading = interpret(line, { game: venue, selected: [], library });
      const { intent } = reading.ok ? reading.value : refuse(reading.reason);
      play(
        intent.kind === 'command' ? intent.command : refuse('A sample can only change the table. Remove this line.'),
      );
    },
    character: (name) => findNamed(everyone(venue.state), name, 'character').id,
    spell: (name) => venue.library.named('spell', name)?.id ?? refuse(`There is no spell called ${name}.`),
  };
}

/** So a sample has some 250 commands and answers, or fewer if they are costly. */
const EFFORT_OF_COMMAND = LIMITS.effortOfSample / 250;

/** With the lowest dice, so that a file always has the same mistakes. */
export const rehearse: Rehearsal = (design, system) => {
  if (!design.sample) return [];
  const contents = Contents.of(system, BOOKS[system.id]);
  const entries = contents.all.map((entry) => contents.copyFor(contents, entry));
  const shelf = shelfOf(entries);
  const services = { step: 0, faces: lowestFace, shelf, history: NO_HISTORY, games: [system] };
  const venue = {
    system,
    state: newCampaign(design.sample.name, system),
    library: shelf,
    run(command: AnyCommand) {
      exert(EFFORT_OF_COMMAND);
      const step = execute(venue, command, { ...services, step: ++services.step });
      const { state, libraryChanges } = step.ok ? step.value : refuse(step.reason);
      entries.unshift(...libraryChanges.flatMap(({ after }) => (after as LibraryEntry | undefined) ?? []));
      venue.state = state;
      venue.system = gameOf(venue.state, services.games);
    },
  };

  const faults: Fault[] = [];
  const table = sampleTableAt(venue);
  let at = 0;
  const type = (line: string) => {
    const path = ['sample', 'play', at++];
    // What follows a line that failed may need it, so from there on only the first word is judged.
    if (faults.length > 0 && verbOf(line)) return;
    const result = attempt(() => table.type(line));
    if (!result.ok) faults.push({ path, cause: `${quoted(line)} cannot be run. ${result.reason}` });
  };
  const tooLong = () => new Refusal('It is too long to play. Leave some of it out.');
  const whole = attempt(() =>
    paidFrom({ left: LIMITS.effortOfSample }, tooLong, () => system.sample?.setUp({ ...table, type })),
  );
  return whole.ok ? faults : [...faults, { path: ['sample'], cause: `the sample cannot be set up. ${whole.reason}` }];
};
