// What each kind of fighter can do and how well, worked out when it is first needed and kept for the whole forecast.
import { freeze } from 'immer';
import { entryOf } from '../../base/maps';
import type { Id } from '../../base/schemas';
import { rememberedByWords } from '../../dice/remembered';
import type { Game } from '../../kernel/table';
import type { Character } from '../../model/character';
import type { Effect } from '../../model/effect';
import { characterOf } from '../../model/people';
import { workingEffectsOn } from '../../table/modifiers';
import { appraise, bolderWaysOf, isSharedOut, type Appraisal } from './appraisal';
import { Economy, economyOf } from './economy';
import type { Fighter } from './field';
import { actionMoves, isForTurns, movesGrantedBy, movesOf, type BotMove } from './moves';
import type { Rulebooks } from './sandbox';
import { isTelling } from './telling';

/** What has been learned of a move against one kind of target, when they bear effects. */
interface Affected {
  /** By the effect's name. */
  isTelling: Map<string, boolean>;
  /** By the telling effects. */
  appraisals: Map<string, Appraisal | null>;
}

/** For one move and one kind of target. Each takes a dozen tries, and stacks would make them endless. */
const MOST_AFFECTED = 8;

/** One kind of fighter's move, and what has been learned of it. */
export class KnownMove {
  /** By the kind of target. Help, and a hindrance that anyone can try, are taken to be alike for all. */
  private readonly appraisals = new Map<string, Appraisal | null>();
  private readonly affected = new Map<string, Affected>();
  private isShared: boolean | undefined;
  wasMade = false;
  /** In a real fight, whatever its tries showed. */
  hasHarmed = false;
  /** Whether the rules let it through, by the circumstances. It is empty until they have refused it. */
  readonly isAllowedIn = new Map<string, boolean>();
  /** The same frozen command each time, which then need not be checked again. The granting effect may be empty. */
  readonly command = rememberedByWords(([actor = '', granting, ...targets]) =>
    freeze(this.move.command(actor, targets, granting || undefined), true),
  );

  constructor(
    private readonly books: Rulebooks,
    readonly move: BotMove,
    /** The same with more put into it. They are looked for once it has proved unreliable. */
    public bolder?: KnownMove[],
  ) {}

  on(game: Game, actor: Fighter, target: Fighter, granting?: Id): Appraisal | null {
    const { books, move, appraisals } = this;
    const key = move.aim === 'foe' ? target.kind : '';
    const known = appraisals.get(appraisals.has('') ? '' : key);
    if (known !== undefined) return known;
    const [tryout, targets] = [{ books, game, move, actor: actor.id, granting }, move.most > 0 ? [target.id] : []];
    const found = appraise(tryout, targets);
    appraisals.set(!move.isOwn && found?.meanHarm === 0 && found.sway > 0 ? '' : key, found);
    if (found && Economy.PLAIN.costOf(found) > 0 && found.fails > 0.5 && move.aim === 'foe')
      this.bolder ??= bolderWaysOf(tryout, targets).map((way) => new KnownMove(books, way, []));
    return found;
  }

  /** As `on`, but heeding those of the target's effects that change what it does. */
  against(game: Game, actor: Fighter, target: Fighter, granting?: Id): Appraisal | null {
    const usual = this.on(game, actor, target, granting);
    const telling = this.tellingOn(game, actor, target);
    if (telling.length === 0) return usual;
    const { appraisals } = this.affectedOf(target);
    const key = telling
      .map(({ name, count }) => `${name} ${count}`)
      .sort()
      .join();
    if (!appraisals.has(key) && appraisals.size === MOST_AFFECTED) return usual;
    const { books, move } = this;
    const kept = telling.map(({ id }) => id);
    if (!appraisals.has(key))
      appraisals.set(key, appraise({ books, game, move, actor: actor.id, granting, kept }, [target.id]));
    return appraisals.get(key) ?? null;
  }

