// Starting and removing effects, and bringing creatures in.
import { freeze } from 'immer';
import { entryOf } from '../../base/maps';
import { attempt } from '../../base/refusal';
import { checked, type Id, type Json, type JsonObject } from '../../base/schemas';
import { holds, numberOf, termOf } from '../../dice/evaluate';
import { isRandom } from '../../dice/expression';
import { nameKey, namesIn } from '../../dice/formula';
import { parseDice } from '../../dice/notation';
import { notationOf } from '../../dice/printing';
import { remembered, rememberedByWords } from '../../dice/remembered';
import { certainly } from '../../dice/tally';
import { copyOf } from '../../kernel/changes';
import { log, record } from '../../kernel/log';
import type { NamedStep, Scene, Sequel } from '../../kernel/scene';
import type { GameSystem } from '../../kernel/system';
import { creatureFields } from '../../library/creature';
import { profile } from '../../model/character';
import { nameForGm } from '../../model/disguises';
import { DURATION_EXAMPLES, parseDuration } from '../../model/durations';
import type { Effect, Placement } from '../../model/effect';
import { say, secretly } from '../../model/line';
import { bodyOf, characterOf, isHidden } from '../../model/people';
import { proceeding } from '../../model/progress';
import type { Rules } from '../../model/rules';
import type { EffectDesignInput, StepOf } from '../../model/steps';
import { defeat, defeatedAs } from '../../table/defeat';
import { endIfEmpty, mentionOf } from '../../table/effects';
import { effectsOn } from '../../table/modifiers';
import { announceArrival, bringIn, checkRoomFor, createCharacter, numberedNames } from '../../table/roster';
import { reveal } from '../../table/secrecy';
import { immunityTo } from '../immunity';
import { mayRun, mentionsIn } from '../mentions';
import { stepsOfOutcome, type Outcome } from '../outcomes';
import { damageCountedBy } from '../riders';
import { lookUp } from '../rulebook';
import { keyed } from '../scene';
import { answersTo } from '../sources';
import { heldBy, valuesOf, withAmount } from './flow';

/** The name `lasting`, if a game's steps give it, adds to all that the action leaves running. */
export type Lasting = Partial<Placement> & {
  tags?: string[];
  /** In place of each effect's own. */
  duration?: string;
};

/** Empty if the text needs no names filled in. */
const formulaAndUnitOf = remembered((text): string[] => {
  const [, amount, unit = ''] = /^(?:for )?(.*\S)\s+(\p{L}+)$/u.exec(text.trim()) ?? [];
  return !amount || (!amount.includes('@') && attempt(() => parseDuration(text)).ok) ? [] : [amount, unit];
});

/** "d4 + level rounds" with its names filled in. */
export function durationIn(text: string, { scope }: Pick<Scene, 'scope'>): string {
  const [amount, unit] = formulaAndUnitOf(text);
  return amount ? `${notationOf(termOf(amount, scope))} ${unit}` : text;
}

/** What the design's formulas name of this action is fixed now, since the action will be over when they are read. */
function keptFor(scene: Scene, { modifiers, triggers, actions }: EffectDesignInput, data: JsonObject): JsonObject {
  for (const part of [modifiers, triggers, actions])
    for (const name of part ? mentionsIn(part) : []) {
      const value = scene.recall(name);
      if (typeof value === 'number' || typeof value === 'boolean') data[name] = value;
    }
  return data;
}

/** A condition's rules stay with the game, where the effect finds them by its name. */
function writtenIn({ effect }: StepOf<'effect'>, { rules }: GameSystem): EffectDesignInput {
  if (typeof effect !== 'string') return effect;
  const design = { name: effect, ...lookUp(rules.conditions, effect) };
  return { ...design, modifiers: undefined, triggers: undefined, actions: undefined };
}

/** Each is checked only once, for as long as it is the same frozen object. */
const designs = new WeakMap<Rules, WeakMap<object, (words: readonly string[]) => EffectDesignInput>>();

const designsOf = (step: StepOf<'effect'>, system: GameSystem) =>
  entryOf(
    entryOf(designs, system.rules, () => new WeakMap()),
    typeof step.effect === 'string' ? step : step.effect,
    () => {
      const written = copyOf(writtenIn(step, system));
      return rememberedByWords(([name = '', amount, ...more]) => {
        const tags = [...new Set([...(written.tags ?? []), ...more])];
        const tick = written.tick && { ...written.tick, amount: amount || written.tick.amount };
        return freeze({ ...written, name: name || written.name, tags, tick }, true);
      });
    },
  );

