// Mistrunner's waiting prompts and long casts, which were commands of its own.
import type { Json, JsonObject } from '@shared/base/schemas';
import type { Migration } from '../migrations';
import { carryingOver, nameIn, recordOf, type OldWaiting, type Resumed } from './waiting';

type Outcome = { damage: string; healing: string; effects: JsonObject[] };
type Spell = { name: string; skill: string; aim: string; rarity: number; outcome: Outcome };
type Casting = { spell: Spell; tn: number; total: number; isUnknown: boolean };
type Aiming = { targets: string[]; object: string };
type Intent = Omit<Casting, 'total'> &
  Aiming & { isFormula: boolean; cost: number; components: string[]; willing: string[] };
type Mishap = { title: string; victims: string[]; spell: 'lost' | 'lands' | 'resistible'; harm: Outcome };
type Answer<Values> = { values: Values; rolls: Record<string, { total: number } | undefined> };
type Command = OldWaiting['command'];

const LOSES = ', and no Pa is lost';
const RESUME = { step: 'resume', data: { loses: LOSES } };
const LAND = { step: 'mistrunner/land' };

const capitalized = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

function namesOfSpell({ spell, tn, isUnknown, total = 0 }: Omit<Casting, 'total'> & { total?: number }): JsonObject {
  const { name, skill, rarity, aim, outcome } = spell;
  return {
    ...{ spell, skill, rarity, aim, tn, total, school: capitalized(skill), margin: Math.max(0, total - tn) },
    ...{ unknown: isUnknown, action: { gm: name, players: isUnknown ? 'an unknown spell' : name } },
    harmful: aim === 'foe' && !!(outcome.damage || outcome.healing || outcome.effects.length),
  };
}

const namesOfIntent = ({ targets, object, willing, cost, isFormula, ...intent }: Intent & { total?: number }) => ({
  ...namesOfSpell(intent),
  ...{ targets, object, cost, formula: isFormula, unwilling: targets.filter((id) => !willing.includes(id)) },
  spell: { ...intent.spell, components: intent.components.join(', '), alwaysNeedsComponents: true },
});

/** The steps and names with which long work goes on when its time is up. */
function finishing(command: Command): Resumed | undefined {
  if (command.type === 'mistrunner/finishCast') {
    const intent = command as unknown as Intent;
    return { title: intent.spell.name, steps: [RESUME, { use: 'finish the cast' }], names: namesOfIntent(intent) };
  }
  if (command.type !== 'mistrunner/finishEnchanting') return undefined;
  const { design, tn, cost } = command as unknown as { design: { name: string }; tn: number; cost: number };
  const names = { design, tn, cost, skill: 'enchantment', action: design.name, purpose: `to make ${design.name}` };
  return { title: design.name, steps: [RESUME, { use: 'finish enchanting' }], names: { ...names, targets: [] } };
}

/** What has yet to be dealt of an outcome, which waited for real dice. */
const leftOf = ({ recorded }: OldWaiting, part: string, outcome: Outcome): Outcome => ({
  ...outcome,
  damage: recorded[`${part}apply damage`] ? '' : outcome.damage,
  healing: recorded[`${part}apply healing`] ? '' : outcome.healing,
  effects: outcome.effects.filter((_, at) => !recorded[`${part}effect ${at}/start`]),
});

/** A spell that waits for its targets to resist, or for its dice. */
function landing(
  waiting: OldWaiting,
  [resist, land]: [string, string],
  casting: Casting,
  { targets, object, unwilling }: Aiming & { unwilling: string[] },
): Resumed {
  const { spell, total } = casting;
  const names = { ...namesOfSpell(casting), targets, object, unwilling };
  const overcome = recordOf<string[]>(waiting, `${resist}verdicts`);
  if (recordOf(waiting, `${resist}anyone?`) && !overcome)
    return { title: `${spell.name}: more than ${total} resists`, steps: [{ use: 'take hold' }], names };
  const struck = targets.filter((id) => !unwilling.includes(id) || overcome?.includes(id));
  const left = { ...spell, outcome: leftOf(waiting, land, spell.outcome) };
  return { title: spell.name, steps: [LAND], names: { ...names, targets: struck, spell: left } };
}

function befalling(waiting: OldWaiting, casting: Casting, { title, victims, spell, harm }: Mishap): Resumed {
  const aiming = { targets: victims, object: '', unwilling: spell === 'resistible' ? victims : [] };
  const landed = landing(waiting, ['mishap/resist/', 'mishap/spell/'], casting, aiming);
  const { damage, effects } = leftOf(waiting, 'mishap/harm/', harm);
  const harms: Json[] = [...(damage ? [{ damage }] : []), ...effects.map((effect) => ({ effect }))];
  return {
    ...landed,
    ...(spell === 'lost' && { title }),
    steps: [...(spell === 'lost' ? [] : landed.steps), ...harms],
  };
}

