// A spell landing: its damage, stun or healing, and the effects that it leaves.
import { z } from 'zod';
import { whole, type Id } from '../../base/schemas';
import { capitalized } from '../../base/words';
import { parseDice } from '../../dice/notation';
import type { Roll } from '../../dice/roll';
import type { Form } from '../../kernel/form';
import { logRoll, type Run } from '../../kernel/run';
import { newId, type Game, type Table } from '../../kernel/table';
import { amountLabel, deliver, leaveEffects } from '../../mechanics/outcomes';
import type { Aiming } from '../../mechanics/targets';
import type { Character } from '../../model/character';
import { characterOf, isInGame, stillHere } from '../../model/people';
import { damage, heal } from '../../table/movements';
import { healthOf } from '../../table/pools';
import { startHolding, UPKEEP } from './held-spells';
import type { Working } from './plan';
import { STUN } from './pools';
import { checkFainting, moveWithoutFainting } from './stun';

/** How well a spell was cast. */
export const strength = z.object({ total: whole(), margin: whole(), effectDie: whole(4, 12) });
export type Strength = z.infer<typeof strength>;

/** What a lasting effect keeps of its cast, for a counterspell. Effects of one cast share `cast`. */
export const effectData = z.object({ cast: z.string(), total: z.int() });

const SHARES = { full: 1, half: 0.5, none: 0 };
const SHARE_OPTIONS = (['full', 'half', 'none'] as const).map((value) => ({ value, label: capitalized(value) }));

export interface Landing extends Aiming {
  isHeld: boolean;
  /** Empty if the spell deals nothing. */
  hits: { target: Id; share: number; life: number }[];
}

/** The amount, which the GM may edit, and one grid for what each target takes of it. */
export function askLanding(
  form: Form,
  game: Game,
  caster: Character,
  { name, level, isHeld }: Working,
  { margin, effectDie }: Strength,
  aiming: Aiming,
  mayHold = true,
): Landing {
  const targets = level.deals === 'nothing' ? [] : stillHere(game.state, aiming.targets);
  if (targets.length > 0) {
    const spec = { label: capitalized(level.deals), help: 'Assumed', read: parseDice };
    const proposed = `${margin}+d${effectDie}`;
    const dice = form.text('amount', proposed, spec);
    const label = amountLabel(caster, level.deals, name, targets);
    const inWords = dice === proposed ? `the margin of ${margin}, plus the effect die` : undefined;
    form.roll('effect', { label, dice, inWords, by: caster.id, isLoggedLater: true });
  }
  const hits = targets.map((target) => {
    const row = form.row(`target ${target.id}`, target.name);
    const share = targets.length > 1 ? row.choice('share', 'full', { label: 'Takes', options: SHARE_OPTIONS }) : 'full';
    const lacksLife = level.deals === 'stun' && healthOf(game, target).max === null;
    const life = lacksLife ? row.number('life', 12, { label: 'Life', help: 'Asked once', min: 1, max: 9999 }) : 0;
    return { target: target.id, share: SHARES[share], life };
  });
  // What lasts by itself needs no holding, and a glyph's maker is not there to hold it.
  const fades = [...level.outcome.effects, ...level.leaves].some(({ duration }) => isHeld || duration !== '');
  const hasLostAim = aiming.targets.length > 0 && stillHere(game.state, aiming.targets).length === 0;
  const canHold = fades && mayHold && !hasLostAim;
  const spec = { label: 'Hold it', help: `It lasts for as long as ${caster.name} pays ${UPKEEP} mana a turn.` };
  const holds = canHold && form.toggle('hold', isHeld, spec);
  return { targets: aiming.targets, object: aiming.object, hits, isHeld: holds };
}

export function land(
  run: Run,
  caster: Character,
  working: Working,
  { total, margin, effectDie }: Strength,
  landing: Landing,
  rolled: (key: string) => Roll,
): void {
  const { name, type, level } = working;
  const { data, dependsOn } = run.once('hit', (table) => {
    // Thrown with the placement, but told after the verdict that it follows from.
    const targets = stillHere(
      table.state,
      landing.hits.map(({ target }) => target),
    );
    const label = amountLabel(caster, level.deals, name, targets);
    if (targets.length > 0) logRoll(table, { label, by: caster.id }, rolled('effect'));
    for (const hit of landing.hits) strike(table, working, hit, rolled('effect').total);
    const data = { cast: newId(table), total };
    return { data, dependsOn: landing.isHeld ? startHolding(table, caster.id, name, data) : null };
  });
  const delivery = {
    caster,
    spell: name,
    variables: { total, margin, effect: effectDie, level: level.die },
    data,
    dependsOn: dependsOn !== null && dependsOn in run.state.world.effects ? dependsOn : null,
    ends: landing.isHeld ? ({ kind: 'removed' } as const) : undefined,
  };
  // The spell may have felled its own caster, and so be dropped before it could take hold.
  const lasting = <T>(effects: T[]) => (delivery.dependsOn === dependsOn ? effects : []);
  const onTargets = { ...level.outcome, damageType: level.outcome.damageType || type };
  // With no target and no object, only a spell that needs neither has anything to land on.
  if (landing.targets.length > 0 || landing.object || working.aim === 'nobody')
    deliver(run.part('targets'), { ...onTargets, effects: lasting(onTargets.effects) }, landing, delivery);
  leaveEffects(run.part('place'), lasting(level.leaves), { targets: [], object: landing.object }, delivery);
}

function strike(
  table: Table,
  { caster, name, type, level }: Working,
  hit: Landing['hits'][number],
  full: number,
): void {
  if (hit.share === 0 || !isInGame(table.state, hit.target)) return;
  const target = characterOf(table.state, hit.target);
  const amount = Math.floor(full * hit.share);
  if (hit.life > 0) target.maxHealth = hit.life;
  if (level.deals === 'damage') damage(table, target.id, amount, { source: caster, cause: type || name });
  else if (level.deals === 'healing') heal(table, target.id, amount, { source: caster, cause: name });
  else {
    moveWithoutFainting(table, { kind: 'gain', owner: target.id, pool: STUN, amount, source: caster, cause: name });
    checkFainting(table, target, STUN);
  }
}
