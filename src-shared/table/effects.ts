// Starting and ending effects.
import { freeze } from 'immer';
import { entryOf } from '../base/maps';
import { refuse } from '../base/refusal';
import { isFields, type Id } from '../base/schemas';
import { withVariables } from '../dice/notation';
import { rollWithFaces } from '../dice/real-dice';
import { copyOf } from '../kernel/changes';
import { following, record } from '../kernel/log';
import type { Run } from '../kernel/run';
import { newId, type Table } from '../kernel/table';
import { mentionInWords } from '../kernel/wording/effects';
import type { Campaign } from '../model/campaign';
import { checkedOnce } from '../model/checked-once';
import type { AnyCommand } from '../model/command';
import { nameForGm, trueNameOf } from '../model/disguises';
import { parseDuration, secondsOf } from '../model/durations';
import type { Effect, Placement } from '../model/effect';
import type { Tick } from '../model/effect-design';
import { workOf } from '../model/entry';
import type { EffectMention, Movement } from '../model/events';
import { say, secretly, type Line } from '../model/line';
import { asList, type Modifier } from '../model/modifier';
import { bodyOf, characterOf, isHidden, isInGame, stillHere } from '../model/people';
import { snapshot } from '../model/snapshot';
import { effectDesign, type EffectDesign, type EffectDesignInput } from '../model/steps';
import { raise } from './defeat';
import { endingFor } from './endings';
import { effectsOn } from './modifiers';
import { HEALTH, poolOf, setPool, type Pool } from './pools';
import { renew, twinOf, twinUnder } from './repeats';

export const effectOf = (state: Campaign, id: Id): Effect =>
  state.world.effects[id] ?? refuse('That effect has already ended.');

const designIn = checkedOnce(effectDesign);

const parts = new WeakMap<EffectDesign, Omit<EffectDesign, 'duration'>>();

/** What an effect has of its design. They are frozen, and so can be shared. */
const partsOf = (design: EffectDesign) =>
  entryOf(parts, design, () => freeze(copyOf({ ...design, duration: undefined }), true));

/** Its bearer's health as it stands, if the effect may move their maximum. */
function healthAtStake(table: Table, { bearer, name, modifiers }: Effect): Pool | undefined {
  const isOnHealth = ({ on }: Partial<Modifier>) => asList(on).includes(HEALTH);
  if (!modifiers.some(isOnHealth) && !table.system.rules.conditions?.[name]?.modifiers?.some(isOnHealth))
    return undefined;
  return isInGame(table.state, bearer) ? poolOf(table, bearer, HEALTH) : undefined;
}

/** Starts an effect whose duration has no dice. Use `applyEffect` for one that may. */
export function addEffect(table: Table, input: EffectDesignInput, placement: Placement): Effect {
  const { state } = table;
  const design = designIn(input);
  const { bearer, source = null, secret = false } = placement;
  const duration = placement.lasts ?? parseDuration(design.duration);
  const amount = duration.kind === 'span' && !placement.ends ? rollWithFaces(duration.amount, []).total : 0;
  const placed = copyOf({
    singleUse: design.singleUse || duration.kind === 'use',
    id: String(state.nextId),
    bearer,
    place: placement.place ?? '',
    source,
    aimedAt: placement.aimedAt,
    began: state.world.clock,
    ends: placement.ends ?? { kind: 'removed' as const },
    count: placement.count ?? 1,
    nextTick: firstTick(state, design.tick, bearer),
    frozenAt: null,
    suppressed: false,
    suppressors: [],
    sustains: [],
    isHolder: placement.isHolder,
    buttons: placement.buttons ?? [],
    onExpiry: placement.onExpiry ?? null,
    spell: placement.spell ?? null,
    data: placement.data ?? {},
  });
  const fresh: Effect = Object.assign({}, partsOf(design), placed);

  table.endow(fresh);
  // Only now, since a tag that it has from its condition decides how its rounds are counted.
  if (!placement.ends) fresh.ends = endingFor(state, duration, amount, fresh);
  const parent = placement.dependsOn ? effectOf(state, placement.dependsOn) : undefined;
  const twin =
    parent && !fresh.stacks
      ? twinUnder(state, parent, fresh, secret)
      : twinOf(table, fresh, secret, placement.renews === true);
  const renewed = twin && copyOf({ began: twin.began, ends: twin.ends });
  const health = healthAtStake(table, fresh);
  if (twin && placement.setsCount) fresh.count -= twin.count;
  if (twin) renew(state, twin, fresh);
  const effect = twin ?? register(table, fresh, secret);
  if (parent && (!twin || fresh.stacks)) parent.sustains.push(effect.id);
  if (!placement.silent) {
    const lasts = { ends: effect.ends, singleUse: effect.singleUse };
    const added = twin && fresh.stacks && fresh.count !== 1 ? fresh.count : undefined;
    const { countsDamage } = placement;
    const mention = mentionOf(state, effect);
    record(table, { type: 'effect', change: 'began', effect: mention, lasts, renewed, added, countsDamage });
  }
  // A raised maximum gets someone up who is down, though not someone who is defeated.
  if (
    bearer !== null &&
    health?.value === 0 &&
    health.max !== null &&
    !bodyOf(state, bearer).defeated &&
    poolOf(table, bearer, HEALTH).value > 0
  )
    raise(table, characterOf(state, bearer));
  reactToEffect(table, effect, source);
  return effect;
}

