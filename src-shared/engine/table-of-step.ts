// The table that the rules are given for one step, with the mechanics behind it.
import type { Id, JsonObject } from '../base/schemas';
import type { FaceSource } from '../dice/roll';
import type { Library } from '../kernel/library';
import type { GameSystem } from '../kernel/system';
import type { Game, Happening, History, RepeatedTest, Softening, Table } from '../kernel/table';
import { softeningOf, type Blow } from '../mechanics/damage';
import { repeatedTest } from '../mechanics/effect-tests';
import { immunityTo } from '../mechanics/immunity';
import { endow, react } from '../mechanics/reactions';
import { isSourced } from '../mechanics/sources';
import { swayedBy } from '../mechanics/swaying';
import { awaitedCounts } from '../mechanics/triggers';
import type { Campaign } from '../model/campaign';
import type { Character } from '../model/character';
import type { AnyCommand } from '../model/command';
import type { Effect } from '../model/effect';
import type { Tick } from '../model/effect-design';
import type { Entry } from '../model/entry';
import type { LogEvent } from '../model/events';
import { setOff } from './set-off';

const NOBODY: Table['seated'] = new Set();

export class TableOfStep implements Table {
  readonly step: number;
  readonly firstNewId: number;
  thread: number;
  loggedThread?: number;
  isSecret = false;
  readonly faces: FaceSource;
  readonly seated: Table['seated'];
  readonly history: History;
  readonly entries: Entry[] = [];
  readonly isUnwatched: boolean;

  constructor(
    readonly state: Campaign,
    public system: GameSystem,
    {
      step,
      faces,
      history,
      seated = NOBODY,
    }: Pick<Table, 'step' | 'faces' | 'history'> & Partial<Pick<Table, 'seated'>>,
    readonly library: Library,
    readonly anyway: boolean,
    readonly events?: LogEvent[],
  ) {
    this.step = step;
    this.firstNewId = state.nextId;
    this.thread = step;
    this.faces = faces;
    this.seated = seated;
    this.history = history;
    this.isUnwatched = events !== undefined;
  }

  begin(command: AnyCommand): void {
    setOff(this, command);
  }

  react(happening: Happening): void {
    react(this, happening);
  }

  swayedBy(happening: Happening, amounts: JsonObject): (Id | undefined)[] {
    return swayedBy(this, happening, amounts).map(({ source }) => source.effect?.id);
  }

  counts(): number[] {
    return awaitedCounts(this);
  }

  softening(target: Character, blow: Blow, then: Game = this): Softening {
    return softeningOf(then, target, blow);
  }

  repeatedTest(effect: Effect, tick: Tick, bearer: Id): RepeatedTest | null {
    return repeatedTest(this, effect, tick, bearer);
  }

  isImmune(target: Character, effect: Effect): boolean {
    return immunityTo(this, target, effect) !== undefined;
  }

  endow(effect: Effect): void {
    endow(this, effect);
  }

  isSourced(effect: Effect): boolean {
    return isSourced(this, effect);
  }
}
