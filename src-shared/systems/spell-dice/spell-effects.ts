// A spell landing: its outcome, and the buttons that its lasting effects carry.
import { z } from 'zod';
import { deliver, type Outcome } from '../../casting/outcomes';
import type { Aiming } from '../../casting/targets';
import type { Run } from '../../prompts/run';
import type { Id } from '../../schemas';
import type { Effect } from '../../state/effect';
import { characterOf, isInGame } from '../../table/characters';
import { addEffect, endEffect } from '../../table/effects';
import { effectsOn, isSuppressed, taggedEffect, workingEffectsOn } from '../../table/modifiers';
import type { Table } from '../../table/table';
import { isMindAffecting, type SpellDiceSpell } from './spells';
import type { Tag } from './tags';

/** A cast once its dice are down. */
export interface Casting extends Aiming {
  caster: Id;
  /** Null when the GM imposes a result with no spell. */
  spell: SpellDiceSpell | null;
  total: number;
  /** The total, unless the GM has set another. */
  dc?: number;
  highest: number;
  powerPaid: number;
}

/** What a lasting effect keeps of the cast. */
export const effectData = z.object({ dc: z.int().default(0), check: z.string().default('') });

export function land(run: Run, casting: Casting, outcome: Outcome, on: Aiming, isPermanent = false): void {
  const { spell, total, dc = total, highest } = casting;
  const spellTags: Tag[] = [
    ...(spell && isMindAffecting(spell) ? ['mindAffecting' as const] : []),
    ...(spell?.temporal ? ['temporal' as const] : []),
  ];
  const effects = outcome.effects.map((design) => ({
    ...design,
    duration: isPermanent ? '' : design.duration,
    tags: [...new Set([...design.tags, ...spellTags])],
  }));
  deliver(run, { ...outcome, effects }, on, {
    caster: characterOf(run.state, casting.caster),
    spell: spell?.name ?? 'stray magic',
    variables: { total, highest },
    data: { dc, check: spell?.check ?? '' },
  });
}

const BUTTONS: Partial<Record<string, Effect['buttons'][number]>> = {
  breakFree: { label: 'Break free', command: { type: 'spell-dice/breakFree' } },
  temptation: { label: 'Tempted', command: { type: 'spell-dice/tempt' } },
  lure: { label: 'Someone sees it', command: { type: 'spell-dice/tempt' } },
} satisfies Partial<Record<Tag, unknown>>;

export function effectAdded(table: Table, effect: Effect): void {
  if (effect.buttons.length === 0) effect.buttons = effect.tags.flatMap((tag) => BUTTONS[tag] ?? []);
  if (!effect.tags.includes('mindAffecting') || effect.data.shared || effect.bearer === null) return;
  // When one cast strikes several of the linked, each keeps its own effect and not another's echo as well.
  for (const echo of effectsOn(table.state, effect.bearer))
    if (echo.data.shared && echo.name === effect.name) endEffect(table, echo.id, 'silently');
  shareAlongLinks(table, effect);
}

/** A mind-affecting effect on one of the linked lands on them all. */
function shareAlongLinks(table: Table, effect: Effect): void {
  const { state } = table;
  const { bearer } = effect;
  if (!isInGame(state, bearer) || !taggedEffect(state, bearer, 'mindLink')) return;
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
