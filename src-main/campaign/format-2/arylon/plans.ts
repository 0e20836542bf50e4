// What Arylon's own procedures kept of a cast, and the names by which its steps know the same.
import type { JsonObject } from '@shared/base/schemas';

export interface Level extends JsonObject {
  die: number;
  outcome: JsonObject & { damage: string; damageType: string; healing: string; effects: JsonObject[] };
  leaves: JsonObject[];
}

/** What a spell will do once it works. */
export interface Working extends JsonObject {
  caster: string;
  name: string;
  type: string;
  level: Level;
}

export interface Hand extends JsonObject {
  roller: string;
}

export interface Plan extends Working {
  kind: string;
  targets: string[];
  hands: Hand[];
  threshold: { amount: number }[];
}

export interface Strength extends JsonObject {
  total: number;
  margin: number;
  effectDie: number;
}

export const strengthNames = ({ total, margin, effectDie }: Strength) => ({ total, margin, effect: effectDie });

function workingNames({ caster, name, type, level, aim, isHeld }: Working) {
  const spell = { ...level, name, type, aim, isHeld, isGlyph: false, castingTime: '' };
  return { actor: caster, action: name, spell, level: level.die };
}

export function planNames(plan: Plan) {
  const { kind, targets, hands, object = '', stun, steps, waits = null, invention = null } = plan;
  const names = workingNames(plan);
  return {
    ...names,
    spell: { ...names.spell, ...(plan.spell ? { id: plan.spell } : {}), isGlyph: /glyph/i.test(kind) },
    ...{ kind, targets, object, hands, waits, invention, strain: stun, distance: steps, area: 0 },
    ...{ excused: null, waited: false, maytakelong: false, headline: '{actor} casts {action}' },
  };
}

/** A long cast whose time is up. */
export function finishing(plan: Plan) {
  const threshold = plan.threshold.reduce((all, { amount }) => all + amount, 0);
  return {
    steps: [{ step: 'resume', data: { loses: '' } }, { use: 'see the spell through' }] as JsonObject[],
    names: { ...planNames(plan), aim: plan.aim, threshold, cost: plan.cost ?? 0, commits: true },
  };
}

export const FIRING = [{ use: 'fire the glyph' }];

/** `command` is the old `arylon/fire`. */
export function glyphNames(command: JsonObject) {
  const { working, strength, object, isSecret } = command;
  return { ...workingNames(working as Working), ...strengthNames(strength as Strength), object, secret: isSecret };
}
