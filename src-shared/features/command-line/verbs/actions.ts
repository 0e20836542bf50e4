// Attacks, a game's other actions, and its tables.
import { exactly, findNamed, matching } from '../../../base/names';
import { attempt, refuse } from '../../../base/refusal';
import type { Id } from '../../../base/schemas';
import { shortened } from '../../../base/words';
import type { Action } from '../../../kernel/system';
import { isRandomTable } from '../../../library/page';
import { actionsGrantedBy, actionsOf } from '../../../mechanics/actions';
import { namedIn, type Named } from '../../../mechanics/rulebook';
import type { Character } from '../../../model/character';
import { everyone, presentCharacter } from '../../../model/people';
import type { ActionDesign } from '../../../model/steps';
import { effectsOn } from '../../../table/modifiers';
import { optionsOfDeed, readingDeed, type Deed, type DeedReader } from '../deed';
import type { Context } from '../intent';
import { actor, aimIn, characters, doerIn, peopleAndGroups, person, selection } from '../people';
import { clausesOf } from '../reader';
import type { Source, Verb } from '../verb';

const readAttack: DeedReader = (text, context, leftovers) => {
  const { state } = context.game;
  const known = everyone(state).flatMap((one) => [one, ...one.attacks]);
  const { head, weapon, by } = clausesOf(text, { weapon: ['with'], by: ['by'] }, known);
  const attacker = doerIn(by, 'attacks', context, leftovers);
  const target = head
    ? leftovers.after(head, (name) => person(name, context))
    : selection(context).find((one) => one !== attacker);
  if (target === attacker) refuse(`${attacker.name} is the attacker. Name another with “by”.`);
  if (target) presentCharacter(state, target.id);

  const savedAs = (name: string) => findNamed(attacker.attacks, name, `saved attack of ${attacker.name}’s`);
  // “attack Orc with advantage”
  const isOption = weapon && /^(dis)?advantage\b/i.test(weapon) && matching(attacker.attacks, weapon).length === 0;
  if (isOption) leftovers.keep(weapon);
  const attack = weapon && !isOption ? leftovers.after(weapon, savedAs) : undefined;
  return {
    command: {
      type: 'attack',
      attacker: attacker.id,
      ...(target && { target: target.id }),
      ...(attack && { attack: attack.name }),
    },
    preview: `${attacker.name} attacks${target ? ` ${target.name}` : ''}${attack ? ` with ${attack.name}` : ''}`,
  };
};

const attacks: Source = (context, before) => {
  const named = attempt(() => person(/\bby (.+) with$/i.exec(before)?.[1] ?? '', context));
  const attacker = named.ok ? named.value : actor(context);
  return (attacker?.attacks ?? []).map(({ name, damage }) => ({ name, hint: damage }));
};

interface Usable extends Pick<Named<ActionDesign>, 'name' | 'text' | 'targets' | 'hidden'> {
  /** The one that grants it. */
  effect?: Id;
  /** It is in the game's code. */
  button?: Action;
}

/** With those that the effects on them grant, and the other buttons on their card. */
function usableBy({ game }: Context, character: Character): Usable[] {
  const granted = effectsOn(game.state, character.id).flatMap((effect) =>
    actionsGrantedBy(game, effect).map((action) => ({ ...action, effect: effect.id })),
  );
  const buttons = game.system
    .actions(game, character)
    .map((button): Usable => ({ name: button.label, text: button.hint, button }));
  const all = [...actionsOf(game, character), ...granted, ...buttons].filter(({ hidden }) => !hidden);
  return all.filter((one) => exactly(all, one.name) === one);
}