function designFor(step: StepOf<'effect'>, scene: Scene, tags: readonly string[] = []): EffectDesignInput {
  const designWith = designsOf(step, scene.system);
  const { tick } = designWith([]);
  const isOwn = ([name = '']: readonly string[]) => scene.recall(name) !== undefined;
  // A tick's other names are its bearer's, and are read at each tick.
  const amount = tick?.amount && namesIn(tick.amount).some(isOwn) ? notationOf(termOf(tick.amount, scene.scope)) : '';
  return designWith([step.called ? scene.line(step.called).gm : '', amount, ...tags]);
}

export function effect(step: StepOf<'effect'>, scene: Scene): Sequel {
  const { stage } = scene;
  const { tags, duration: fixed, ...lasting } = (scene.recall('lasting') ?? {}) as Lasting;
  const design = designFor(step, scene, tags);
  const written =
    fixed ?? (step.for && heldBy(step.for, scene)) ?? (step.until ? `until ${step.until}` : design.duration);
  const isOnPlace = step.place !== undefined || (step.who === undefined && scene.targets.length === 0);
  const aimedAt = isOnPlace ? [] : scene.people(step.who ?? 'targets');
  const bearers = aimedAt.filter((one) => !immunityTo(scene, one, design));
  const tellOfImmune = () =>
    stage.change((table) => {
      for (const one of aimedAt.filter((other) => !bearers.includes(other)))
        log(table, 'result', say`${one} is immune to ${immunityTo(scene, one, design) ?? ''}`);
    });
  if (!isOnPlace && bearers.length === 0) return void tellOfImmune();

  const actor = scene.actorIfAny;
  const isActorHidden = actor !== undefined && isHidden(actor);
  // On a place, nothing but the hidden actor would explain it.
  const secret = holds(step.secret ?? false, scene.scope) || (lasting.secret ?? (isOnPlace && isActorHidden));
  const place = isOnPlace ? scene.line(step.place ?? '{object}').gm : '';

  const { form } = stage;
  const read = (text: string) => parseDuration(durationIn(text, scene));
  let text = durationIn(written ?? '', scene);
  if (step.editable && !form.has('lasts'))
    text = form.text('lasts', text, { label: 'Lasts', suggestions: DURATION_EXAMPLES, read });
  const duration = read(text);

  const start = (lasts: string) => {
    const data = Object.assign(keptFor(scene, design, { ...lasting.data }), valuesOf(scene, step.keeps));
    const parent = step.needs ? (scene.recall(step.needs) as Id | undefined) : lasting.dependsOn;
    // What it depends on may have ended already, as when a spell fells its own caster.
    if (parent && !(parent in scene.state.world.effects)) return undefined;
    tellOfImmune();
    const count = step.count === undefined ? undefined : Math.floor(numberOf(step.count, scene.scope));
    if (count !== undefined && count < 1) return void (step.as && scene.bind({ [step.as]: null }));
    const counted = typeof step.count === 'string' ? scene.recall(damageCountedBy(step.count)) : undefined;
    const placement = {
      ...lasting,
      data,
      secret,
      place,
      count,
      countsDamage: typeof counted === 'string' ? counted : undefined,
      dependsOn: parent,
      source: actor?.id ?? null,
      renews: true,
      isHolder: step.holds,
      lasts: lasting.lasts ?? parseDuration(lasts),
    };
    const onExpiry = (bearer: Id | null) => {
      if (!step.expires) return lasting.onExpiry;
      const names = { ...keyed(data), action: design.name, actor: bearer, targets: [], object: place };
      return proceeding({ blocks: [{ steps: step.expires }], names });
    };
    const ids = (isOnPlace ? [null] : bearers.map(({ id }) => id)).map((bearer) =>
      stage.startEffect(design, { ...placement, bearer, onExpiry: onExpiry(bearer) }),
    );
    if (step.as) scene.bind({ [step.as]: ids[0] ?? null });
    if (step.holds) scene.bind({ lasting: { ...(scene.recall('lasting') as JsonObject), dependsOn: ids[0] ?? null } });
    return undefined;
  };

  const term = duration.kind === 'span' ? parseDice(duration.amount).term : null;
  if (duration.kind !== 'span' || !term || !isRandom(term)) return start(durationIn(text, scene));
  const name = { gm: nameForGm({ name: design.name, data: lasting.data ?? {} }), players: design.name };
  const label = () => secretly(say`${name} lasts`, secret || isActorHidden || (!isOnPlace && bearers.every(isHidden)));
  const draw = scene.amount('duration', term, label);
  const { unit } = duration;
  return {
    // No odds rest on how long it lasts.
    draws: [{ ...draw, request: () => ({ ...draw.request(), quiet: true }), outcomes: () => certainly(1) }],
    next([total = 1]: number[]) {
      const amount = Math.max(1, total);
      return start(typeof unit === 'number' ? `${amount * unit} seconds` : `${amount} ${unit}s`);
    },
  };
}