export function reactToEffect(table: Table, effect: Effect, source = effect.source): void {
  const { bearer, name } = effect;
  table.system.reactions.effectAdded?.(table, effect);
  if (bearer !== null) table.react({ on: 'effect', who: bearer, other: source, names: { effect: name } });
}

export function register(table: Table, effect: Effect, secret: boolean): Effect {
  const { state } = table;
  effect.id = newId(table);
  state.world.effects[effect.id] = effect;
  if (effect.bearer !== null) bodyOf(state, effect.bearer).effects.push(effect.id);
  if (secret) state.secretEffects[effect.id] = true;
  return effect;
}

/** Starts an effect on each bearer who is still there, rolling its duration and filling in its `@variables`. */
export function applyEffect(
  run: Run,
  design: EffectDesignInput,
  bearers: readonly (Id | null)[],
  placement: Omit<Placement, 'bearer'> & { variables?: Record<string, number> } = {},
): Id[] {
  const duration = parseDuration(withVariables(design.duration ?? '', (name) => placement.variables?.[name]));
  const isSeen = bearers.includes(null) || stillHere(run.state, bearers).some(({ shownAs }) => shownAs);
  const isRolledInSecret = stillHere(run.state, [placement.source]).some(isHidden);
  const name = { gm: nameForGm({ name: design.name, data: placement.data ?? {} }), players: design.name };
  const label = secretly(say`${name} lasts`, placement.secret === true || !isSeen || isRolledInSecret);
  const amount =
    duration.kind === 'span'
      ? run.roll('duration', { label, dice: duration.amount, by: placement.source, quiet: true }).total
      : 0;

  return run.once('start', (table) => {
    // A variable that the spell does not give is one of the bearer's traits, read at each tick.
    const perTick = withVariables(design.tick?.amount ?? '1', (name) => placement.variables?.[name] ?? `@${name}`);
    const tick = design.tick && { ...design.tick, amount: perTick };
    const lasts = duration.kind === 'span' ? { ...duration, amount: `${Math.max(1, amount)}` } : duration;
    return bearers
      .filter((bearer) => bearer === null || isInGame(table.state, bearer))
      .map(
        (bearer) =>
          addEffect(table, { ...design, tick, duration: '' }, { ...placement, bearer, lasts, renews: true }).id,
      );
  });
}

/** The seconds between ticks that go by the clock, as all do outside a fight. */
export function tickInterval({ settings }: Campaign, tick: Tick): number {
  return tick.when === 'interval' && tick.every ? secondsOf(tick.every, settings.roundSeconds) : settings.roundSeconds;
}

export const ticksOnTurns = (tick: Tick, bearer: Id | null): boolean => tick.when !== 'interval' && bearer !== null;

export function firstTick(state: Campaign, tick: Tick | null, bearer: Id | null): number | null {
  return tick && !ticksOnTurns(tick, bearer) ? state.world.clock + tickInterval(state, tick) : null;
}

