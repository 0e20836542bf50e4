// Spell Dice had procedures of its own, which waiting prompts, timers and buttons named. They are now steps.
import type { Json, JsonObject } from '@shared/base/schemas';
import type { Migration } from '../migrations';
import { carryingOver, nameIn, recordOf, type OldState, type OldWaiting, type Resumed } from './waiting';

interface Match extends JsonObject {
  count: number;
  face: number;
}

interface Outcome extends JsonObject {
  damage: string;
  healing: string;
  effects: JsonObject[];
}

interface Spell extends JsonObject {
  name: string;
  otherDamage: string;
  full: Outcome;
  partial: Outcome;
  onObject: Outcome;
  ownMatches: Match[];
}

interface Plan {
  values: { spell: Spell; targets: string[]; object: string; willing: string[]; paid: { power: number } };
  rolls: { dice: { total: number; dice: { face: number; label?: string }[] } };
}

type SideEffect =
  | { from: 'table'; row: Match & { does: string } }
  | { from: 'spell'; own: Match & { lands: string; outcome: Outcome } }
  | { from: 'gm'; effect: JsonObject; inRange: string[] };

interface Effect {
  name: string;
  bearer: string | null;
  source: string | null;
  data: { dc?: number; check?: string };
  buttons: { label: string; command: JsonObject & { type: string } }[];
  onExpiry: (JsonObject & { type: string }) | null;
}

const HEADLINE = '{actor} casts {action}';

const matchStep = ({ face, count }: Match, only: 'own' | 'table'): Json => ({
  step: 'spell-dice/match',
  data: { face, count, only },
});

const among = (targets: string, steps: Json[]): Json => ({ among: targets, where: true, do: steps });

/** A cast that had not been paid for begins again, with the same spell and targets proposed. */
function planning(waiting: OldWaiting, state: OldState): Resumed {
  const { type, caster, spell = null, targets = [], object = '' } = waiting.command;
  const isPrepared = type !== 'cast';
  const spells = (recordOf<Spell[]>(waiting, 'spells') ?? []).map((one) => ({
    ...one,
    mostTargets: null,
    ...(isPrepared && { castingTime: '' }),
  }));
  return {
    title: `${nameIn(state, caster as string)} ${isPrepared ? 'finishes casting' : 'casts'}`,
    steps: [{ use: 'cast' }],
    names: { actor: caster, action: 'a spell', headline: HEADLINE, spells, wanted: { spell }, targets, object },
  };
}

/** Each result of the identical dice, in the order that they were asked about. `settled` is missing for those to come. */
function resultsOf(waiting: OldWaiting, state: OldState, { values, rolls }: Plan) {
  return [1, 2, 3, 4, 5, 6].flatMap((face) => {
    const count = rolls.dice.dice.filter((die) => die.face === face && die.label !== 'Cantrip').length;
    if (count < 2) return [];
    const isOwn = values.spell.ownMatches.some((own) => own.face === face && own.count === count);
    const isAdded = state.settings.houseRules.ownMatches === 'add';
    const kinds = [...(isOwn ? ['own' as const] : []), ...(!isOwn || isAdded ? ['table' as const] : [])];
    return kinds.map((only, at) => ({
      title: `${['Two', 'Three', 'Four'][count - 2]} ${face}s`,
      step: matchStep({ face, count }, only),
      settled: recordOf<{ values: { result: SideEffect | null } }>(waiting, `match ${face}/${at}/settle`)?.values,
    }));
  });
}

/** What had yet to land of an outcome. */
function landing(waiting: OldWaiting, part: string, outcome: Outcome, more: JsonObject = {}): Json[] {
  const isDone = (key: string) => `${part}/${key}` in waiting.recorded;
  const left = {
    ...outcome,
    damage: isDone('apply damage') ? '' : outcome.damage,
    healing: isDone('apply healing') ? '' : outcome.healing,
    effects: outcome.effects.filter((_, at) => !isDone(`effect ${at}/start`)),
  };
  return [
    { step: 'spell-dice/land', data: { outcome: left, ...more, ...(isDone('apply damage') && { otherDamage: '' }) } },
  ];
}

