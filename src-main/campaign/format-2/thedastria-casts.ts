// What is left of a Thedastria cast that was waiting, worked out from the record of its format 1 procedure.
import type { Json, JsonObject } from '@shared/base/schemas';
import { withTrap } from '@shared/library/intake/first-traps';
import { recordOf, type OldWaiting } from './waiting';

type Outcome = { damage: string; healing: string; effects: Json[] };
export type Spell = JsonObject & { name: string; test: string; full: Outcome; partial: Outcome; requires: Json[] };
export type Pledge = { spell: Spell; targets: string[]; object: string; mana: number; paid: number };
type Roll = { total: number; dice: { face: number }[] };
type Answered<Values> = { values: Values; rolls: Record<string, Roll | undefined> };
type Stunts = {
  picks: Record<string, number>;
  written: { name: string; onTargets: Outcome; onCaster: Outcome }[];
  mightyAt: string | null;
};
type Misfire = {
  casting: Pick<Pledge, 'spell' | 'targets' | 'object'> & { variables: JsonObject };
  isReversed: boolean;
};
type Settled = { does: string; effect?: Json; on?: string[] } & Partial<Misfire>;

const asNow = (spell: Spell): Spell => ({ mostTargets: null, trap: false, ...withTrap(spell.name, spell) });

export const namesOf = ({ spell, targets, object, mana, paid }: Pledge): JsonObject => ({
  ...{ spell: asNow(spell), action: spell.name, aim: spell.aim ?? 'foe', targets, object },
  ...{ mana, cost: paid, boost: 0 },
});

export class OldCast {
  /** The values that its steps name, as `kept.v0` and so on. */
  readonly kept: JsonObject = {};

  constructor(private readonly waiting: OldWaiting) {}

  /** `at` begins the keys of one cast's records. Fast Casting's second has its own. */
  steps(at = ''): Json[] {
    const fast = at !== '';
    const plan = this.record<Answered<{ plan: { pledged: Pledge; timing: { difficulty?: number } } | null }>>(
      `${at}plan`,
    );
    const finish = this.record<Answered<{ finish: { pledged: Pledge; attempt: { difficulty: number } } }>>(
      `${at}finish`,
    );
    const pledged = plan?.values.plan?.pledged ?? finish?.values.finish.pledged;
    const roll = (plan ?? finish)?.rolls.dice;
    if (!pledged || !roll) {
      const spells = this.spells(`${at}spells`).filter(({ time }) => !fast || time !== 'long');
      return [...this.naming({ spells }), { step: 'spell' }, { use: 'Paying', with: { fast } }];
    }

    const difficulty = plan?.values.plan?.timing.difficulty ?? finish?.values.finish.attempt.difficulty ?? 0;
    const faces = { dragon: roll.dice.at(-1)?.face ?? 1, mindFace: roll.dice[0]?.face ?? 1 };
    const cast = { ...namesOf(pledged), ...faces, difficulty, magic: this.record<number>(`${at}verdict`) ?? 0 };
    return [
      ...this.naming(cast),
      ...(roll.total < difficulty ? this.mishap(`${at}mishap/`) : this.success(at, cast, pledged)),
    ];
  }

  spells(key: string): Spell[] {
    return (this.record<Spell[]>(key) ?? []).map(asNow);
  }

  /** A result that the GM has settled, and that waits for real dice. */
  settled(at: string): Json[] | undefined {
    const result = this.record<Answered<{ result: Settled }>>(`${at}settle`)?.values.result;
    if (!result) return undefined;
    const { effect = null, on = [], casting, isReversed } = result;
    if (!casting) return [...this.naming({ targets: on }), { effect }];
    const { spell, targets, object, variables } = casting;
    const names = this.naming({ ...variables, spell: asNow(spell), action: spell.name, targets, object, boost: 0 });
    const landing = [...this.naming({ picks: {} }), ...this.landing(`${at}result/`, casting)];
    return [...names, ...(isReversed ? [{ table: 'Magical Mishaps', row: 4 }] : landing)];
  }

  private mishap(at: string): Json[] {
    const test = this.record<Answered<{ difficulty: number }>>(`${at}test`);
    const roll = test?.rolls.roll;
    if (!roll) return [{ use: 'Self-Discipline' }];
    const row = roll.total >= test.values.difficulty ? "'Recoil'" : (roll.dice.at(-1)?.face ?? 1);
    return this.settled(at) ?? [{ table: 'Magical Mishaps', row }];
  }