/** Ends the effect that `holds` this action's others, if none of them took. One for an outcome `of` no effects stays. */
export const release: NamedStep = (scene, { of }) => {
  const { dependsOn } = (scene.recall('lasting') ?? {}) as Lasting;
  const isMeantToHold = () => !of || mayRun('effect', stepsOfOutcome(of as Outcome));
  return dependsOn && isMeantToHold() ? scene.stage.change((table) => void endIfEmpty(table, dependsOn)) : undefined;
};

/** It keeps its place and its timer, and works again once the `holder` has ended. */
function suppress({ stage }: Scene, id: Id, holder: Json | undefined): void {
  const { effects } = stage.state.world;
  const held = effects[id];
  if (!held || typeof holder !== 'string' || !(holder in effects) || held.suppressors.includes(holder)) return;
  const isAtTheTable = stage.change((table) => {
    held.suppressors.push(holder);
    record(table, { type: 'effect', change: 'suppressed', effect: mentionOf(table.state, held) });
    return true;
  });
  // For the rest of a preview or of the odds, it is as good as ended.
  if (!isAtTheTable) stage.endEffect(id, 'removed');
}

export function remove(step: StepOf<'remove'>, scene: Scene): undefined {
  const { remove: name, who = 'targets', by, count } = step;
  const { stage, state } = scene;
  const key = nameKey(name);
  const takeOff = ({ id, count: all }: Effect, how: 'expired' | 'removed') => {
    if (step.while) return suppress(scene, id, scene.recall(step.while));
    const fewer = count === undefined ? Infinity : Math.floor(numberOf(count, scene.scope));
    if (fewer >= all) stage.endEffect(id, how);
    else if (fewer > 0) stage.useUp(id, fewer);
  };
  const own = key === 'this' && scene.recall('this');
  if (typeof own === 'string') {
    if (count === undefined) return void stage.endEffect(own, 'expired');
    const stack = state.world.effects[own];
    return void (stack && takeOff(stack, 'expired'));
  }
  const makers = by === undefined ? undefined : scene.people(by);
  const found: Effect[] = [];
  for (const { id } of scene.people(who)) found.push(...effectsOn(state, id));
  for (const one of found)
    if (answersTo(scene, one, key) && (!makers || makers.some(({ id }) => id === one.source))) takeOff(one, 'removed');
}

export function defeating({ defeat: who }: StepOf<'defeat'>, scene: Scene): undefined {
  for (const one of scene.people(who)) {
    const { id, name, side } = one;
    scene.stage.foresight?.mark(
      {
        label: `${name} is ${defeatedAs(scene.system, one)}`,
        tone: side === 'foe' ? 'good' : 'bad',
        about: id,
        kind: 'defeat',
      },
      true,
    );
    scene.stage.change((table) => bodyOf(table.state, id).defeated || defeat(table, characterOf(table.state, id)));
  }
}

/** They join the order last. */
export function summon(step: StepOf<'summon'>, scene: Scene): Sequel {
  if (scene.stage.foresight) return undefined;
  return withAmount(scene, 'count', step.count ?? 1, `How many for {action}`, (count) =>
    scene.stage.change((table) => {
      const { state } = table;
      const actor = scene.actorIfAny;
      const side = step.side ?? (!actor || actor.side === 'foe' ? 'foe' : 'ally');
      const fields = { ...creatureFields(table, step.summon), ...step.profile, side };
      checkRoomFor(state, count);
      const names = numberedNames(state, step.summon, Math.max(0, count));
      const made = names.map((name) => createCharacter(table, checked(profile, { ...fields, name })));
      if (!actor || !isHidden(actor)) reveal(state, made);
      for (const { id } of made) bringIn(table, [id], null);
      announceArrival(
        table,
        made.map(({ id }) => id),
      );
      return undefined;
    }),
  );
}