const readUse: DeedReader = (text, context, leftovers) => {
  const { state, system } = context.game;
  const known = everyone(state).flatMap((one) => [one, ...namedIn(one.actions)]);
  const clauses = { at: ['at', 'on'], by: ['by'] };
  const { head, at, by } = clausesOf(text, clauses, [...known, ...namedIn(system.rules.actions)]);
  const user = doerIn(by, 'acts', context, leftovers);
  const usable = usableBy(context, user);
  if (usable.length === 0) refuse(`${user.name} has no actions to use, beyond attacking and casting.`);
  if (!head) refuse(`Name an action, as in “use ${usable[0]?.name}”.`);
  const action = leftovers.after(head, (name) => findNamed(usable, name, `action of ${user.name}’s`));
  if (at && !action.targets) refuse(`${action.name} takes no target.`);
  if (action.button)
    return {
      command: action.button.command as Deed['command'],
      preview: `${action.name}, for ${user.name}`,
      asksForItself: action.button.takesOptions
        ? undefined
        : `“${action.name}” takes no options or dice here. Type it alone.`,
    };
  const { aim, inWords } = aimIn(at, by || !action.targets ? null : user, context, leftovers);
  return {
    command: {
      type: 'use',
      action: `"${action.name}"`,
      by: user.id,
      ...aim,
      ...(action.effect && { effect: action.effect }),
    },
    preview: `${user.name} uses ${action.name}${inWords && ` on ${inWords}`}`,
  };
};

const actions: Source = (context) => {
  const user = actor(context);
  const usable = user ? usableBy(context, user) : namedIn(context.game.system.rules.actions);
  return usable.filter(({ hidden }) => !hidden).map(({ name, text }) => ({ name, hint: shortened(text ?? 'action') }));
};

/** The game's, and then the notebook's. */
const tablesOf = ({ game, library }: Context) => [
  ...namedIn(game.system.rules.tables).map(({ name, dice }) => ({ name, hint: `${dice ?? 'table'}`, isPage: false })),
  ...library.filter(isRandomTable).map(({ name }) => ({ name, hint: 'notebook', isPage: true })),
];

const readTable: DeedReader = (text, context, leftovers) => {
  const { state, system } = context.game;
  const tables = tablesOf(context);
  if (tables.length === 0) refuse(`${system.name} has no tables to roll on. Make one in the notebook.`);
  const [, page, heading] = /^(.*?\S) ?# ?(.+)$/.exec(text) ?? [];
  const [headed, another] = matching(
    tables.filter(({ isPage }) => isPage),
    page ?? '',
  );
  if (headed && !another && matching(tables, text).length === 0)
    return {
      command: { type: 'rollOnPage', table: headed.name, heading },
      preview: `Roll on ${headed.name}#${heading}, in secret`,
    };
  const { head, by } = clausesOf(text, { by: ['by', 'for'] }, [...everyone(state), ...tables]);
  const { name, isPage } = findNamed(tables, head, 'table');
  if (isPage) return { command: { type: 'rollOnPage', table: name }, preview: `Roll on ${name}, in secret` };
  const roller = by ? doerIn(by, 'rolls', context, leftovers) : actor(context);
  return {
    command: { type: 'rollOnTable', table: name, ...(roller && { by: roller.id }) },
    preview: `Roll on ${name}${roller ? ` for ${roller.name}` : ''}`,
  };
};

export const actionVerbs: Verb[] = [
  {
    name: 'attack',
    usage: 'attack [who] [with attack] [by who] [options] [= dice]',
    example: 'attack Orc with Sword advantage',
    summary: 'Roll to hit, and then for damage',
    read: readingDeed(readAttack),
    offers: [
      [/(^|\s)with$/i, attacks],
      [/^$|(^|\s)by$/i, characters],
      [/./, optionsOfDeed(readAttack)],
    ],
  },
  {
    name: 'use',
    usage: 'use action [at who] [by who] [options] [= dice]',
    example: 'use Flare at Orc by Ana',
    summary: 'Use any action of the game’s, or of a creature’s',
    read: readingDeed(readUse),
    offers: [
      [/^$/, actions],
      [/\s(at|on)$|,$/i, peopleAndGroups],
      [/\sby$/i, characters],
      [/./, optionsOfDeed(readUse)],
    ],
  },
  {
    name: 'table',
    usage: 'table name [for who] [= dice]',
    example: 'table Backfire',
    summary: 'Roll on one of the game’s tables, or the notebook’s',
    read: readingDeed(readTable),
    offers: [
      [/^$/, (context) => tablesOf(context).map(({ name, hint }) => ({ name, hint }))],
      [/\s(by|for)$/i, characters],
    ],
  },
];
