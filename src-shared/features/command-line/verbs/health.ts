// Damage, healing and attacks.
import { findNamed } from '../../../base/names';
import { attempt, refuse } from '../../../base/refusal';
import { everyone, presentCharacter } from '../../../model/people';
import { takeAmount, takeNumber } from '../amounts';
import type { Context, Reading } from '../intent';
import { actor, characters, idsOf, inWords, people, person, selection, targets } from '../people';
import { clausesOf } from '../reader';
import { doing, type Source, type Verb } from '../verb';

const changeOfHealth =
  (type: 'damage' | 'heal'): Verb['read'] =>
  (text, context) => {
    const amount = takeAmount(text, `${type} 5 Ana`);
    const { head, by, half } = clausesOf(amount.rest, { by: ['by'], half: ['half'] }, everyone(context.game.state));
    const halved = half ? people(half, context) : [];
    const all = [...new Set([...targets(head, context), ...halved])];
    const source = by ? person(by, context) : undefined;
    return doing(
      { type, targets: idsOf(all), amount: amount.dice, halved: idsOf(halved), ...(source && { by: source.id }) },
      [
        type === 'damage'
          ? `Deal ${amount.inWords} damage to ${inWords(all)}`
          : `Heal ${inWords(all)} by ${amount.inWords}`,
        ...(half ? [`half for ${inWords(halved)}`] : []),
        ...(source ? [`from ${source.name}`] : []),
      ].join(', '),
    );
  };

function readAttack(text: string, context: Context): Reading {
  const { state } = context.game;
  const known = everyone(state).flatMap((one) => [one, ...one.attacks]);
  const { head, weapon, by } = clausesOf(text, { weapon: ['with'], by: ['by'] }, known);
  const attacker = by ? person(by, context) : (actor(context) ?? refuse('Select who attacks, or name them with “by”.'));
  const target = head ? person(head, context) : selection(context).find((one) => one !== attacker);
  if (target === attacker) refuse(`${attacker.name} is the attacker. Name another with “by”.`);
  if (target) presentCharacter(state, target.id);
  const attack = weapon ? findNamed(attacker.attacks, weapon, `saved attack of ${attacker.name}’s`) : undefined;
  return doing(
    {
      type: 'attack',
      attacker: attacker.id,
      ...(target && { target: target.id }),
      ...(attack && { attack: attack.name }),
    },
    `${attacker.name} attacks${target ? ` ${target.name}` : ''}${attack ? ` with ${attack.name}` : ''}`,
  );
}

const attacks: Source = (context, before) => {
  const named = attempt(() => person(/\bby (.+) with$/i.exec(before)?.[1] ?? '', context));
  const attacker = named.ok ? named.value : actor(context);
  return (attacker?.attacks ?? []).map(({ name, damage }) => ({ name, hint: damage }));
};

const AFTER_AMOUNT = /^\S+(\s*[-+*/]\s*\S+)?$|,$|\s(by|half)$/i;

export const healthVerbs: Verb[] = [
  {
    name: 'damage',
    usage: 'damage amount [who] [half who] [by who]',
    example: 'damage 2d6 Goblin 1, Goblin 2',
    summary: 'Deal damage, with half for those who saved',
    read: changeOfHealth('damage'),
    offers: [[AFTER_AMOUNT, characters]],
  },
  {
    name: 'heal',
    usage: 'heal amount [who] [by who]',
    example: 'heal 5 Ana',
    summary: 'Give health back',
    read: changeOfHealth('heal'),
    offers: [[AFTER_AMOUNT, characters]],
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
    offers: [[AFTER_AMOUNT, characters]],
  },
  {
    name: 'attack',
    usage: 'attack [who] [with attack] [by who]',
    example: 'attack Orc with Sword',
    summary: 'Roll to hit, and then for damage',
    read: readAttack,
    offers: [
      [/(^|\s)with$/i, attacks],
      [/^$|(^|\s)by$/i, characters],
    ],
  },
];
