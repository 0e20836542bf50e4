// What someone can do in a fight, from the same lists as the buttons on their card.
import type { Id, JsonObject } from '../../base/schemas';
import { attempt } from '../../base/refusal';
import { nameKey } from '../../dice/formula';
import type { Library } from '../../kernel/library';
import type { Game } from '../../kernel/table';
import { actionsGrantedBy, actionsOf, canAttack } from '../../mechanics/actions';
import { spellOf, type Spell } from '../../mechanics/casts';
import { mayRun } from '../../mechanics/mentions';
import { lookUp, ownActionsOf, ruleNamed, type Named } from '../../mechanics/rulebook';
import type { Character } from '../../model/character';
import type { AnyCommand } from '../../model/command';
import type { Effect } from '../../model/effect';
import type { ActionDesign, Aim } from '../../model/steps';

export interface BotMove {
  name: string;
  aim: Aim;
  /** How many targets it takes. Infinite for any number. */
  most: number;
  /** A turn has room for one move of each part. The main one is empty. */
  part: string;
  /** It is theirs, and not one that everyone has. */
  isOwn: boolean;
  design?: Named<ActionDesign>;
  /** What it runs: an action, or a spell. */
  rules: object;
  /** With an empty list of real dice, so that every question takes its default and no prompt opens. */
  command(actor: Id, targets: Id[], effect?: Id): AnyCommand;
}

const partOf = (takes = '') => (nameKey(takes) === 'action' ? '' : nameKey(takes));

export const isForTurns = ({ part }: BotMove): boolean => part !== 'reaction' && part !== 'rest';

function actionMove(design: Named<ActionDesign>, isOwn: boolean): BotMove {
  const { name, targets: most = 0, aim = 'foe' } = design;
  const action = `"${name}"`;
  return {
    name,
    aim: most === 0 ? 'self' : aim,
    most: most === 'any' ? Infinity : most,
    part: partOf(design.takes ?? design.tags?.find((tag) => nameKey(tag) === 'reaction')),
    isOwn,
    design,
    rules: design.do,
    command: (by, targets, effect) => ({ type: 'use', action, by, targets, ...(effect && { effect }), faces: [] }),
  };
}

const isBlow = ({ targets, aim = 'foe', do: steps }: ActionDesign) =>
  !!targets && aim === 'foe' && mayRun('damage', steps);

/** Someone who has nothing at all to fight with makes the attack that the table proposes. */
export const improvises = (game: Game, character: Character): boolean =>
  character.attacks.length + character.spells.length + Object.keys(ownActionsOf(game, character) ?? {}).length === 0 &&
  !ruleNamed(game.system, 'actions', 'attack').targets &&
  canAttack(game, character) &&
  !actionsOf(game, character).some(isBlow);

function attackMoves(game: Game, character: Character): BotMove[] {
  if (!canAttack(game, character)) return [];
  const move = (name?: string): BotMove => ({
    name: name ?? 'Attack',
    aim: 'foe',
    most: 1,
    part: '',
    isOwn: name !== undefined,
    rules: ruleNamed(game.system, 'actions', 'attack').do,
    command: (attacker, [target = '']) => ({
      type: 'attack',
      attacker,
      target,
      ...(name && { attack: `"${name}"` }),
      faces: [],
    }),
  });
  if (ruleNamed(game.system, 'actions', 'attack').targets || improvises(game, character)) return [move()];
  return character.attacks.map(({ name }) => move(name));
}

function spellMoves({ system }: Game, character: Character, library: Library): BotMove[] {
  if (!lookUp(system.rules.actions, 'cast')) return [];
  return character.spells.flatMap((spell): BotMove | [] => {
    const read = attempt(() => spellOf({ library }, spell, system.spell));
    if (!read.ok) return [];
    const data = read.value as Spell<JsonObject>;
    const aim = (data.aim ?? 'foe') as Aim;
    const most = ('mostTargets' in data ? data.mostTargets : data.targets) as number | null | undefined;
    return {
      name: data.name,
      aim,
      most: aim === 'nobody' ? 0 : aim === 'self' ? 1 : most === null ? Infinity : (most ?? 1),
      part: partOf(system.spellTakes?.(data)),
      isOwn: true,
      rules: data,
      command: (caster, targets) => ({ type: 'cast', caster, spell, targets, faces: [] }),
    };
  });
}

/** All but their spells. */
export function actionMoves(game: Game, character: Character): BotMove[] {
  const own = ownActionsOf(game, character) ?? {};
  const listed = attempt(() => [
    ...attackMoves(game, character),
    ...actionsOf(game, character).map((design) => actionMove(design, design.name in own)),
  ]);
  return listed.ok ? listed.value : [];
}

export const movesOf = (game: Game, character: Character, library: Library): BotMove[] => [
  ...actionMoves(game, character),
  ...spellMoves(game, character, library),
];

export const movesGrantedBy = (game: Game, effect: Effect): BotMove[] =>
  actionsGrantedBy(game, effect).flatMap((design) => (design.hidden ? [] : actionMove(design, false)));