/** Results that were settled came after the spell. Those that had not happened yet are proposed once more. */
function casting(waiting: OldWaiting, state: OldState, plan: Plan): Resumed {
  const { spell, targets, object, willing, paid } = plan.values;
  const { total, dice } = plan.rolls.dice;
  const actor = waiting.command.caster as string;
  const results = resultsOf(waiting, state, plan);
  const toSettle = results.filter(({ settled }) => !settled);
  const settled = results.flatMap((result) => result.settled?.result ?? []);

  const isLasting = (one: SideEffect) => one.from === 'table' && one.row.does === 'makePermanent';
  const replacement = (one: SideEffect) => (one.from === 'spell' && one.own.lands === 'targets' ? one.own : undefined);
  const [permanent, instead] = [settled.some(isLasting), settled.map(replacement).find(Boolean)];
  const names: JsonObject = {};
  const afterwards = settled.flatMap((one, at): Json[] => {
    if (isLasting(one) || replacement(one) || `announceSideEffect ${at + 1}` in waiting.recorded) return [];
    if (one.from !== 'gm') return [one.from === 'table' ? matchStep(one.row, 'table') : matchStep(one.own, 'own')];
    names[`caught${at}`] = one.inRange;
    return [{ effect: one.effect, who: `caught${at}` }];
  });

  const { dc = total, verdicts } = recordOf<{ dc: number; verdicts: JsonObject }>(waiting, 'resist/verdicts') ?? {};
  const those = (verdict: string) => targets.filter((id) => verdicts?.[id] === verdict);
  const chosen = recordOf<{ values: { damage: string } }>(waiting, 'which damage')?.values.damage;
  const full = instead?.outcome ?? { ...spell.full, damage: chosen ?? spell.full.damage };
  const otherDamage = instead || chosen !== undefined ? '' : spell.otherDamage;
  const { damage, healing, effects } = spell.onObject;
  const onObject = object && (damage || healing || effects.length > 0) ? spell.onObject : spell.full;
  const resolution = verdicts
    ? [
        among('affected', landing(waiting, 'full', full, { otherDamage, permanent })),
        among('resisted', landing(waiting, 'partial', spell.partial)),
      ]
    : targets.length === 0 && toSettle.length === 0
      ? landing(waiting, 'object', onObject, { permanent })
      : [{ use: 'Take effect' }];

  const highest = Math.max(...dice.map(({ face }) => face));
  const ofSpell = verdicts ? spell.name : `${spell.name}: ${total} on the Spell Dice`;
  return {
    title: toSettle[0] ? `${toSettle[0].title} for ${nameIn(state, actor)}` : ofSpell,
    steps: [{ step: 'spell-dice/read' }, ...toSettle.map(({ step }) => step), ...resolution, ...afterwards],
    names: {
      ...{ ...names, actor, targets, object, action: spell.name, headline: HEADLINE, spell, willing, cost: paid.power },
      ...{ total, highest, dc, permanent, instead: instead ?? false, held: false },
      ...{ affected: those('affected'), resisted: those('resisted') },
    },
  };
}

function pressing(waiting: OldWaiting, state: OldState): Resumed | undefined {
  const stored = recordOf<{ dc: number; check: string; effect: Effect }>(waiting, 'effect');
  if (!stored) return undefined;
  const { name, bearer, source } = stored.effect;
  const names = { actor: bearer ?? source, action: name, this: waiting.command.effect, dc: stored.dc };
  const check = { against: 'dc', editable: true };
  if (waiting.command.type === 'spell-dice/breakFree') {
    const steps = [{ ...check, check: 'Ability', with: 'strength', then: { Passes: [{ remove: 'this' }] } }];
    return { title: `${nameIn(state, bearer ?? '')} strains against ${name}`, steps, names };
  }
  const tempted = bearer ? [bearer] : recordOf<{ values: { ids: string[] } }>(waiting, 'who')?.values.ids;
  const say = `{target} ${bearer ? 'tries to take the thing' : 'will stop at nothing to have it'}`;
  const then = { Fails: [{ each: 'targets', do: [{ say }] }] };
  return {
    title: `${name}: DC ${stored.dc}`,
    steps: [
      ...(tempted ? [] : [{ choose: 'tempted', people: 'everyone', label: 'Who sees it' }]),
      { ...check, check: 'Resistance', who: 'tempted', with: 'ability', then },
    ],
    names: { ...names, tempted, ability: stored.check || 'Will' },
  };
}

function resume(waiting: OldWaiting, state: OldState): Resumed | undefined {
  const { type, caster, character, trait, difficulty = 0 } = waiting.command;
  switch (type) {
    case 'cast':
    case 'spell-dice/finishCast': {
      const plan = recordOf<Plan>(waiting, 'plan');
      return plan ? casting(waiting, state, plan) : planning(waiting, state);
    }
    case 'test': {
      const action = `${trait as string}`.replaceAll('_', ' ').replace(/^./, (first) => first.toUpperCase());
      const names = { actor: character, targets: [character as string], action, tested: trait, difficulty, kind: '' };
      return { title: `${nameIn(state, character as string)}: ${action}`, steps: [{ use: 'test' }], names };
    }
    case 'spell-dice/impose': {
      const action = 'Impose a side effect';
      const title = `A side effect for ${nameIn(state, caster as string)}`;
      return { title, steps: [{ use: action }], names: { actor: caster, action } };
    }
    case 'spell-dice/breakFree':
    case 'spell-dice/tempt':
      return pressing(waiting, state);
  }
  return undefined;
}

function withNewCommands(effect: Effect): Effect {
  const { buttons, onExpiry, data } = effect;
  if (buttons.length === 0) return effect;
  const isTimer = onExpiry?.type === 'spell-dice/finishCast';
  return {
    ...effect,
    data: isTimer ? data : { dc: 10, check: '', ...data },
    onExpiry: isTimer ? { ...onExpiry, type: 'cast', values: { time: 'At once' } } : onExpiry,
    buttons: buttons.map(({ label, command }) => ({
      label,
      command: isTimer ? { type: command.type.replace('spell-dice/', '') } : { type: 'use', action: label },
    })),
  };
}

const waitingPrompts = carryingOver(resume);

export const spellDice: Migration = {
  state(old) {
    if ((old as { settings: { system: string } }).settings.system !== 'spell-dice') return old;
    const state = waitingPrompts.state?.(old) as { world: { effects: Record<string, Effect> } };
    const effects = Object.entries(state.world.effects).map(([id, effect]) => [id, withNewCommands(effect)] as const);
    return { ...state, world: { ...state.world, effects: Object.fromEntries(effects) } };
  },
};