/** A cast that has been rolled and paid for. */
function rolled(waiting: OldWaiting, intent: Intent, { values, rolls }: Answer<Effort>): Resumed {
  const total = rolls.dice?.total ?? 0;
  const troubled = (rolls.trouble?.total ?? Infinity) <= values.effort.supply.trouble;
  const staysUnknown = recordOf<boolean>(waiting, 'identify/verdicts');
  const casting = { ...intent, total, isUnknown: staysUnknown ?? intent.isUnknown };
  const names = { ...namesOfIntent(casting), troubled };
  const { name } = intent.spell;

  const settle = { use: 'settle the cast' };
  if (recordOf<string[]>(waiting, 'identify/witnesses')?.length && staysUnknown === undefined)
    return { title: `Identify ${name}`, steps: [{ use: 'name the spell' }, settle], names };
  const choice = recordOf<Answer<{ mishap: Mishap | null }>>(waiting, 'mishap');
  if (!choice && (troubled || (intent.isFormula && total < intent.tn)))
    return {
      title: `${name}: ${troubled ? 'trouble with the components' : 'the formula fails'}`,
      steps: [settle],
      names,
    };
  if (choice?.values.mishap) return befalling(waiting, casting, choice.values.mishap);
  return landing(waiting, ['resist/', 'land/'], casting, names);
}

type Effort = { intent?: Intent; effort: { supply: { trouble: number } } };

/** By the action that each command now starts. */
const FIRST_TITLES: Record<string, ((name: string) => string) | undefined> = {
  cast: (name) => `${name} casts`,
  summon: (name) => `${name} summons raw magic`,
  store: (name) => `${name} stores raw magic`,
  enchant: (name) => `${name} enchants`,
  impose: (name) => `A mishap for ${name}`,
  place: (name) => `${name} has a spell running`,
  identify: () => 'Identify a spell',
  counter: () => 'Counter a spell',
};

/** One that was still at its first prompt begins afresh. */
function afresh(waiting: OldWaiting, name: string): Resumed | undefined {
  const { type, spell, improvised, targets, caster, power = 8, ...input } = waiting.command;
  const action = type.replace('mistrunner/', '');
  const title = FIRST_TITLES[action]?.(name);
  const spells = (recordOf<JsonObject[]>(waiting, 'spells') ?? []).map((one) => ({ ...one, mostTargets: null }));
  const wanted = { spell: spell ?? null, improvised: improvised ?? '', nobody: Array.isArray(targets) && !targets[0] };
  const names = { ...input, spells, wanted, power, targets: targets ?? [], by: caster ?? null, action: 'raw magic' };
  return title === undefined ? undefined : { title, steps: [{ use: action }], names };
}

function resumed(waiting: OldWaiting, name: string): Resumed | undefined {
  const { command } = waiting;
  if (command.type === 'test') {
    const { trait: tested, difficulty = 0, character } = command;
    const action = capitalized((tested as string).replaceAll('_', ' '));
    const names = { tested, difficulty, action, targets: [character as string] };
    return { title: `${name}: ${action}`, steps: [{ use: 'test' }], names };
  }
  const cast = recordOf<Answer<Effort>>(waiting, 'plan') ?? recordOf<Answer<Effort>>(waiting, 'roll');
  if (cast) return rolled(waiting, cast.values.intent ?? (command as unknown as Intent), cast);

  const imposed = recordOf<Answer<{ casting: Casting; mishap: Mishap }>>(waiting, 'mishap')?.values;
  if (imposed) return befalling(waiting, imposed.casting, imposed.mishap);
  const placed = recordOf<Answer<{ casting: Casting; aiming: Aiming }>>(waiting, 'place')?.values;
  if (placed) return landing(waiting, ['resist/', 'land/'], placed.casting, { ...placed.aiming, unwilling: [] });

  const due = finishing(command);
  return due ? { ...due, title: `${name} finishes ${due.title}` } : afresh(waiting, name);
}

export const mistrunnerPrompts = carryingOver((waiting, state) => {
  if ((state.settings as { system?: string }).system !== 'mistrunner') return undefined;
  const { caster, bearer, character } = waiting.command;
  const actor = (recordOf<string>(waiting, 'who') ?? caster ?? character ?? bearer ?? null) as string | null;
  const isOwn = /^(cast$|test$|mistrunner\/)/.test(waiting.command.type);
  const found = isOwn ? resumed(waiting, nameIn(state, actor ?? '')) : undefined;
  return found && { ...found, names: { ...found.names, actor } };
});

interface Effect {
  bearer: string | null;
  onExpiry: Command | null;
  buttons: { command: Command }[];
}

const BUTTONS: Record<string, Command | undefined> = {
  'mistrunner/interrupt': { type: 'interrupt', loses: LOSES },
  'mistrunner/hurry': { type: 'hurry' },
};

function withSteps(effect: Effect): Effect {
  const due = effect.onExpiry && finishing(effect.onExpiry);
  if (!due) return effect;
  const names = { object: '', ...due.names, actor: effect.bearer };
  return {
    ...effect,
    onExpiry: { type: 'proceed', blocks: [{ steps: due.steps }], names },
    buttons: effect.buttons.map((button) => ({ ...button, command: BUTTONS[button.command.type] ?? button.command })),
  };
}

export const mistrunnerTimers: Migration = {
  state(old) {
    const state = old as { world: { effects: Record<string, Effect> } };
    const effects = Object.entries(state.world.effects).map(([id, effect]) => [id, withSteps(effect)] as const);
    return { ...state, world: { ...state.world, effects: Object.fromEntries(effects) } };
  },
};
