// One step's view of an action: its names, its people and its stage.
import { refuse } from '../base/refusal';
import { isFields, type Id, type Json, type JsonObject } from '../base/schemas';
import { distributionOfTerm } from '../dice/distribution';
import { valueOf } from '../dice/evaluate';
import type { Term } from '../dice/expression';
import { nameKey, type Name, type Scope } from '../dice/formula';
import { notationOf } from '../dice/printing';
import { remembered } from '../dice/remembered';
import type { Draw, Scene, Stage } from '../kernel/scene';
import type { GameSystem } from '../kernel/system';
import type { Campaign } from '../model/campaign';
import type { Character } from '../model/character';
import { asLine, forGm, secretly, series, type Line } from '../model/line';
import { areOpposed, characterOf, isHidden, isInGame, stillHere } from '../model/people';
import { blocksIn, type Agenda } from './agenda';
import { localCalled, withLocals } from './locals';
import type { Names } from './memory';
import { poolNamed, statOf, valueAtTable, within } from './stats';
import { inTurnOrder } from './targets';

const isLine = (value: Json | undefined): value is Line & JsonObject => isFields(value) && 'gm' in value;

/** Bound where steps run without the action that would lead to them, whose names then count as nothing. */
export const OUT_OF_CONTEXT = 'outofcontext';

const NO_WORDS: Line = { gm: '', players: '' };

const PLACEHOLDER = /\{([^{}]+)\}|\[\[(.*?)\]\]/g;

/** A template's placeholders, each with the text before it, and the text after the last. */
const readTemplate = remembered((template) => {
  let end = 0;
  const slots = [...template.matchAll(PLACEHOLDER)].map(({ 0: whole, 1: formula, 2: aside = '', index }) => {
    const before = template.slice(end, index);
    end = index + whole.length;
    return { before, formula, aside };
  });
  return { slots, last: template.slice(end) };
});

export class StepScene implements Scene {
  readonly system: GameSystem;

  constructor(
    readonly stage: Stage,
    private readonly memory: Names,
    private readonly agenda: Agenda,
    private readonly locals = agenda.locals,
    private readonly standIn?: Character,
  ) {
    this.system = stage.system;
  }

  get state(): Campaign {
    return this.stage.state;
  }

  get actor(): Character {
    const id = this.own('actor');
    return this.actorIfAny ?? (typeof id === 'string' ? characterOf(this.state, id) : refuse('Select who acts.'));
  }

  get actorIfAny(): Character | undefined {
    return this.person(this.own('actor'));
  }

  get targets(): readonly Id[] {
    return (this.own('targets') ?? []) as Id[];
  }

  readonly scope: Scope = (name) => {
    const head = name[0] ?? '';
    const value = head === 'target' ? (this.targets[0] ?? null) : this.own(head);
    if (value === undefined) {
      const known = valueAtTable(this, name) ?? this.statOf(this.actorIfAny, name, 0);
      return known === undefined && this.own(OUT_OF_CONTEXT) ? null : known;
    }
    const person = name.length > 1 ? this.person(value) : undefined;
    return person ? this.statOf(person, name, 1) : within(value, name, 1);
  };

  readsHealthOf(id: Id): void {
    this.stage.foresight?.settle(id);
  }

  recall(name: string): Json | undefined {
    return this.own(nameKey(name));
  }

  bind(names: JsonObject): void {
    for (const name in names) this.memory.set(nameKey(name), names[name]);
  }

  with(locals: JsonObject, standIn = this.standIn): Scene {
    return new StepScene(this.stage, this.memory, this.agenda, withLocals(this.locals, locals), standIn);
  }

  people(who: string): Character[] {
    const key = nameKey(who);
    if (key === 'actor') return this.actorIfAny ? [this.actorIfAny] : [];
    const people = peopleCalled(this, who);
    return this.stage.foresight?.narrow(people, (this.memory.get('targets') ?? []) as Id[]) ?? people;
  }

