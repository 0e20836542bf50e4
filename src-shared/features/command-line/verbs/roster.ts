// Coming, going and being seen.
import { exactly, unquoted } from '../../../base/names';
import { refuse } from '../../../base/refusal';
import { fieldsOf } from '../../../base/schema-fields';
import { checked, name as nameSchema, type JsonObject } from '../../../base/schemas';
import { folded, listed } from '../../../base/words';
import { arrival, checkHazard } from '../../../commands/arrivals';
import type { GameSystem } from '../../../kernel/system';
import type { Side } from '../../../model/character';
import { bodyOf, everyone } from '../../../model/people';
import { checkRoomFor } from '../../../table/roster';
import { takeAmount, takeInitiative, takeNumber, takeShare } from '../amounts';
import type { Context, Reading } from '../intent';
import { characters, idsOf, inWords, peopleAndGroups, targets } from '../people';
import { cutsOf, isQuoted, wordsOf } from '../reader';
import { entriesOf } from '../shelf';
import { doing, phrases, type Source, type Verb } from '../verb';

interface Options {
  side?: Side;
  count?: number;
  health?: string;
  healthLeft?: number;
  initiative?: string;
  profile?: JsonObject;
  defence?: number;
  alias?: string;
  hidden?: true;
  grouped?: true;
  hazard?: true;
  class?: string | number;
  level?: number;
}

interface Option {
  word: RegExp;
  read(rest: string, word: string): { sets: Options; inWords?: string; rest?: string };
}

