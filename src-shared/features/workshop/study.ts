// All the slow work on a draft, in one place so that it can be done away from the page.
import { attempt, refuse, type Result } from '../../base/refusal';
import { fileOf, gameOf } from '../../definition/campaign-game';
import type { Mistake } from '../../definition/faults';
import { readSource, type Rehearsal } from '../../definition/read';
import { parseSource } from '../../definition/source';
import type { FaceSource } from '../../dice/roll';
import { previewRules, type RulePreview } from '../../engine/rule-preview';
import type { GameSystem } from '../../kernel/system';
import type { Campaign, GameFile } from '../../model/campaign';
import { Bench, type Rolled, type Setup, type BenchRun } from './bench';
import type { Edit } from './edits';
import type { Sample } from './samples';
import { editedText } from './text-edits';
import { writtenGameIn, type WrittenGame } from './written-game';

export interface Reading extends WrittenGame {
  text: string;
  mistakes: Mistake[];
}

interface OnBench {
  setup: Setup;
  /** Characters of the campaign's, for a game that has no sample which the bench can read. */
  lent?: Sample[];
}

export class Study {
  /** The last text that had no mistakes. The bench goes on with it while one is being mended. */
  private sound?: { file: GameFile; system: GameSystem; bench?: Bench };
  private isSound = false;

  constructor(
    private readonly games: readonly GameSystem[],
    private readonly faces: FaceSource,
    private readonly rehearse: Rehearsal,
  ) {}

  /** `isAnother` for a new draft, of which the bench must not show the old one's rules. */
  read(input: { text: string; edits: readonly Edit[]; isAnother?: boolean }): Reading {
    const text = input.edits.length > 0 ? editedText(input.text, input.edits) : input.text;
    const source = parseSource(text);
    const checked = readSource(source, this.games, { rehearse: this.rehearse });
    if (input.isAnother) this.sound = undefined;
    if (checked.ok) this.sound = { file: fileOf(text, checked.design), system: checked.system };
    this.isSound = checked.ok;

    return { text, mistakes: checked.ok ? [] : checked.mistakes, ...writtenGameIn(source, this.games) };
  }

  try({ setup, lent }: OnBench): BenchRun | null {
    return this.benchWith(lent)?.try(setup) ?? null;
  }

  roll({ setup, lent }: OnBench): Result<Rolled> {
    return attempt(() => (this.benchWith(lent) ?? refuse('Mend the mistakes first.')).roll(setup, this.faces));
  }

  preview({ state }: { state: Campaign }): Result<{ file: GameFile; preview: Result<RulePreview> }> {
    return attempt(() => {
      const { file } = (this.isSound && this.sound) || refuse('Mend the mistakes first.');
      const game = { state, system: gameOf(state, this.games) };
      return { file, preview: attempt(() => previewRules(game, { file }, this.games)) };
    });
  }

  private benchWith(lent: readonly Sample[] = []): Bench | undefined {
    return this.sound && (this.sound.bench ??= new Bench(this.sound.system, lent));
  }
}