  line(template: string): Line {
    const { slots, last } = readTemplate(template);
    let gm = '';
    let players: string | null = '';
    for (const { before, formula, aside } of slots) {
      const piece = asLine(formula === undefined ? forGm(this.line(aside).gm) : this.piece(formula));
      gm += before + piece.gm;
      players = players === null || piece.players === null ? null : players + before + piece.players;
    }
    return { gm: gm + last, players: players === null ? null : players + last };
  }

  caption(template: string): Line {
    return this.stage.isUnwatched ? NO_WORDS : this.line(template);
  }

  amount(key: string, term: Term, label: () => Line, by = this.actorIfAny?.id ?? null): Draw<number> {
    return {
      key,
      // Even a roll that names nobody would betray that someone unseen is acting.
      request: () => ({ label: secretly(label(), isActorHidden(this)), dice: notationOf(term), by }),
      read: ({ total }) => total,
      outcomes: () => distributionOfTerm(term).totals,
    };
  }

  rest(): ReturnType<Scene['rest']> {
    return { blocks: blocksIn(this.agenda), names: this.memory.names };
  }

  private own(key: string): Json | undefined {
    this.memory.reads?.add(key);
    const local = localCalled(this.locals, key);
    return local ? local.value : this.memory.get(key);
  }

  private person(id: Json | undefined): Character | undefined {
    if (typeof id !== 'string') return undefined;
    const { state } = this;
    if (!isInGame(state, id)) return undefined;
    return this.standIn?.id === id ? this.standIn : state.characters[id];
  }

  private statOf(person: Character | undefined, name: Name, from: number): Json | undefined {
    const key = name[from] ?? '';
    if (!person) return poolNamed(this, undefined, key)?.value;
    if (key === 'opposed') return !!this.actorIfAny && areOpposed(this.actorIfAny, person);
    return statOf(this, person, name, from);
  }

  /** People go by the names that each audience knows. */
  private piece(formula: string): Line | Character | string {
    const value = valueOf(formula, this.scope);
    if (isLine(value)) return value;
    if (Array.isArray(value)) return series(stillHere(this.state, value as Id[]));
    if (!PEOPLE.has(formula.trim())) return typeof value === 'object' ? '' : `${value}`;
    return this.state.characters[value as Id] ?? 'someone';
  }
}

export const isActorHidden = ({ actorIfAny }: Scene): boolean => actorIfAny !== undefined && isHidden(actorIfAny);

/** The names that hold one person's id. Any other text that looks like an id is only text. */
const PEOPLE = new Set(['actor', 'target', 'who', 'source']);

export function keyed(names: JsonObject): JsonObject {
  const byKey: JsonObject = {};
  for (const name in names) byKey[nameKey(name)] = names[name];
  return byKey;
}

/** All whom a `who` names, including those that the odds do not have in view. */
export function peopleCalled(scene: Scene, who: string): Character[] {
  const { state, actorIfAny: actor } = scene;
  const isFoe = (one: Character) => (actor ? areOpposed(actor, one) : one.side === 'foe');
  switch (nameKey(who)) {
    case 'target':
    case 'targets':
      return stillHere(state, scene.targets);
    case 'party':
      return inTurnOrder(state).filter(({ side }) => side === 'party');
    case 'friends':
      return inTurnOrder(state).filter((one) => !isFoe(one));
    case 'foes':
      return inTurnOrder(state).filter(isFoe);
    case 'everyone':
      return inTurnOrder(state);
    case 'active':
      return stillHere(state, state.world.encounter?.active ?? []);
    case 'nobody':
      return [];
  }
  const ids = scene.recall(who);
  if (ids === undefined) refuse(`“${who}” names nobody here.`);
  return stillHere(state, [ids].flat() as (Id | null)[]);
}

/** What the log and the prompts call the action. The players may know it by another name. */
export const actionName = (scene: Scene): Line => scene.line('{action}');
