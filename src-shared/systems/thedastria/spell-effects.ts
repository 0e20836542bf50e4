// A spell landing: the targets' tests, the outcome, and the buttons that its lasting effects carry.
import type { Part } from '../../breakdown';
import { deliver, type Outcome } from '../../casting/outcomes';
import type { Aiming } from '../../casting/targets';
import { say, secretly } from '../../chronicle/line';
import { log } from '../../chronicle/log';
import { withVariables } from '../../dice/notation';
import type { Run } from '../../prompts/run';
import type { Id } from '../../schemas';
import type { Character } from '../../state/character';
import type { Effect, EffectDesign } from '../../state/effect';
import { characterOf, isHidden, stillHere } from '../../table/characters';
import { damage, heal } from '../../table/movements';
import type { Table } from '../../table/table';
import { askAttribute, rememberAttribute, requestFor, scaleAssumption, testFor } from './checks';
import { spellpowerOf } from './mana';
import type { ThedastriaSpell, Variables } from './spells';
import { TAGS } from './tags';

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

/** One grid for every target's roll and missing die. Gives those who pass. */
function resist(run: Run, { caster: casterId, spell, targets }: Casting, stunts: Part[]): Id[] {
  const { test: attribute } = spell;
  if (attribute === 'none' || targets.length === 0) return [];
  const caster = characterOf(run.state, casterId);
  // A public roll would tell the players that someone unseen is casting.
  const isSecret = isHidden(caster);

  const { spellpower, rows, rolled } = run.ask('grid', `${spell.name}: the targets test`, (form) => {
    const spellpower = form.adjustable('spellpower', spellpowerOf(run, caster, spell.school, stunts));
    const rows = stillHere(run.state, targets).map((target) => {
      const row = form.row(target.id, target.name);
      const die = askAttribute(row, target, attribute);
      const label = secretly(say`${target} resists with ${die.name}`, isSecret);
      row.roll('roll', requestFor(testFor(run, target, [die], 'resistance'), label, target.id));
      return { id: target.id, die };
    });
    const assumed = scaleAssumption(run);
    if (assumed) form.note(`Assumed: ${assumed}`);
    return { spellpower, rows };
  });

  return run.once('verdicts', (table) =>
    rows.flatMap(({ id, die }) => {
      const target = characterOf(table.state, id);
      rememberAttribute(table, target, die);
      const passes = rolled(`${id}.roll`).total >= spellpower;
      log(table, 'result', secretly(say`${target} ${passes ? 'resists' : 'fails to resist'}`, isSecret));
      return passes ? id : [];
    }),
  );
}

/** Each amount is rolled once for all. Mighty Spell's die joins the same blow, so that armour counts once. */
export function land(run: Run, casting: Casting, outcome: Outcome, on: Aiming, mightyAt: Id | null = null): void {
  const { spell, variables } = casting;
  const caster = characterOf(run.state, casting.caster);
  const values: Record<string, number> = variables;
  const roll = (key: string, formula: string, targets: Id[]) => {
    if (!formula || targets.length === 0) return null;
    const label = secretly(
      say`${caster} rolls ${key} for ${spell.name}`,
      stillHere(run.state, targets).every(isHidden),
    );
    const dice = withVariables(formula, (name) => values[name]).replace(/(\d) +d/g, '$1d');
    return run.roll(key, { label, dice, by: caster.id }).total;
  };

  const harm = roll('damage', outcome.damage, on.targets);
  const mighty =
    harm === null
      ? null
      : roll(
          'extra damage',
          '1d6',
          on.targets.filter((id) => id === mightyAt),
        );
  const healing = roll('healing', outcome.healing, on.targets);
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
  leave(run, caster, casting, outcome.effects, on);
}

function leave(run: Run, caster: Character, casting: Casting, effects: EffectDesign[], on: Aiming): void {
  const { spell, variables, mindFace } = casting;
  const onlyEffects = { damage: '', damageType: '', healing: '', effects };
  deliver(run, onlyEffects, on, { caster, spell: spell.name, variables, data: { mindFace } });
}

/** Harm heals and healing harms, bonuses become penalties, and conditions that have no opposite are left out. */
export function reversed({ damage, healing, effects }: Outcome): Outcome {
  const opposite = { damage: 'heal', heal: 'damage', spend: 'gain', gain: 'spend', test: 'test' } as const;
  return {
    damage: healing,
    damageType: '',
    healing: damage,
    effects: effects.map((effect) => ({
      ...effect,
      name: `${effect.name.slice(0, 180)}, reversed`,
      note: `The opposite of: ${effect.note.slice(0, 1000) || effect.name}`,
      tags: [],
      modifiers: effect.modifiers.map(({ stat, amount }) => ({ stat, amount: 0 - amount })),
      tick: effect.tick && { ...effect.tick, does: opposite[effect.tick.does] },
    })),
  };
}

const BUTTONS: Partial<Record<string, Effect['buttons'][number]>> = {
  prone: { label: 'Stand up', command: { type: 'thedastria/standUp' } },
  imposing: { label: 'Test Courage', command: { type: 'thedastria/courage' } },
} satisfies Record<keyof typeof TAGS, unknown>;

export function effectAdded(_table: Table, effect: Effect): void {
  if (effect.buttons.length === 0) effect.buttons = effect.tags.flatMap((tag) => BUTTONS[tag] ?? []);
}
