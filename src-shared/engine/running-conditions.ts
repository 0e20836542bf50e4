// An effect finds its condition's modifiers and triggers by name, but has a copy of the rest. That must follow new rules too.
import { checked } from '../base/schemas';
import type { Renames } from '../definition/renamed';
import { nameKey } from '../dice/formula';
import { copyOf, isSame } from '../kernel/changes';
import type { GameSystem } from '../kernel/system';
import type { Table } from '../kernel/table';
import { COMMON_CONDITIONS } from '../library/conditions';
import { withoutRules } from '../library/contents';
import { lookUp } from '../mechanics/rulebook';
import type { Effect } from '../model/effect';
import { plainEffect } from '../model/effect-design';
import { firstTick } from '../table/effects';

function designCalled({ rules }: GameSystem, name: string) {
  const written =
    lookUp(rules.conditions, name) ?? COMMON_CONDITIONS.find((one) => nameKey(one.name) === nameKey(name));
  return written && checked(plainEffect, withoutRules(written));
}

type Design = NonNullable<ReturnType<typeof designCalled>>;

/** What the GM or a spell has made different from the old rules stays as it is. */
function followOwnParts({ state }: Table, effect: Effect, was: Design, is: Design): void {
  if (effect.note === was.note) effect.note = is.note;
  if (effect.stacks === was.stacks) effect.stacks = is.stacks;
  if (effect.singleUse === was.singleUse) effect.singleUse = is.singleUse;
  if (!isSame(effect.tick, was.tick) || isSame(was.tick, is.tick)) return;
  effect.tick = copyOf(is.tick);
  if (was.tick?.when !== is.tick?.when || was.tick?.every !== is.tick?.every)
    effect.nextTick = firstTick(state, is.tick, effect.bearer);
}

/** The effects have their new names already. One whose condition is gone keeps what it has. */
export function followInEffects(table: Table, before: GameSystem, renames: Renames): void {
  const oldNames = new Map([...renames.in('conditions')].map(([from, to]) => [nameKey(to), from]));
  const versionsOf = (name: string) => {
    const [old, is] = [designCalled(before, oldNames.get(nameKey(name)) ?? name), designCalled(table.system, name)];
    const was = old && (renames.entry({ kind: 'condition', data: old }) as Design);
    return was && is && { was, is };
  };
  for (const effect of Object.values(table.state.world.effects)) {
    const own = versionsOf(effect.name);
    if (own) followOwnParts(table, effect, own.was, own.is);

    const all = [effect.name, ...effect.tags].flatMap((name) => versionsOf(name) ?? []);
    const [had, has] = [all.flatMap(({ was }) => was.tags), all.flatMap(({ is }) => is.tags)];
    const unticked = had.filter((tag) => !effect.tags.includes(tag));
    effect.tags = [...new Set([...effect.tags.filter((tag) => has.includes(tag) || !had.includes(tag)), ...has])];
    // It also gains the buttons of any new actions.
    table.endow(effect);
    effect.tags = effect.tags.filter((tag) => !unticked.includes(tag));
  }
}
