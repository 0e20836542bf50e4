// A long cast settles its threshold and cost, and then waits. Nothing is paid until the roll.
import { LIMITS } from '../../base/limits';
import type { JsonObject } from '../../base/schemas';
import { log } from '../../kernel/log';
import type { Table } from '../../kernel/table';
import { castInWords } from '../../mechanics/casts';
import { interruption, startCastTimer } from '../../mechanics/long-casts';
import type { Character } from '../../model/character';
import { say } from '../../model/line';
import { isHidden } from '../../model/people';
import { addEffect } from '../../table/effects';
import { plan as planSchema, type Plan } from './plan';
import type { Tag } from './tags';
import type { Terms } from './terms';

export function beginLongCast(table: Table, caster: Character, plan: Plan, terms: Terms, seconds: number): void {
  const threshold = [{ label: 'as settled', amount: terms.threshold }];
  const settled = planSchema.parse({ ...plan, threshold, cost: terms.cost, hands: terms.payers }) as JsonObject;
  log(table, 'result', say`${castInWords(table.state, caster, plan.name, plan)}, which takes time`);
  const timer = startCastTimer(table, caster, {
    name: `Casting ${plan.name}`,
    seconds,
    tags: ['casting' satisfies Tag],
    aimedAt: plan.targets,
    finish: { type: 'arylon/complete', plan: settled },
  });
  for (const { roller } of terms.payers.slice(1)) {
    const helping = { name: `Joined in ${plan.name}`.slice(0, LIMITS.name), tags: ['cannotCast'] };
    addEffect(table, helping, { bearer: roller, source: caster.id, dependsOn: timer.id, secret: isHidden(caster) });
  }
}

export const interrupt = interruption();
