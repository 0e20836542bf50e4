// The actions that someone has, and the steps that using one runs.
import type { Id, JsonObject } from '../base/schemas';
import { holds } from '../dice/evaluate';
import { nameKey, namesIn } from '../dice/formula';
import type { Action } from '../kernel/system';
import type { Game, Happening } from '../kernel/table';
import type { Character } from '../model/character';
import { spanInWords } from '../model/durations';
import type { Effect } from '../model/effect';
import { stillHere } from '../model/people';
import type { Block, Progress } from '../model/progress';
import type { ActionDesign, Moment, Steps } from '../model/steps';
import { onFile } from './dossier';
import { mentionsIn } from './mentions';
import { conditionsOf, namedIn, ruleNamed, type Named } from './rulebook';
import { secretName } from './secret-doings';
import { scopeOf } from './stats';
import { innateSpellsOf, usedBy } from './known-spells';
import { usesLeft } from './steps/uses';
import { namesOfEffect } from './triggers';

const named = (designs: Record<string, ActionDesign> = {}) =>
  Object.entries(designs).map(([name, design]) => ({ ...design, name }));

/** These are run by the commands of their names, which know what to give them. */
const COMMANDS = ['attack', 'cast', 'test'];

/** Their own first, and then the game's, whatever their conditions. */
const actionsOnFile = onFile((system, character) => {
  const own = named({ ...system.powers?.(character)?.actions, ...character.actions });
  const isOwn = (name: string) => own.some((one) => nameKey(one.name) === nameKey(name));
  const shared = named(system.rules.actions).filter(({ name }) => !COMMANDS.includes(nameKey(name)) && !isOwn(name));
  return [...own, ...shared].filter(({ hidden }) => !hidden);
});

export function actionsOf(game: Game, character: Character): Named<ActionDesign>[] {
  const scope = scopeOf(game, character);
  return actionsOnFile(game, character).filter((one) => holds(one.if ?? true, (name) => scope(name) ?? null));
}

/** A game that has no attacks says so with an `if` on that action. */
export const canAttack = (game: Game, character: Character): boolean =>
  holds(ruleNamed(game.system, 'actions', 'attack').if ?? true, (name) => scopeOf(game, character)(name) ?? null);

/** Buttons are given once, so only an `if` that reads nothing but the `effect`'s name can keep one off. */
function isFor({ name }: Pick<Effect, 'name'>, { if: condition = true }: ActionDesign): boolean {
  return namesIn(condition).some(([head]) => head !== 'effect') || holds(condition, () => name);
}

/** A condition lends its actions to each effect that has its name or its tag. */
export const actionsGrantedBy = (
  { system }: Game,
  effect: Pick<Effect, 'name' | 'tags' | 'actions'>,
): Named<ActionDesign>[] =>
  [effect, ...conditionsOf(system, effect)]
    .filter(({ actions }) => actions)
    .flatMap(({ actions }) => named(actions).filter((one) => isFor(effect, one)));

export function whyUnavailable(game: Game, character: Character, action: Named<ActionDesign>): string | null {
  if (usesLeft(game, character, action.name, action) !== 0) return null;
  return action.recharge
    ? `${action.name} has yet to recharge.`
    : `${character.name} has no uses of ${action.name} left.`;
}

export function buttonFor(game: Game, character: Character, action: Named<ActionDesign>): Action {
  const left = usesLeft(game, character, action.name, action);
  return {
    label: left === null || action.recharge ? action.name : `${action.name} (${left})`,
    command: { type: 'use', action: `"${action.name}"`, by: character.id },
    hint: action.text,
    menu: action.menu,
    unavailable: whyUnavailable(game, character, action),
  };
}

/** All that someone's card offers beyond casting, attacking and testing a trait. */
export const buttonsOf = (game: Game, character: Character): Action[] => [
  ...actionsOf(game, character).map((action) => buttonFor(game, character, action)),
  ...game.system.actions(game, character),
];

export interface Wish {
  actor: Id | null;
  targets?: Id[];
  object?: string;
}