export function mentionOf(state: Campaign, effect: Effect): EffectMention {
  const { id, name, count, bearer, place, source } = effect;
  return { id, name, trueName: trueNameOf(effect), count, bearer, place, source, isSecret: id in state.secretEffects };
}

/** "Burning ×2 on Orc", secret if the effect or its bearer is. */
export const effectInWords = (state: Campaign, effect: Effect): Line => mentionInWords(state, mentionOf(state, effect));

/** What a movement owes to an effect's tick. */
export const causedBy = ({
  id,
  name,
  trueName,
  isSecret,
  source,
}: EffectMention): Pick<Movement, 'effect' | 'credit' | 'cause' | 'secretCause'> => ({
  effect: id,
  credit: isSecret ? undefined : source,
  cause: trueName === undefined ? name : { gm: trueName, players: name },
  secretCause: isSecret,
});

/** One of an effect's own commands, told which effect it is about. */
export const commandFor = (effect: Effect, command: AnyCommand): AnyCommand =>
  copyOf({ ...command, effect: effect.id, bearer: effect.bearer });

/** Steps that wait for an effect's end can read `ran_out`. */
const toldWhy = (command: AnyCommand, ranOut: boolean): AnyCommand =>
  command.type === 'proceed' && isFields(command.names)
    ? { ...command, names: { ...command.names, ranout: ranOut } }
    : command;

/** Its time is up, and so is that of all that it holds. */
export const runOut = (table: Table, id: Id): void => endEffect(table, id, 'expired', true);

export function endEffect(
  table: Table,
  id: Id,
  how: 'expired' | 'removed' | 'used' | 'silently' = 'removed',
  ranOut = false,
): void {
  const { state } = table;
  const effect = state.world.effects[id];
  if (!effect) return;
  const onExpiry = how === 'expired' && effect.onExpiry;
  const works = onExpiry ? [workOf(id)] : [];
  // A correction may have brought it back in this step.
  const isFleeting = !table.isUnwatched && !ranOut && (Number(id) >= table.firstNewId || table.earlierRoll);
  const ending = { effect: mentionOf(state, effect), ...(isFleeting && { fleeting: copyOf(effect) }) };
  if (how !== 'silently') following(table, works, () => record(table, { type: 'effect', change: how, ...ending }));

  const health = healthAtStake(table, effect);
  delete state.world.effects[id];
  const body = effect.bearer === null ? undefined : state.world.bodies[effect.bearer];
  if (body) body.effects = body.effects.filter((other) => other !== id);
  // A lowered maximum takes only what no longer fits.
  const left = health && poolOf(table, health.owner, HEALTH);
  if (left && left.value < health.value) setPool(state, left, health.value);
  // In a fight the secret is kept, in case Back or a rewind returns the effect.
  if (!state.world.encounter) delete state.secretEffects[id];

  for (const dependant of effect.sustains) endEffect(table, dependant, 'expired', ranOut);
  if (onExpiry) following(table, works, () => table.begin(toldWhy(commandFor(effect, onExpiry), ranOut)));
  if (how !== 'silently') releaseHolderOf(table, effect);
}

/** What held an effect up ends with the last one that it holds. */
export function releaseHolderOf(table: Table, { id, source }: Pick<Effect, 'id' | 'source'>): void {
  if (source === null) return;
  for (const holder of effectsOn(table.state, source))
    if (holder.isHolder && holder.sustains.includes(id)) endIfEmpty(table, holder.id);
}

export function endIfEmpty(table: Table, holder: Id): void {
  const { effects } = table.state.world;
  if (!effects[holder]?.sustains.some((id) => id in effects)) endEffect(table, holder, 'expired');
}

/** Some of a stack, or the whole of anything else. */
export function useUp(table: Table, id: Id, count = 1): void {
  const effect = table.state.world.effects[id];
  if (!effect || effect.count <= count) return endEffect(table, id, 'used');
  effect.count -= count;
  record(table, { type: 'effect', change: 'lessened', effect: mentionOf(table.state, effect) });
}

/** Ends every effect that was waiting for an event, apart from the frozen. */
export function expireWhere(table: Table, isDue: (effect: Effect) => boolean): void {
  for (const effect of Object.values(snapshot(table.state.world.effects))) {
    if (effect.frozenAt === null && isDue(effect)) runOut(table, effect.id);
  }
}
