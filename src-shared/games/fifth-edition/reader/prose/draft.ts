// What has been read so far of a hit or a failed save, as its clauses add to it.
import { sum } from '../../../../base/breakdown';
import type { Modifier } from '../../../../model/modifier';
import type { ActionDesign, Step, StepOf, Steps, Trigger } from '../../../../model/steps';
import { partOf, type Part } from './amounts';
import type { Length } from './lengths';

export interface Setting {
  /** The name of the attack, action or spell, for an effect that is no condition. */
  name: string;
  /** A spell's duration. */
  lasts?: string;
  /** Makes a spell's dice grow with its slot or its caster. */
  scaled?: (part: Part, isLater?: boolean) => Part;
  /** A formula for how many attacks a spell makes, if more than one. */
  missiles?: string;
  /** The sentences that are carried out in some other way. */
  isElsewhere?: (sentence: string) => boolean;
  /** It is a save that comes after an attack's damage. */
  followsBlow?: boolean;
  /** The steps stand under the failed save itself, and so can read by how much it failed. */
  hasMargin?: boolean;
  /** The steps are a trigger's, so the bearer is the actor. */
  who?: 'actor';
}

interface Effect {
  name: string;
  length?: Length;
  guard: string;
  escape?: number;
  /** It ends with this one. */
  parent?: Effect;
  modifiers: Modifier[];
  triggers: Trigger[];
  actions?: Record<string, ActionDesign>;
  singleUse?: boolean;
  tags?: string[];
}

export type Counting = Pick<StepOf<'damage'>, 'as' | 'counting'>;

export class Draft {
  readonly parts: Part[] = [];
  readonly effects: Effect[] = [];
  readonly others: Steps = [];
  counts: Counting | undefined;
  /** The guard for a save that fails by so much. It holds for the sentences after it, which tell more of that case. */
  badly = '';
  /** These three hold until the end of the sentence. */
  guard = '';
  parent: Effect | undefined;
  length: Length | undefined;

  constructor(readonly setting: Setting) {}

  part(amount: string, type?: string, isLater = false): Part {
    const part = partOf(amount, type);
    return this.setting.scaled?.(part, isLater) ?? part;
  }

  add(name: string, more: Partial<Effect> = {}): Effect {
    const { guard, parent, length } = this;
    const effect = {
      name,
      guard: guard || (parent?.guard ?? ''),
      parent,
      length,
      modifiers: [],
      triggers: [],
      ...more,
    };
    this.effects.push(effect);
    return effect;
  }

  /** The effect that carries a modifier or a trigger. */
  carrier(): Effect {
    const last = this.effects.at(-1);
    return this.parent ?? (last?.name === this.setting.name && !last.length ? last : this.add(this.setting.name));
  }

  /** How many rules it has, so that a sentence can tell whether it added one. */
  get size(): number {
    const ofEffects = this.effects.map((one) => 1 + one.modifiers.length + one.triggers.length + (one.actions ? 1 : 0));
    return this.parts.length + this.others.length + sum(ofEffects);
  }

  /** Has the steps know the damage of this kind, or all of it, as `dealt`. False if they cannot. */
  count(kind = ''): boolean {
    const counting = this.parts.length > 1 && this.parts.find(({ type }) => type === kind.toLowerCase())?.type;
    if (!counting && this.parts.length !== (this.setting.followsBlow ? 0 : 1)) return false;
    if (this.counts && this.counts.counting !== (counting || undefined)) return false;
    this.counts = { as: 'dealt', ...(counting && { counting }) };
    return true;
  }

  /** A step that is for those of whom the sentence's guard holds. */
  guarded(step: Step): number {
    return this.others.push(this.guard ? { among: 'targets', where: this.guard, do: [step] } : step);
  }

  /** The latest effect, or the one that it ends with. */
  root(): Effect | undefined {
    const last = this.effects.at(-1);
    return last?.parent ?? last;
  }

  /** What damage or a shake ends. A sleeper who wakes still has the poison that they slept by. */
  woken(): Effect | undefined {
    const last = this.effects.at(-1);
    return last?.name === 'Unconscious' && last.parent?.name === 'Poisoned' ? last : this.root();
  }

  held(word: string): Effect | undefined {
    return this.effects.findLast(({ name }) => name.toLowerCase().startsWith(word.toLowerCase().slice(0, 5)));
  }
}

/** False if the clause cannot be run after all. */
export type Clause = [pattern: string, take: (draft: Draft, ...groups: string[]) => unknown];
