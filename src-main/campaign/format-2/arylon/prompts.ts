// Each of Arylon's waiting prompts goes on from the same point of the game's steps.
import type { Json, JsonObject } from '@shared/base/schemas';
import { carryingOver, nameIn, recordOf, type OldState, type OldWaiting, type Resumed } from '../waiting';
import { finishing, FIRING, glyphNames, planNames, strengthNames } from './plans';
import type { Hand, Plan, Strength, Working } from './plans';

interface Answered<Values> {
  values: Values;
  rolls: Record<string, JsonObject & { total: number }>;
}

type Terms = Answered<{ threshold: number; payers: (Hand & { mana: number })[] }>;
type Mishap = { effects: Json[] } | null;
type Verdict = Strength & { works: boolean; mishap: Mishap };
type Aiming = { targets: string[]; object: string };

const END = { use: 'end the cast' };
const PASS_OUT = { step: 'arylon/pass out' };

const placing = (check: string) => ({
  steps: [{ step: 'arylon/place', data: { check } }],
  cancelled: [{ step: 'arylon/place', data: { check, cancelled: true } }],
});

function rolledNames({ values: { threshold, payers }, rolls }: Terms) {
  const rollOf = (roller: string) => rolls[`${roller}.dice`] ?? rolls.dice;
  const hands = payers.map(({ mana, ...hand }) => ({ ...hand, paid: mana, roll: rollOf(hand.roller) }));
  return { threshold, hands, verb: 'rolls for' };
}

/** Only a mishap of the GM's own can have waited, for the real dice of its duration. */
const lastOf = (mishap: Mishap | undefined) => ({
  steps: (mishap?.effects ?? []).map((effect) => ({ effect, who: 'actor' })),
  cancelled: [],
});

/** A spell that had begun to land waited for real dice. What it had done by then is not done again. */
function landing(waiting: OldWaiting, { name, type, level: { outcome, leaves } }: Working) {
  const isDue = (key: string) => !Object.hasOwn(waiting.recorded, `land/${key}`);
  const hit = recordOf<{ data: JsonObject; dependsOn: string | null }>(waiting, 'land/hit');
  const steps = [
    ...(outcome.damage && isDue('targets/apply damage')
      ? [{ damage: outcome.damage, type: outcome.damageType || type }]
      : []),
    ...(outcome.healing && isDue('targets/apply healing') ? [{ heal: outcome.healing }] : []),
    ...outcome.effects.flatMap((effect, at) => (isDue(`targets/effect ${at}/start`) ? { effect } : [])),
    ...leaves.flatMap((effect, at) => (isDue(`place/effect ${at}/start`) ? { effect, place: '{object}' } : [])),
  ];
  const lasting = { ...hit, spell: name, ...(hit?.dependsOn && { duration: '' }) };
  return { steps, locals: { lasting }, cancelled: [] };
}

/** A counter, from wherever it had got to. */
function countering(waiting: OldWaiting, state: OldState, by: string, rival: JsonObject) {
  const pool = recordOf<Answered<{ draft: { steps: number; hands: Hand[] } }>>(waiting, 'counter/pool')?.values.draft;
  const terms = recordOf<Terms>(waiting, 'counter/terms');
  const verdict = recordOf<Answered<Verdict>>(waiting, 'counter/place')?.values;
  const names = {
    ...{ actor: by, action: 'Counterspell', spell: null, targets: [], object: '', excused: null, rival },
    ...{ kind: 'counterspell', area: 0, strain: 0, invention: null, waited: false, works: false },
    ...(pool && { hands: pool.hands, distance: pool.steps }),
    ...(terms && rolledNames(terms)),
  };
  const rest = verdict ? PASS_OUT : { use: terms ? 'resolve the counter' : pool ? 'weigh the counter' : 'counter' };
  const first = verdict ? [lastOf(verdict.mishap)] : terms ? [placing('spell')] : [];
  const title = `${nameIn(state, by)} counters ${rival.name as string}${terms && !verdict ? ': place the dice' : ''}`;
  return { title, names, guarded: [...first, { steps: [rest], cancelled: [] }] };
}

/** From the roll on. */
function resolving(waiting: OldWaiting, state: OldState, plan: Plan, terms: Terms): Resumed {
  const whose = `${nameIn(state, plan.caster)}’s ${plan.name}`;
  const rolled = { ...planNames(plan), ...rolledNames(terms) };
  const placed = recordOf<Answered<{ verdict: Verdict; counterer: string | null }>>(waiting, 'place')?.values;
  if (!placed) {
    const steps = [{ use: 'resolve the spell' }];
    return { title: `${whose}: place the dice`, guarded: [placing('spell')], steps, names: rolled };
  }

  const { verdict, counterer: by } = placed;
  const names = { ...rolled, ...strengthNames(verdict), countered: false };
  if (!verdict.works) return { title: `${whose} fails`, guarded: [lastOf(verdict.mishap)], steps: [END], names };
  if (recordOf(waiting, 'land/hit')) {
    const steps = [{ step: 'arylon/keep invention', if: 'invention' }, END];
    return { title: `${whose} lands`, guarded: [landing(waiting, plan)], steps, names };
  }

  const release = { use: 'release the spell' };
  const isOver = ['finish', 'give up'].some((key) => Object.hasOwn(waiting.recorded, `counter/${key}`));
  if (!by || !state.characters[by] || isOver || Object.hasOwn(waiting.recorded, 'counter/all cancelled'))
    return { title: `${whose} stands`, guarded: [{ steps: [release], cancelled: [] }], steps: [END], names };

  const isSecret = plan.hands.some(
    ({ roller }) => (state.characters[roller] as { shownAs?: Json } | undefined)?.shownAs === null,
  );
  const rival = { name: plan.name, total: verdict.total, isOnSelf: plan.targets.includes(by), isSecret, effects: [] };
  const steps = [{ step: 'arylon/after the counter', data: { names, by } }, { ...release, if: 'not undone' }, END];
  return { ...countering(waiting, state, by, rival), steps };
}

