// A spell landing: who takes which outcome, and what stunts add to it.
import type { Part } from '../../base/breakdown';
import type { Id } from '../../base/schemas';
import type { Run } from '../../kernel/run';
import { leaveEffects, rollAmount, type Outcome } from '../../mechanics/outcomes';
import type { Aiming } from '../../mechanics/targets';
import { characterOf, stillHere } from '../../model/people';
import { damage, heal } from '../../table/movements';
import { resist } from './resistance';
import type { ThedastriaSpell, Variables } from './spells';

/** A cast once its dice are down. */
export interface Casting extends Aiming {
  caster: Id;
  spell: ThedastriaSpell;
  variables: Variables;
  /** The face that the caster's Mind die showed. */
  mindFace: number;
}

/** What stunts add to a spell. */
export interface Boost {
  spellpower: Part[];
  /** Who takes Mighty Spell's extra die. */
  mightyAt: Id | null;
}

const NO_BOOST: Boost = { spellpower: [], mightyAt: null };

/** Step 4, and what follows from it. Gives those who took the full effect. */
export function resolveSpell(run: Run, casting: Casting, { spellpower, mightyAt } = NO_BOOST): Id[] {
  const { spell, targets, object } = casting;
  const passed = resist(run.part('resist'), casting, spellpower);
  const affected = targets.filter((target) => !passed.includes(target));
  if (affected.length > 0 || targets.length === 0)
    land(run.part('full'), casting, spell.full, { targets: affected, object }, mightyAt);
  if (passed.length > 0) land(run.part('partial'), casting, spell.partial, { targets: passed, object }, mightyAt);
  return affected;
}

/** Each amount is rolled once for all. Mighty Spell's die joins the same blow, so that armour counts once. */
export function land(run: Run, casting: Casting, outcome: Outcome, on: Aiming, mightyAt: Id | null = null): void {
  const { spell, variables, mindFace } = casting;
  const caster = characterOf(run.state, casting.caster);
  const delivery = { caster, spell: spell.name, variables, data: { mindFace } };
  const harm = rollAmount(run, 'damage', outcome.damage, on.targets, delivery);
  const singledOut = on.targets.filter((id) => harm !== null && id === mightyAt);
  const mighty = rollAmount(run, 'extra damage', '1d6', singledOut, delivery);
  const healing = rollAmount(run, 'healing', outcome.healing, on.targets, delivery);
  run.once('apply', (table) => {
    const how = { source: caster.id, cause: spell.name };
    let taken = 0;
    for (const { id } of stillHere(table.state, on.targets)) {
      const extra = id === mightyAt ? (mighty ?? 0) : 0;
      if (harm !== null) taken += damage(table, id, harm + extra, { ...how, cause: outcome.damageType || spell.name });
      if (healing !== null) heal(table, id, healing, how);
    }
    if (spell.drains && taken > 0) heal(table, caster.id, taken, how);
  });
  leaveEffects(run, outcome.effects, on, delivery);
}
