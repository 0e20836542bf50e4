// Starting and removing effects, and bringing creatures in.
import { attempt } from '../../base/refusal';
import { checked, type Id, type JsonObject } from '../../base/schemas';
import { holds, numberOf, termOf } from '../../dice/evaluate';
import { isRandom } from '../../dice/expression';
import { nameKey, namesIn } from '../../dice/formula';
import { parseDice } from '../../dice/notation';
import { notationOf } from '../../dice/printing';
import { remembered } from '../../dice/remembered';
import { certainly } from '../../dice/tally';
import { log } from '../../kernel/log';
import type { NamedStep, Scene, Sequel } from '../../kernel/scene';
import { creatureFields } from '../../library/creature';
import { profile } from '../../model/character';
import { nameForGm } from '../../model/disguises';
import { DURATION_EXAMPLES, parseDuration } from '../../model/durations';
import type { Placement } from '../../model/effect';
import { say, secretly } from '../../model/line';
import { bodyOf, characterOf, isHidden } from '../../model/people';
import { proceeding } from '../../model/progress';
import type { EffectDesignInput, StepOf } from '../../model/steps';
import { defeat } from '../../table/defeat';
import { endIfEmpty, useUp } from '../../table/effects';
import { effectsOn } from '../../table/modifiers';
import { announceArrival, bringIn, checkRoomFor, createCharacter, numberedNames } from '../../table/roster';
import { reveal } from '../../table/secrecy';
import { immunityTo } from '../immunity';
import { mentionsIn } from '../mentions';
import { stepsOfOutcome, type Outcome } from '../outcomes';
import { conditionsOf, lookUp } from '../rulebook';
import { keyed } from '../scene';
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
function keptFor(scene: Scene, design: EffectDesignInput): JsonObject {
  const { modifiers = [], triggers = [], actions = {} } = design;
  if (modifiers.length + triggers.length + Object.keys(actions).length === 0) return {};
  const isPlain = (name: string) => ['number', 'boolean'].includes(typeof scene.recall(name));
  const names = [modifiers, triggers, actions].flatMap((part) => [...mentionsIn(part)]).filter(isPlain);
  return Object.fromEntries(names.map((name) => [name, scene.recall(name)]));
}

function designFor({ effect, ...step }: StepOf<'effect'>, scene: Scene, lasting: Lasting): EffectDesignInput {
  const { modifiers, triggers, actions, ...known } =
    typeof effect === 'string' ? { name: effect, ...lookUp(scene.system.rules.conditions, effect) } : effect;
  // A condition's rules stay with the game, where the effect finds them by its name.
  const design = typeof effect === 'string' ? known : { ...known, modifiers, triggers, actions };
  const { tick, tags = [] } = design;
  const isOwn = ([name = '']: readonly string[]) => scene.recall(name) !== undefined;
  // A tick's other names are its bearer's, and are read at each tick.
  const amount =
    tick?.amount && namesIn(tick.amount).some(isOwn) ? notationOf(termOf(tick.amount, scene.scope)) : tick?.amount;
  return {
    ...design,
    ...(step.called && { name: scene.line(step.called).gm }),
    tags: [...new Set([...tags, ...(lasting.tags ?? [])])],
    tick: tick && { ...tick, amount },
    duration:
      lasting.duration ??
      (step.for && heldBy(step.for, scene)) ??
      (step.until ? `until ${step.until}` : (design.duration ?? '')),
  };
}

export function effect(step: StepOf<'effect'>, scene: Scene): Sequel {
  const { stage } = scene;
  const { tags, duration: fixed, ...lasting } = (scene.recall('lasting') ?? {}) as Lasting;
  const design = designFor(step, scene, { tags, duration: fixed });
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
  let text = durationIn(design.duration ?? '', scene);
  if (step.editable && !form.has('lasts'))
    text = form.text('lasts', text, { label: 'Lasts', suggestions: DURATION_EXAMPLES, read });
  const duration = read(text);

  const start = (lasts: string) => {
    const data = { ...lasting.data, ...keptFor(scene, design), ...valuesOf(scene, step.keeps) };
    const parent = step.needs ? (scene.recall(step.needs) as Id | undefined) : lasting.dependsOn;
    // What it depends on may have ended already, as when a spell fells its own caster.
    if (parent && !(parent in scene.state.world.effects)) return undefined;
    tellOfImmune();
    const count = step.count === undefined ? undefined : numberOf(step.count, scene.scope);
    const placement = {
      ...lasting,
      data,
      secret,
      place,
      count,
      dependsOn: parent,
      source: actor?.id ?? null,
      renews: true,
      isHolder: step.holds,
    };
    const onExpiry = (bearer: Id | null) => {
      if (!step.expires) return lasting.onExpiry;
      const names = { ...keyed(data), action: design.name, actor: bearer, targets: [], object: place };
      return proceeding({ blocks: [{ steps: step.expires }], names });
    };
    const ids = (isOnPlace ? [null] : bearers.map(({ id }) => id)).map((bearer) =>
      stage.startEffect({ ...design, duration: lasts }, { ...placement, bearer, onExpiry: onExpiry(bearer) }),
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
  const isMeantToHold = () => !of || JSON.stringify(stepsOfOutcome(of as Outcome)).includes('"effect":');
  return dependsOn && isMeantToHold() ? scene.stage.change((table) => void endIfEmpty(table, dependsOn)) : undefined;
};

export function remove({ remove: name, who = 'targets', by, count }: StepOf<'remove'>, scene: Scene): undefined {
  const { stage, state, system } = scene;
  const key = nameKey(name);
  const own = key === 'this' && scene.recall('this');
  if (typeof own === 'string') return void stage.endEffect(own, 'expired');
  const makers = by === undefined ? undefined : scene.people(by);
  for (const one of scene.people(who).flatMap(({ id }) => effectsOn(state, id))) {
    if (makers && !makers.some(({ id }) => id === one.source)) continue;
    const names = [one.name, ...one.tags, ...conditionsOf(system, one).map((condition) => condition.name)];
    if (!names.some((other) => nameKey(other) === key)) continue;
    const fewer = count === undefined ? Infinity : numberOf(count, scene.scope);
    if (fewer >= one.count) stage.endEffect(one.id, 'removed');
    else for (let each = 0; each < fewer; each++) stage.change((table) => useUp(table, one.id));
  }
}

export function defeating({ defeat: who }: StepOf<'defeat'>, scene: Scene): undefined {
  for (const { id } of scene.people(who))
    scene.stage.change((table) => bodyOf(table.state, id).defeated || defeat(table, characterOf(table.state, id)));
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
