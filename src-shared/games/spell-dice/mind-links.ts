// A mind-affecting effect on one of the linked lands on them all.
import type { NamedStep } from '../../kernel/scene';
import type { Table } from '../../kernel/table';
import type { Effect } from '../../model/effect';
import { isInGame } from '../../model/people';
import { addEffect, endEffect } from '../../table/effects';
import { effectsOn, isSuppressed, taggedEffect, workingEffectsOn } from '../../table/modifiers';

export function shareAlongLinks(table: Table, effect: Effect): void {
  const { state } = table;
  const { bearer } = effect;
  if (!effect.tags.includes('mindAffecting') || effect.data.shared || !isInGame(state, bearer)) return;
  // When one cast strikes several of the linked, each keeps its own effect and not another's echo as well.
  for (const echo of effectsOn(state, bearer))
    if (echo.data.shared && echo.name === effect.name) endEffect(table, echo.id, 'silently');
  if (!taggedEffect(state, bearer, 'mindLink')) return;
  const isLink = (other: Effect) => other.tags.includes('mindLink') && !isSuppressed(state, other);
  const circles = workingEffectsOn(state, bearer)
    .filter(isLink)
    .map(({ data }) => data.circle);
  const linked = Object.values(state.world.effects).flatMap((other) =>
    isLink(other) && circles.includes(other.data.circle) ? (other.bearer ?? []) : [],
  );

  for (const other of new Set(linked)) {
    if (other === bearer || workingEffectsOn(state, other).some(({ name }) => name === effect.name)) continue;
    const { source, spell, ends } = effect;
    addEffect(table, effect, {
      bearer: other,
      source,
      spell,
      ends,
      secret: effect.id in state.secretEffects,
      data: { ...effect.data, shared: true },
    });
  }
}

/** Links the targets in a circle of their own. */
export const link: NamedStep = ({ state }) => [{ steps: [{ effect: 'Mind-linked', keeps: { circle: state.nextId } }] }];
