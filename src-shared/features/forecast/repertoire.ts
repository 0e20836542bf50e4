// What each kind of fighter can do and how well, worked out when it is first needed and kept for the whole forecast.
import { freeze } from 'immer';
import { entryOf } from '../../base/maps';
import type { Id } from '../../base/schemas';
import { rememberedByWords } from '../../dice/remembered';
import type { Game } from '../../kernel/table';
import type { Character } from '../../model/character';
import type { Effect } from '../../model/effect';
import { characterOf } from '../../model/people';
import { appraise, bolderWaysOf, isSharedOut, type Appraisal } from './appraisal';
import type { Fighter } from './field';
import { isForTurns, movesGrantedBy, movesOf, type Move } from './moves';
import type { Rulebooks } from './sandbox';

/** One kind of fighter's move, and what has been learned of it. */
export class KnownMove {
  /** By the kind of target. Help, and a hindrance that anyone can try, are taken to be alike for all. */
  private readonly appraisals = new Map<string, Appraisal | null>();
  private isShared: boolean | undefined;
  /** Whether the rules let it through, by the circumstances. It is empty until they have refused it. */
  readonly isAllowedIn = new Map<string, boolean>();
  /** The same frozen command each time, which then need not be checked again. The granting effect may be empty. */
  readonly command = rememberedByWords(([actor = '', granting, ...targets]) =>
    freeze(this.move.command(actor, targets, granting || undefined), true),
  );

  constructor(
    private readonly books: Rulebooks,
    readonly move: Move,
    /** The same with more put into it. They are looked for once it has proved unreliable. */
    public bolder?: KnownMove[],
  ) {}

  on(game: Game, actor: Fighter, target: Fighter, granting?: Id): Appraisal | null {
    const { books, move, appraisals } = this;
    const key = move.aim === 'foe' ? target.kind : '';
    const known = appraisals.get(appraisals.has('') ? '' : key);
    if (known !== undefined) return known;
    const [trial, targets] = [{ books, game, move, actor: actor.id, granting }, move.most > 0 ? [target.id] : []];
    const found = appraise(trial, targets);
    appraisals.set(!move.isOwn && found?.meanHarm === 0 && found.sway > 0 ? '' : key, found);
    if (found && found.cost > 0 && found.fails > 0.5 && move.aim === 'foe')
      this.bolder ??= bolderWaysOf(trial, targets).map((way) => new KnownMove(books, way, []));
    return found;
  }

  isSharedAmong(game: Game, actor: Fighter, first: Fighter, second: Fighter, granting?: Id): boolean {
    const { books, move } = this;
    return (this.isShared ??= isSharedOut({ books, game, move, actor: actor.id, granting }, [first.id, second.id]));
  }

  /** It has been tried, and has never done anything that a fight would notice. */
  get isIdle(): boolean {
    const all = [this, ...(this.bolder ?? [])].flatMap(({ appraisals }) => [...appraisals.values()]);
    return all.length > 0 && all.every((one) => !one || one.fails === 1);
  }
}

export interface Option {
  known: KnownMove;
  /** The effect that grants it. */
  granting?: Id;
}

interface Kind {
  /** The first that was met. */
  character: Character;
  moves: KnownMove[];
  /** Those for their own turn, by its part. */
  parts: Map<string, Option[]>;
  /** By the effect's name. */
  granted: Map<string, KnownMove[]>;
  threat?: number;
}

export class Repertoire {
  private readonly kinds = new Map<string, Kind>();

  constructor(private readonly books: Rulebooks) {}

  movesOf(game: Game, fighter: Fighter): KnownMove[] {
    return this.kindOf(game, fighter).moves;
  }

  byPart(game: Game, fighter: Fighter): ReadonlyMap<string, Option[]> {
    return this.kindOf(game, fighter).parts;
  }

  grantedBy(game: Game, fighter: Fighter, effect: Effect): KnownMove[] {
    const known = () =>
      movesGrantedBy(game, effect)
        .filter(isForTurns)
        .map((move) => new KnownMove(this.books, move));
    return entryOf(this.kindOf(game, fighter).granted, effect.name, known);
  }

  /** The harm that they do in a turn, with the best move that costs nothing. */
  threatOf(game: Game, fighter: Fighter, opponent: Fighter): number {
    const kind = this.kindOf(game, fighter);
    if (kind.threat !== undefined) return kind.threat;
    const attacks = kind.moves.filter(({ move }) => move.aim === 'foe' && !move.design?.recharge);
    const harms = attacks
      .map((known) => known.on(game, fighter, opponent))
      .map((one) => (one?.cost ? 0 : one?.meanHarm));
    return (kind.threat = Math.max(1, ...harms.map((harm) => harm ?? 0)));
  }

  /** One of each kind that has fought. */
  get characters(): Character[] {
    return [...this.kinds.values()].map(({ character }) => character);
  }

  /** Each kind's own moves that are never made, since they do nothing that can be counted. */
  get idle(): { who: Character; moves: string[] }[] {
    return [...this.kinds.values()].flatMap(({ character, moves }) => {
      const idle = moves.filter(({ move, isIdle }) => move.isOwn && isIdle);
      return idle.length > 0 ? { who: character, moves: idle.map(({ move }) => move.name) } : [];
    });
  }

  private kindOf(game: Game, { id, kind }: Fighter): Kind {
    const known = this.kinds.get(kind);
    if (known) return known;
    const character = characterOf(game.state, id);
    const moves = movesOf(game, character, this.books.library)
      .filter(isForTurns)
      .map((move) => new KnownMove(this.books, move));
    const parts = new Map(moves.map(({ move }): [string, Option[]] => [move.part, []]));
    for (const known of moves) if (!known.move.design?.between) parts.get(known.move.part)?.push({ known });
    return entryOf(this.kinds, kind, () => ({ character, moves, parts, granted: new Map() }));
  }
}
