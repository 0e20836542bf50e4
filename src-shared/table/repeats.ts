// The same effect, put on someone again. It counts up if it stacks, and otherwise only ever lasts longer.
import { folded } from '../base/words';
import { isSame } from '../kernel/changes';
import type { Table } from '../kernel/table';
import type { Campaign } from '../model/campaign';
import { nameForGm } from '../model/disguises';
import type { ClockEnding, Effect } from '../model/effect';
import { snapshot } from '../model/snapshot';
import { liveAnchor, timeLeft } from './endings';
import { effectsOn } from './modifiers';

/** The running effect that takes the place of a fresh one, if any does. Only a plain repeat `renews` another. */
export function twinOf(table: Table, fresh: Effect, isSecret: boolean, renews: boolean): Effect | undefined {
  const { state } = table;
  const kin = (fresh.bearer === null ? [] : effectsOn(state, fresh.bearer)).filter(
    (other) => folded(nameForGm(other)) === folded(nameForGm(fresh)) && other.id in state.secretEffects === isSecret,
  );
  if (fresh.stacks) return kin[0];
  const isExact = (other: Effect) =>
    isSame(other, { ...fresh, id: other.id, began: other.began, source: other.source });
  // A second grapple must outlive the first holder, and a second charmer be spared as well.
  const alike = kin.filter(({ source }) => source === fresh.source || !table.isSourced(fresh));
  return alike.find((other) => isExact(other) || (renews && canRenew(state, other, fresh)));
}

/** For one that ends with `parent`. No other effect would end at the same moment, and so none can stand for it. */
export const twinUnder = (state: Campaign, parent: Effect, fresh: Effect, isSecret: boolean): Effect | undefined =>
  parent.sustains
    .flatMap((id) => state.world.effects[id] ?? [])
    .find(
      (other) =>
        other.id in state.secretEffects === isSecret && isSame(other, { ...fresh, id: other.id, began: other.began }),
    );

const rulesOf = ({ tags, modifiers, tick, singleUse, spell, data, suppressed, onExpiry }: Effect) => ({
  ...{ tags, modifiers, tick, singleUse, spell, suppressed, onExpiry },
  // Each cast of a spell has facts of its own, and the latest replace the older.
  data: spell === null ? data : null,
});

/** Two that differ in what they do, or in what ends them, both run. Their ticks and modifiers do not add up. */
function canRenew(state: Campaign, running: Effect, fresh: Effect): boolean {
  const kinds = [running.ends.kind, fresh.ends.kind];
  return (
    (kinds[0] === kinds[1] || kinds.includes('removed')) &&
    fresh.onExpiry === null &&
    isSame(rulesOf(running), rulesOf(fresh)) &&
    !Object.values(snapshot(state.world.effects)).some(({ sustains }) => sustains.includes(running.id))
  );
}

export function renew(state: Campaign, twin: Effect, fresh: Effect): void {
  if (fresh.stacks) twin.count += fresh.count;
  else Object.assign(twin, { data: fresh.data, buttons: fresh.buttons });
  if (!outlasts(state, fresh, twin)) return;
  Object.assign(twin, { began: fresh.began, ends: fresh.ends, source: fresh.source });
  if (twin.frozenAt !== null) twin.frozenAt = state.world.clock;
}

function outlasts(state: Campaign, fresh: Effect, running: Effect): boolean {
  const [a, b] = [fresh.ends, running.ends];
  if (a.kind !== 'clock' || b.kind !== 'clock' || running.frozenAt !== null)
    return timeLeft(state, fresh).seconds > timeLeft(state, running).seconds;
  return (a.at - b.at || pointInRound(state, a) - pointInRound(state, b)) > 0;
}

function pointInRound(state: Campaign, ends: ClockEnding): number {
  const anchor = liveAnchor(state, ends);
  const order = state.world.encounter?.order ?? [];
  return anchor ? order.indexOf(anchor.of) + (anchor.edge === 'end' ? 0.5 : 0) : -1;
}