  private success(at: string, cast: JsonObject, pledged: Pledge): Json[] {
    const stunts = this.record<Answered<{ stunts: Stunts }>>(`${at}stunts/pick`)?.values.stunts;
    const { picks = {}, mightyAt = null, written = [] } = stunts ?? {};
    const spells = this.spells(`${at}known/spells`).filter(({ time }) => time !== 'long');
    const start = this.naming({ picks, mightyAt, spells, affected: [] });
    const later = { step: 'thedastria/laterStunts' };
    if (!stunts && this.record(`${at}stunts/earned`) && !this.has(`${at}stunts cancelled`))
      return [...start, { try: [{ step: 'thedastria/stuntMenu' }] }, { step: 'thedastria/boostedSpell' }, later];

    const passed = this.record<string[]>(`${at}spell/resist/verdicts`) ?? [];
    const affected = pledged.targets.filter((id) => !passed.includes(id));
    const keys = Object.keys(picks);
    const own = keys.filter((key) => key.startsWith('own '));
    const placeOf = (key: string) => written.findIndex(({ name }) => own.includes(key) && isNamed(key, name));
    const hasBegun = (key: string) =>
      key === 'fast' ? this.has('fast/') : ['targets', 'caster'].some((on) => this.has(`after/${on} ${placeOf(key)}/`));
    const current = keys.findLast(hasBegun);
    const left = Object.fromEntries(Object.entries(picks).slice(current ? keys.indexOf(current) + 1 : 0));
    const rest = [...this.naming({ ...cast, picks: left, spells, affected }), later];
    if (!current) {
      const landing = this.landing(`${at}spell/`, pledged);
      return [...start, ...landing, ...(this.has(`${at}spell/resist/verdicts`) ? rest : [later])];
    }
    if (current === 'fast')
      return [...this.naming({ targets: [], object: '', wanted: null }), { try: this.steps('fast/') }, ...rest];

    const { name = '', onTargets, onCaster } = written[placeOf(current)] ?? {};
    const on = (part: string, outcome: Outcome | undefined, who: Json[]) =>
      outcome
        ? [...who, { step: 'outcome', data: { of: this.leftOf(`after/${part} ${placeOf(current)}/`, outcome) } }]
        : [];
    return [
      ...this.naming({ action: name }),
      ...on('targets', affected.length > 0 ? onTargets : undefined, this.naming({ targets: affected })),
      { each: 'actor', do: on('caster', onCaster, []) },
      ...rest,
    ];
  }

  /** The targets' test if it is still to come, or else what each of the two outcomes has yet to do. */
  private landing(at: string, { spell, targets }: Pick<Pledge, 'spell' | 'targets'>): Json[] {
    const land = { step: 'thedastria/boostedSpell' };
    const passed = this.record<string[]>(`${at}resist/verdicts`);
    if (!passed && spell.test !== 'none' && targets.length > 0) return [land];
    return (['full', 'partial'] as const).flatMap((part) => {
      const those = targets.filter((id) => (passed ?? []).includes(id) === (part === 'partial'));
      if (those.length === 0 && (part === 'partial' || targets.length > 0)) return [];
      const left = { ...asNow(spell), test: 'none', trap: false, full: this.leftOf(`${at}${part}/`, spell[part]) };
      return [...this.naming({ spell: left, targets: those }), land];
    });
  }

  /** An amount that was rolled and not yet applied stays as it fell. */
  private leftOf(at: string, outcome: Outcome): Outcome {
    const amount = (kind: 'damage' | 'healing') => {
      const roll = this.record<Answered<Json>>(`${at}${kind}!`)?.rolls.roll ?? this.record<Roll>(`${at}${kind}.roll`);
      return this.has(`${at}apply`) ? '' : `${roll?.total ?? outcome[kind]}`;
    };
    const effects = outcome.effects.filter((_, place) => !this.has(`${at}effect ${place}/start`));
    return { ...outcome, damage: amount('damage'), healing: amount('healing'), effects };
  }

  private naming(values: JsonObject): Json[] {
    const key = `v${Object.keys(this.kept).length}`;
    this.kept[key] = values;
    return Object.keys(values).map((name) => ({ let: name, be: `kept.${key}.${name}` }));
  }

  private record<Result>(key: string): Result | undefined {
    return recordOf<Result>(this.waiting, key);
  }

  private has(start: string): boolean {
    return Object.keys(this.waiting.recorded).some((key) => key.startsWith(start));
  }
}

/** A written stunt's key is its name, without case or accents. */
const isNamed = (key: string, name: string) =>
  key.localeCompare(`own ${name}`, 'en', { sensitivity: 'base', ignorePunctuation: true }) === 0;