const OPTIONS: Option[] = [
  { word: /^pc$/, read: () => ({ sets: { side: 'party' } }) },
  { word: /^ally$/, read: () => ({ sets: { side: 'ally' } }) },
  { word: /^foe$/, read: () => ({ sets: { side: 'foe' } }) },
  { word: /^hazard$/, read: () => ({ sets: { hazard: true } }) },
  { word: /^[x×]\d+$/, read: (_, word) => ({ sets: { count: Math.min(Number(word.slice(1)), 1e9) } }) },
  { word: /^hidden$/, read: () => ({ sets: { hidden: true }, inWords: 'hidden' }) },
  { word: /^group(ed)?$/, read: () => ({ sets: { grouped: true }, inWords: 'sharing a turn' }) },
  {
    word: /^alias$/,
    read(text) {
      const [first] = wordsOf(text);
      const typed = text.slice(0, first?.end ?? 0);
      const alias = unquoted(typed).trim();
      if (!alias || typed === ',' || (/^["“]/.test(typed) && !isQuoted(typed)))
        refuse('Give the alias, in quotes if it has several words: alias "Old man".');
      return { sets: { alias }, inWords: `shown as ${alias}`, rest: text.slice(typed.length) };
    },
  },
  {
    word: /^hp$/,
    read(text) {
      const share = takeShare(text);
      if (share) {
        const { value, max, rest } = share;
        return { sets: { health: `${max}`, healthLeft: value }, inWords: `health ${value}/${max}`, rest };
      }
      const { dice, inWords, rest } = takeAmount(text, 'hp 2d6', 1);
      return { sets: { health: dice }, inWords: `health ${inWords}`, rest };
    },
  },
  {
    word: /^init$/,
    read(text) {
      const { dice, inWords, value, rest } = takeInitiative(text.replace(/^\+/, ''), 'init d20+2');
      // As a stat block writes it.
      if (text.startsWith('+') && value !== null)
        return { sets: { profile: { initiativeBonus: value } }, inWords: `initiative bonus +${value}`, rest };
      return { sets: { initiative: dice }, inWords: `initiative ${inWords}`, rest };
    },
  },
  {
    word: /^(def|ac)$/,
    read(text, word) {
      const { value, rest } = takeNumber(text, `${word} 13`, -Infinity);
      return { sets: { defence: value }, inWords: `defence ${value}`, rest };
    },
  },
];

const optionFor = (word = '') => OPTIONS.find((option) => option.word.test(word));

/** Puts `hp7`, `ac:13`, `x 4` and `4x` in the usual form, since they would otherwise pass for part of the name. */
const withPlainOptions = (text: string) =>
  text.replace(/(["“][^"“”]*["”])|[^"“]+/g, (part, quoted) => (quoted ? part : inPlainForm(part)));

const inPlainForm = (text: string) =>
  text
    .replace(/(?<=\s)(hp|init|def|ac)(?:\s*[:=]\s*|(?=[-+]?\d))/gi, '$1 ')
    .replace(/(?<=\s)(?:[x×]\s+(\d+)|(\d+)[x×])(?![^\s,])/gi, 'x$1$2');

/** A class is the sheet's field `class`, and a number after it is its `level`. */
function takeClass(text: string, { system }: Context['game']): ReturnType<Option['read']> | undefined {
  const fields = fieldsOf(system.sheet);
  const hasLevel = fields.some(({ key }) => key === 'level');
  const [, level, afterLevel] = (hasLevel && /^level\s+(\d{1,6})(?![^\s,])(.*)$/is.exec(text)) || [];
  if (level) return { sets: { level: Number(level) }, inWords: `level ${level}`, rest: afterLevel };
  for (const [first, after] of cutsOf(text)) {
    const picked = classesOf(system).find(({ value, label }) => [value, label].map(folded).includes(folded(first)));
    if (!picked) continue;
    const [, digits, rest = after] = (hasLevel && /^(\d{1,6})(?![^\s,])(.*)$/s.exec(after)) || [];
    const sets = { class: picked.raw, ...(digits && { level: Number(digits) }) };
    return { sets, inWords: digits ? `a level ${digits} ${picked.label}` : picked.label, rest };
  }
  return undefined;
}

const classesOf = (system: GameSystem) => fieldsOf(system.sheet).find(({ key }) => key === 'class')?.options ?? [];

function readOptions(text: string, { game }: Context): { options: Options; details: string[] } {
  const options: Options = {};
  const details: string[] = [];
  for (let left = text; left;) {
    const [, word = '', after = ''] = /^([^\s,]*)[\s,]*(.*)$/s.exec(left) ?? [];
    const classes = classesOf(game.system).map(({ label }) => label);
    const {
      sets,
      inWords,
      rest = after,
    } = optionFor(folded(word))?.read(after, folded(word)) ??
    takeClass(left, game) ??
    refuse(
      `“${word}” is not one of pc, ally, foe, hazard, x4, hp, init, def, alias, hidden and group` +
        `${classes.length > 0 ? `, nor a class: ${listed(classes, 'or')}` : ''}. ` +
        'If it is part of the name, put the name in quotes.',
    );
    if (Object.keys(sets).some((key) => key in options)) refuse(`“${word}” clashes with an earlier option.`);
    Object.assign(options, sets);
    if (inWords) details.push(inWords);
    left = rest.replace(/^[\s,]+/, '');
  }
  return { options, details };
}

const SIDES = { party: 'to the party', ally: 'as an ally', foe: 'as a foe' };

function readArrival(text: string, context: Context): Reading {
  if (!text) refuse('Name who comes, as in “add Goblin x4”.');
  const { state, system } = context.game;
  const creatures = entriesOf(context, 'creature');
  const known = [...everyone(state), ...creatures];
  const line = text.replace(/^[^"“]*\p{L}(?=×\d+(?![^\s,]))/u, '$& ');
  const cuts = cutsOf(line)
    .map(([first, rest]) => [first, withPlainOptions(` ${rest}`).trim()] as const)
    .filter(([, rest]) => !rest || optionFor(wordsOf(rest)[0]?.text));
  const [typed, rest] = cuts.find(([first]) => exactly(known, first)) ?? cuts.at(-1) ?? [text, ''];
  const name = exactly(known, typed)?.name ?? checked(nameSchema, unquoted(typed.replace(/,$/, '')));
  const {
    options: { class: picked, level, ...options },
    details,
  } = readOptions(rest, context);
  const creature = options.hazard ? undefined : exactly(creatures, name);
  const own = { ...(picked !== undefined && { class: picked }), ...(level !== undefined && { level }) };
  if (Object.keys(own).length > 0) {
    const sheet = { ...(creature?.data.sheet as JsonObject | undefined), ...own };
    checked(system.sheet, sheet);
    options.profile = { ...options.profile, sheet };
  }
  const input = checked(arrival, { name, ...options });
  const { count } = input;
  checkHazard(input);
  checkRoomFor(state, count);

  const command = { type: 'add', name, ...options } as const;
  const namesake = count === 1 ? exactly(everyone(state), name) : undefined;
  if (namesake && bodyOf(state, namesake.id).away) return doing(command, [`Bring ${name} back`, ...details].join(', '));
  if (namesake?.side === 'party') refuse(`${name} is already here.`);

  const who = count > 1 ? `${name} ×${count}` : namesake ? `another ${name}` : name;
  const side = options.hazard ? 'as a hazard' : options.side ? SIDES[options.side] : creature ? '' : SIDES.foe;
  const headline = ['Add', who, creature && 'from the library', side].filter(Boolean).join(' ');
  return doing(command, [headline, ...details].join(', '));
}

const newcomers: Source = (context) => [
  ...characters(context, '').filter(({ hint }) => hint === 'away'),
  ...entriesOf(context, 'creature').map(({ name }) => ({ name, hint: 'library' })),
];

function about(
  name: string,
  type: 'remove' | 'defeat' | 'revive' | 'sendAway' | 'hide' | 'reveal' | 'group',
  summary: string,
  preview: (names: string) => string,
): Verb {
  return {
    name,
    usage: `${name} [who]`,
    example: type === 'group' ? 'group Goblin 1, Goblin 2' : `${name} Orc`,
    summary,
    read(text, context) {
      const who = targets(text, context);
      if (type === 'group' && who.length < 2) refuse('A group needs at least two.');
      return doing({ type, ids: idsOf(who) }, preview(inWords(who)));
    },
    offers: [[/^$|,$/, peopleAndGroups]],
  };
}

export const rosterVerbs: Verb[] = [
  {
    name: 'add',
    usage:
      'add name [pc | ally | hazard] [class level] [x4] [hp 2d6] [init 12] [def 13] [alias "Old man"] [hidden] [group]',
    example: 'add Goblin x4 hp 2d6 init d20+2 hidden',
    summary: 'Add a foe, a player’s character, an ally or a hazard',
    read: readArrival,
    offers: [
      [/^$/, newcomers],
      [
        /\s(pc|ally|foe)$/i,
        ({ game }) => classesOf(game.system).map(({ label }) => ({ name: label, hint: 'class', isPhrase: true })),
      ],
      [
        /\d$|\s(pc|ally|foe|hazard|hidden|group)$/i,
        phrases('hp', 'init', 'def', 'hidden', 'alias', 'group', 'pc', 'ally', 'hazard'),
      ],
    ],
  },
  about('remove', 'remove', 'Take someone out of the game', (names) => `Remove ${names}`),
  about('defeat', 'defeat', 'Mark someone as defeated', (names) => `Mark ${names} as defeated`),
  about('revive', 'revive', 'Get someone back up', (names) => `Get ${names} back up`),
  about('away', 'sendAway', 'Set someone aside until they are added again', (names) => `Send ${names} away`),
  about('group', 'group', 'Have several share one turn', (names) => `Have ${names} share a turn`),
  about('hide', 'hide', 'Hide someone from the players', (names) => `Hide ${names} from the players`),
  about('reveal', 'reveal', 'Show someone to the players', (names) => `Reveal ${names} to the players`),
];