type Planned = Answered<{ draft: Plan; veil: { stated: number; complications: number }; seconds: number }>;

function casting(waiting: OldWaiting, state: OldState): Resumed {
  const { type, caster, spell = null, improvised = null, targets = [], object = '' } = waiting.command;
  const who = nameIn(state, caster as string);
  const planned = recordOf<Planned>(waiting, 'plan');
  if (!planned) {
    const name = recordOf<Answered<{ name: string }>>(waiting, 'name')?.values.name;
    const written = recordOf<string>(waiting, 'written?') ?? null;
    const invention = { spell: written, improvised: written ? null : name, invents: true };
    const wanted = type === 'cast' ? { spell, improvised } : invention;
    const spells = recordOf<Json[]>(waiting, 'spells') ?? [];
    const names = { actor: caster, action: 'a spell', headline: '{actor} casts {action}', spells, wanted };
    return { title: `${who} casts`, steps: [{ use: 'cast' }], names: { ...names, targets, object } };
  }

  const { draft, veil, seconds } = planned.values;
  const terms = recordOf<Terms>(waiting, 'terms');
  if (terms) return resolving(waiting, state, draft, terms);
  const names = planNames(draft);
  const base = planned.rolls.veil?.total ?? veil.stated;
  const threshold = Math.max(0, Math.max(base, draft.kind === 'ritual' ? 15 : 0) + veil.complications);
  const slow = seconds > 0 && { maytakelong: true, spell: { ...names.spell, castingTime: `${seconds} seconds` } };
  return {
    title: `${who}’s ${draft.name}: beat ${threshold}`,
    steps: [{ use: 'weigh the spell' }],
    names: { ...names, ...slow, veil: base, complications: veil.complications },
  };
}

function testing(waiting: OldWaiting, state: OldState): Resumed {
  const { character: actor, trait, difficulty = 0 } = waiting.command;
  const action = (trait as string).replaceAll('_', ' ').replace(/^./, (first) => first.toUpperCase());
  const who = nameIn(state, actor as string);
  const names = { actor, targets: [actor as string], action, tested: trait, difficulty };
  const asked = recordOf<Answered<{ hand: Hand; difficulty: number | null }>>(waiting, 'test');
  if (!asked) return { title: `${who}: ${action}`, steps: [{ use: 'test' }], names };
  const hands = [{ ...asked.values.hand, roll: asked.rolls.dice }];
  return {
    title: `${who}’s ${action}: place the dice`,
    guarded: [placing('test')],
    steps: [],
    names: { ...names, hands, threshold: asked.values.difficulty ?? 0, verb: 'tests' },
  };
}

export const arylonPrompts = carryingOver((waiting, state): Resumed | undefined => {
  const { command } = waiting;
  const actor = command.caster as string;
  const who = nameIn(state, actor);
  const using = (action: string, title: string) => ({ title, steps: [{ use: action }], names: { actor, action } });
  switch (command.type) {
    case 'cast':
      return casting(waiting, state);
    case 'arylon/invent':
      // It still asks for the name as it did.
      return recordOf(waiting, 'name') ? casting(waiting, state) : undefined;
    case 'arylon/complete': {
      const [plan, terms] = [command.plan as Plan, recordOf<Terms>(waiting, 'terms')];
      if (terms) return resolving(waiting, state, plan, terms);
      return { title: `${nameIn(state, plan.caster)} finishes ${plan.name}`, ...finishing(plan) };
    }
    case 'test':
      return testing(waiting, state);
    case 'arylon/counterspell': {
      const chosen = recordOf<Answered<{ opposed: JsonObject; effects: string[] }>>(waiting, 'which')?.values;
      if (!chosen) return using('Counterspell', `${who} counters`);
      const rival = { ...chosen.opposed, effects: chosen.effects };
      return { ...countering(waiting, state, actor, rival), steps: [{ step: 'arylon/undo rival', if: 'works' }] };
    }
    case 'arylon/fire': {
      const names = glyphNames(command);
      const title = `${names.action} goes off`;
      const fired = recordOf<Answered<Aiming>>(waiting, 'fire')?.values;
      if (!fired) return { title, steps: FIRING, names: { ...names, ...(!command.isDue && { this: command.effect }) } };
      const guarded = [landing(waiting, command.working as Working)];
      return { title, guarded, steps: [], names: { ...names, targets: fired.targets } };
    }
    case 'arylon/upkeep':
      return {
        title: `${who}’s held spells`,
        steps: [{ step: 'arylon/upkeep' }],
        names: { actor, action: 'Held spells' },
      };
    case 'arylon/impose': {
      const imposing = using('Impose a mishap', `A mishap for ${who}`);
      const chosen = recordOf<Answered<{ mishap: Mishap; stun: number }>>(waiting, 'mishap')?.values;
      if (!chosen) return imposing;
      const steps = [{ step: 'arylon/toll', data: { stun: `${chosen.stun}` } }, PASS_OUT];
      return { ...imposing, guarded: [lastOf(chosen.mishap)], steps };
    }
  }
  return undefined;
});