  tellingOn(game: Game, actor: Fighter, target: Fighter): readonly Effect[] {
    const effects = workingEffectsOn(game.state, target.id);
    if (effects.length === 0) return effects;
    const known = this.affectedOf(target).isTelling;
    return effects.filter((effect) =>
      entryOf(known, effect.name, () => isTelling(game, effect, this.move, [actor.id, target.id])),
    );
  }

  private affectedOf({ kind }: Fighter): Affected {
    return entryOf(this.affected, kind, () => ({ isTelling: new Map(), appraisals: new Map() }));
  }

  isSharedAmong(game: Game, actor: Fighter, first: Fighter, second: Fighter, granting?: Id): boolean {
    const { books, move } = this;
    return (this.isShared ??= isSharedOut({ books, game, move, actor: actor.id, granting }, [first.id, second.id]));
  }

  /** It has been tried, and has never done anything that a fight would notice. */
  get isIdle(): boolean {
    const all = [this, ...(this.bolder ?? [])].flatMap((way) => [
      ...way.appraisals.values(),
      ...[...way.affected.values()].flatMap(({ appraisals }) => [...appraisals.values()]),
    ]);
    return !this.hasHarmed && all.length > 0 && all.every((one) => !one || one.fails === 1);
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
  economy?: Economy;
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

  /** An action's `if` may have come true since their kind was first met. */
  lookAgain(game: Game, fighter: Fighter): void {
    const kind = this.kindOf(game, fighter);
    for (const move of actionMoves(game, characterOf(game.state, fighter.id)))
      if (!kind.moves.some((known) => known.move.name === move.name)) this.learn(kind, move);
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
    const economy = this.economyOf(game, fighter, opponent);
    const harms = kind.moves
      .filter(({ move }) => move.aim === 'foe' && !move.design?.recharge)
      .flatMap((known) => known.on(game, fighter, opponent) ?? [])
      .map((one) => (economy.costOf(one) > 0 ? 0 : (one.meanHarm + one.lingers) / Math.min(1, economy.turnsOf(one))));
    return (kind.threat = Math.max(1, ...harms));
  }

  economyOf(game: Game, fighter: Fighter, opponent: Fighter): Economy {
    const kind = this.kindOf(game, fighter);
    if (kind.economy) return kind.economy;
    const attacks = (kind.parts.get('') ?? []).flatMap(({ known }) => {
      const appraisal = known.move.aim === 'foe' && known.on(game, fighter, opponent);
      return appraisal && appraisal.meanHarm + appraisal.lingers > 0 ? { move: known.move, appraisal } : [];
    });
    const tryout = attacks[0] && { books: this.books, game, move: attacks[0].move, actor: fighter.id };
    const appraisals = attacks.map(({ appraisal }) => appraisal);
    return (kind.economy = tryout ? economyOf(tryout, [opponent.id], appraisals) : Economy.PLAIN);
  }

  /** The keys of the pools from which a turn's moves are paid, with one who has each. */
  get points(): { who: Character; pool: string }[] {
    return [...this.kinds.values()].flatMap(({ character: who, economy }) =>
      economy?.points ? { who, pool: economy.points } : [],
    );
  }

  get made(): BotMove[] {
    return [...this.kinds.values()].flatMap(({ moves }) => moves.flatMap(({ move, wasMade }) => (wasMade ? move : [])));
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
    const fresh: Kind = { character, moves: [], parts: new Map(), granted: new Map() };
    for (const move of movesOf(game, character, this.books.library)) this.learn(fresh, move);
    return entryOf(this.kinds, kind, () => fresh);
  }

  private learn({ moves, parts }: Kind, move: BotMove): void {
    if (!isForTurns(move)) return;
    const known = new KnownMove(this.books, move);
    moves.push(known);
    const options = entryOf(parts, move.part, () => []);
    if (!move.design?.between) options.push({ known });
  }
}