export function starting(action: string | JsonObject, steps: Steps, wish: Wish, more: JsonObject = {}): Progress {
  const { actor, targets = [], object = '' } = wish;
  return { blocks: [{ steps }], names: { ...more, action, actor, targets, object } };
}

/** One of an effect's actions is its bearer's, or else its maker's, and no use of their turn is implied. */
export function using(game: Game, action: Named<ActionDesign>, wish: Wish, effect?: Effect): Progress {
  const { name, text, targets: most = 0, aim = 'foe', tags = [] } = action;
  const [actor] = stillHere(game.state, [wish.actor]);
  const reason = actor && whyUnavailable(game, actor, action);
  const isCounted = actor && usesLeft(game, actor, name, action) !== null;
  const steps: Steps = [
    ...(most === 0 ? [] : [{ step: 'aim', data: { aim, most: most === 'any' ? null : most } }]),
    ...(text ? [{ note: '{text}' }] : []),
    ...(reason ? [{ object: '{reason}' }] : []),
    ...(effect && action.if !== undefined
      ? [{ if: action.if, else: [{ object: '{action} cannot be used now.' }] }]
      : []),
    ...(effect ? [] : [{ step: 'able', data: { tags: [name, ...tags] } }]),
    // One with no target to choose still shows its cost and odds before anything is spent.
    ...(effect ? [] : [{ step: 'announce', ...(action.secret && { data: { secret: true } }) }]),
    ...(isCounted ? [{ step: 'expend', data: { name } }] : []),
    ...(action.between ? [{ step: 'interject' }] : []),
    ...action.do,
  ];
  const opening = effect || most !== 0 ? [] : [{ ask: '{actor}: {action}' }];
  const own = effect && {
    effect: effect.name,
    elapsed: spanInWords(game.state.world.clock - effect.began),
    ...namesOfEffect(effect),
  };
  const called = action.secret ? secretName(name) : name;
  return starting(called, [...opening, ...steps], wish, { ...own, text, reason, tags });
}

/** With the saved attack that is `wanted`, or one that is `improvised`, or else their first. */
export function attacking(game: Game, wish: Wish, wanted?: string, improvised?: JsonObject): Progress {
  const names = { wanted: wanted ?? null, headline: '{actor} attacks {target}', ...(improvised && { improvised }) };
  const action = ruleNamed(game.system, 'actions', 'attack');
  if (action.targets && !mentionsIn(action).has('weapon')) return using(game, action, wish);
  // One that does not say how many targets it takes asks for its own, along with a weapon.
  const opening = action.targets ? [{ step: 'weapon' }, { step: 'able' }, { step: 'announce' }] : [];
  return starting('the attack', [...opening, ...action.do], wish, names);
}

const REFILLS: Partial<Record<Moment, ActionDesign['refills'][]>> = {
  'turn start': ['turn'],
  'fight end': ['encounter'],
  rest: ['rest', 'encounter'],
  'long rest': ['long rest', 'day', undefined],
  day: ['day'],
};

export const refills = ({ on }: Happening): boolean => on in REFILLS;

/** What the moment gives back to someone. A recharge is rolled only once it has been spent. */
export function refillsFor(game: Game, character: Character, { on }: Happening): Block[] {
  const used = usedBy(game, character);
  if (!REFILLS[on] || Object.keys(used).length === 0) return [];
  const gifts = namedIn(innateSpellsOf(game, character)).map((gift) => ({ ...gift, recharge: undefined }));
  return [...actionsOf(game, character), ...gifts].flatMap(({ name, refills, recharge }): Block[] => {
    if (!used[nameKey(name)]) return [];
    const refill = { step: 'expend', data: { name, all: true } };
    const locals = { actor: character.id, action: name };
    if (recharge && on === 'turn start') {
      const roll = { roll: 'd6', as: 'recharge', label: '{actor} rolls to recharge[[ {action}]]' };
      const then = [refill, { say: '{actor}’s {action} recharges', secret: "side = 'foe'" }];
      return [{ steps: [roll, { if: `recharge >= ${recharge}`, then }], locals }];
    }
    return REFILLS[on]?.includes(refills ?? (recharge ? 'rest' : undefined)) ? [{ steps: [refill], locals }] : [];
  });
}
