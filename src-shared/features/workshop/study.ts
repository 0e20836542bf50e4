// All the slow work on a draft, in one place so that it can be done away from the page.
import { attempt, refuse, type Result } from '../../base/refusal';
import { isFields, type JsonObject } from '../../base/schemas';
import { mayBeLeft } from '../../definition/adoption';
import { fileOf, gameOf } from '../../definition/campaign-game';
import type { Mistake } from '../../definition/faults';
import { readSource } from '../../definition/read';
import { parseSource } from '../../definition/source';
import { BLANK } from '../../definition/system';
import type { FaceSource } from '../../dice/roll';
import { previewRules, type RulePreview } from '../../engine/rule-preview';
import type { GameSystem } from '../../kernel/system';
import type { Campaign, GameFile } from '../../model/campaign';
import { Bench, type Rolled, type Setup, type Trial } from './bench';
import type { Edit } from './edits';
import { baseOf, spellSchemaOf } from './known-names';
import { gameLayout } from './layout';
import { samplesAt } from './samples';
import { editedText } from './text-edits';
import { asFields, canonical } from './written';

export interface Reading {
  text: string;
  /** Null while the text is not sound YAML, which no form could be drawn from. */
  written: JsonObject | null;
  mistakes: Mistake[];
}

export class Study {
  /** The last text that had no mistakes. The bench goes on with it while one is being mended. */
  private sound?: { file: GameFile; system: GameSystem; bench?: Bench };
  private isSound = false;

  constructor(
    private readonly games: readonly GameSystem[],
    private readonly faces: FaceSource,
  ) {}

  /** `isAnother` for a new draft, of which the bench must not show the old one's rules. */
  read(input: { text: string; edits: readonly Edit[]; isAnother?: boolean }): Reading {
    const text = input.edits.length > 0 ? editedText(input.text, input.edits) : input.text;
    const source = parseSource(text);
    const checked = readSource(source, this.games);
    if (input.isAnother) this.sound = undefined;
    if (checked.ok) this.sound = { file: fileOf(text, checked.design), system: checked.system };
    this.isSound = checked.ok;

    const { value } = source;
    const mistakes = checked.ok ? [] : checked.mistakes;
    if (source.mistakes.length > 0 || !(value === null || isFields(value))) return { text, written: null, mistakes };
    // What a spell holds is known only once the keys that say so are spelt as the schema has them.
    const rough = asFields(canonical(gameLayout(BLANK.spell), value));
    const layout = gameLayout(spellSchemaOf(rough, baseOf(rough, this.games)));
    return { text, written: rough.spells ? asFields(canonical(layout, rough)) : rough, mistakes };
  }

  try({ setup, state }: { setup: Setup; state: Campaign }): Trial | null {
    return this.benchAt(state)?.try(setup) ?? null;
  }

  roll({ setup, state }: { setup: Setup; state: Campaign }): Result<Rolled> {
    return attempt(() => (this.benchAt(state) ?? refuse('Mend the mistakes first.')).roll(setup, this.faces));
  }

  preview({ state }: { state: Campaign }): Result<{ file: GameFile; preview: RulePreview }> {
    return attempt(() => {
      const { file } = (this.isSound && this.sound) || refuse('Mend the mistakes first.');
      return { file, preview: previewRules({ state, system: gameOf(state, this.games) }, { file }, this.games) };
    });
  }

  /** A game in code has no sample that the bench can read, so the campaign lends two of its own. */
  private benchAt(state: Campaign): Bench | undefined {
    if (!this.sound) return undefined;
    const { system } = this.sound;
    const lends = !mayBeLeft(system) && system.id === state.settings.system;
    return (this.sound.bench ??= new Bench(
      system,
      lends ? samplesAt({ state, system: gameOf(state, this.games) }) : [],
    ));
  }
}
