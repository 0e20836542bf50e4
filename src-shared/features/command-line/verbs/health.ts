// Damage and healing.
import { matching } from '../../../base/names';
import { attempt, refuse } from '../../../base/refusal';
import { folded, listed } from '../../../base/words';
import { damageTypesOf } from '../../../mechanics/damage';
import { everyone } from '../../../model/people';
import { asDice } from '../../../table/traits';
import { splitAmount, takeAmount, takeNumber } from '../amounts';
import type { Context } from '../intent';
import { actor, idsOf, inWords, people, peopleAndGroups, person, standing, targets } from '../people';
import { clausesOf, cutsOf } from '../reader';
import { doing, type Source, type Verb } from '../verb';

/** Names come first, so “5 fire giant” has no type. Where the game’s list is empty or open, any word before the names is one. */
function takeType(text: string, context: Context): [type: string, who: string] {
  const { state, system } = context.game;
  const arePeople = (words: string) => attempt(() => people(words, context)).ok;
  if (!text || arePeople(text)) return ['', text];
  const cuts = cutsOf(text).map(([first, rest]) => [first, rest.replace(/^(damage\b\s*)?(to\s+)?/i, '')] as const);
  for (const [first, rest] of cuts) {
    const type = damageTypesOf(system).find((one) => folded(one) === folded(first));
    if (type) return [type, rest];
  }
  const [word = '', rest = ''] = cuts.at(-1) ?? [];
  const isOwnType =
    /^\p{L}{3,}$/u.test(word) && matching(everyone(state), word).length === 0 && /^[^,]/.test(rest) && arePeople(rest);
  if (!isOwnType) return ['', text];
  const { damageTypes = [] } = system.rules;
  if (damageTypes.length > 0 && !system.takesStats)
    refuse(`“${word}” is no kind of damage in ${system.name}: it has ${listed(damageTypes)}.`);
  return [word.toLowerCase(), rest];
}

const changeOfHealth =
  (type: 'damage' | 'heal'): Verb['read'] =>
  (text, context) => {
    const [typed, rest] = splitAmount(text);
    const { head, by, half } = clausesOf(rest.trim(), { by: ['by'], half: ['half'] }, everyone(context.game.state));
    const source = by ? person(by, context) : undefined;
    const amount = takeAmount(asDice(context.game, source ?? actor(context), typed).dice + rest, `${type} 5 Ana`);
    const [damageType, who] = type === 'damage' ? takeType(head, context) : ['', head];
    const read = type === 'damage' ? standing : people;
    const halved = half ? read(half, context) : [];
    const all = [...new Set([...targets(who, context, read), ...halved])];
    return doing(
      {
        type,
        targets: idsOf(all),
        amount: amount.dice,
        halved: idsOf(halved),
        ...(damageType && { damageType }),
        ...(source && { by: source.id }),
      },
      [
        type === 'damage'
          ? `Deal ${[amount.inWords, damageType].join(' ').trim()} damage to ${inWords(all)}`
          : `Heal ${inWords(all)} by ${amount.inWords}`,
        ...(half ? [`half for ${inWords(halved)}`] : []),
        ...(source ? [`from ${source.name}`] : []),
      ].join(', '),
    );
  };

const AFTER_AMOUNT = /^\S+(\s*[-+*/]\s*\S+)?$|,$|\s(by|half|but|except)$/i;

const types: Source = ({ game }) =>
  damageTypesOf(game.system).map((name) => ({ name, hint: 'kind of damage', isPhrase: true }));

const afterType: Source = (context, before) =>
  damageTypesOf(context.game.system).some((type) => folded(before).endsWith(` ${folded(type)}`))
    ? peopleAndGroups(context, before)
    : [];

export const healthVerbs: Verb[] = [
  {
    name: 'damage',
    usage: 'damage amount [kind] [who] [half who] [by who]',
    example: 'damage 2d6 Goblin 1, Goblin 2',
    summary: 'Deal damage, with half for those who saved',
    read: changeOfHealth('damage'),
    offers: [
      [AFTER_AMOUNT, peopleAndGroups],
      [/^\S+(\s*[-+*/]\s*\S+)?$/, types],
      [/\s/, afterType],
    ],
  },
  {
    name: 'heal',
    usage: 'heal amount [who] [by who]',
    example: 'heal 5 Ana',
    summary: 'Give health back',
    read: changeOfHealth('heal'),
    offers: [[AFTER_AMOUNT, peopleAndGroups]],
  },
  {
    name: 'temp',
    usage: 'temp number [who]',
    example: 'temp 5 Ana',
    summary: 'Set temporary health',
    read(text, context) {
      const { value, rest } = takeNumber(text, 'temp 5 Ana');
      const who = targets(rest, context);
      return doing(
        { type: 'temporaryHealth', targets: idsOf(who), amount: value },
        `Give ${inWords(who)} ${value} temporary ${context.game.system.terms.health.toLowerCase()}`,
      );
    },
    offers: [[AFTER_AMOUNT, peopleAndGroups]],
  },
];
