// A campaign that exists only in memory. Each command gives a new one, so any point can be gone on from again.
import { refuse } from '../../base/refusal';
import type { JsonObject } from '../../base/schemas';
import { lowestFace } from '../../dice/expression';
import type { FaceSource } from '../../dice/roll';
import { execute } from '../../engine/execute';
import { NO_HISTORY, shelfOf } from '../../engine/in-memory';
import { newCampaign } from '../../engine/new-campaign';
import { waitingPrompts } from '../../engine/waiting';
import { Form, type Page } from '../../kernel/form';
import type { Shelf } from '../../kernel/library';
import type { GameSystem } from '../../kernel/system';
import type { Game } from '../../kernel/table';
import { Contents } from '../../library/contents';
import type { Campaign } from '../../model/campaign';
import type { AnyCommand } from '../../model/command';
import type { Entry } from '../../model/entry';
import { healthOf } from '../../table/pools';

const MOST_PROMPTS = 100;
/** For someone whose health the game leaves to the GM. */
const USUAL_HEALTH = 20;

export class ScratchGame implements Game {
  private constructor(
    readonly system: GameSystem,
    readonly shelf: Shelf,
    readonly state: Campaign,
    private readonly faces: FaceSource,
    readonly entries: readonly Entry[],
  ) {}

  static of(system: GameSystem): ScratchGame {
    const contents = Contents.of(system);
    const library = contents.all.map((entry) => contents.copyFor(contents, entry));
    return new ScratchGame(system, shelfOf(library), newCampaign('The bench', system), lowestFace, []);
  }

  /** With these dice, and an empty log. */
  playing(faces: FaceSource): ScratchGame {
    return new ScratchGame(this.system, this.shelf, this.state, faces, []);
  }

  /** Whatever the GM could overrule is overruled. */
  run(command: AnyCommand): ScratchGame {
    const { system, shelf, faces } = this;
    const services = { step: this.entries.length + 1, faces, shelf, history: NO_HISTORY, games: [] };
    const step = execute(this, { ...command, anyway: true }, services);
    if (!step.ok) refuse(step.reason);
    return new ScratchGame(system, shelf, step.value.state, faces, [...this.entries, ...step.value.entries]);
  }

  adding(name: string, profile: JsonObject): ScratchGame {
    const add = (fields: JsonObject) => this.run({ type: 'add', name, profile: fields }).finish({});
    const next = add(profile);
    const added = Object.values(next.state.characters).at(-1);
    return added && healthOf(next, added).max === null ? add({ ...profile, maxHealth: USUAL_HEALTH }) : next;
  }

  /** Each prompt in turn, answered with these values once the next is asked for. Ends with the game after the last. */
  *pages(values: JsonObject, answered = 0): Generator<Page, ScratchGame> {
    const prompt = waitingPrompts(this).at(-1);
    if (!prompt) return this;
    if (answered >= MOST_PROMPTS) refuse(`The bench stops after ${MOST_PROMPTS} prompts.`);
    const form = new Form(values, true);
    prompt.fill(form);
    yield form.page;
    // As they are shown, since a value that was set for another rule may not be open in this one.
    const shown = form.page.fields.flatMap((field) => (field.key in values && 'value' in field ? [field] : []));
    const answer = Object.fromEntries(shown.map(({ key, value }) => [key, value]));
    return yield* this.run({ type: 'answer', prompt: prompt.id, values: answer }).pages(values, answered + 1);
  }

  finish(values: JsonObject): ScratchGame {
    const pages = this.pages(values);
    for (;;) {
      const next = pages.next();
      if (next.done) return next.value;
    }
  }
}
