// The Initiative Tracker plugin's `data.json`.
import { z } from 'zod';
import { sum } from '../../breakdown';
import { LIMITS } from '../../limits';
import { refuse } from '../../refusal';
import { checked, type JsonObject } from '../../schemas';
import { fighter, TOO_MANY_COMBATANTS, Haul, type Item } from '../batch';
import { fieldOf, flag, listOf, number, numberedApart, text, unreadNumbers } from '../lenient';
import { labelled, paragraphs } from '../markdown';
import { countedUp } from '../troops';

const named = z.union([z.object({ name: text }).transform(({ name }) => name), text]);

const creature = z.object(
  {
    name: text,
    display: text,
    initiative: number,
    modifier: z.union([z.array(number).transform((all) => sum(all.map((one) => one ?? 0))), number]),
    hp: number,
    currentHP: number,
    tempHP: number,
    ac: text,
    level: text,
    status: listOf(named),
    active: flag,
    hidden: flag,
    friendly: flag,
    player: flag,
  },
  'It is not a creature.',
);
type Creature = z.infer<typeof creature>;

const pluginData = z.object({
  players: listOf(z.unknown()),
  parties: listOf(z.object({ name: text, players: listOf(named) })),
  statuses: listOf(z.unknown()),
  encounters: z.record(z.string(), z.unknown()).catch({}),
  state: z.unknown().optional(),
});

export const isPluginData = (file: Record<string, unknown>): boolean =>
  Array.isArray(fieldOf(file.state, 'creatures')) ||
  ['players', 'parties', 'statuses', 'encounters'].filter((key) => key in file).length > 1;

export function readPluginData(file: Record<string, unknown>): Haul {
  const haul = new Haul('Obsidian Initiative Tracker');
  const { players, parties, statuses, encounters, state } = checked(pluginData, file);

  statuses.forEach((status, at) =>
    haul.take(`Status ${at + 1}`, fieldOf(status, 'name'), () => {
      const note = text.parse(fieldOf(status, 'description'));
      return { kind: 'condition', name: named.parse(status), data: note ? { note } : {} };
    }),
  );
  players.forEach((value, at) =>
    haul.take(
      `Player ${at + 1}`,
      fieldOf(value, 'name'),
      () => {
        const player = creatureFrom(value);
        const memberships = parties.filter(({ players }) => players.includes(player.name)).map(({ name }) => name);
        const statBlock = paragraphs([labelled('Level', player.level), labelled('Party', memberships.join(', '))]);
        const data = { ...profileOf({ ...player, player: true }), ...(statBlock && { statBlock }) };
        return { kind: 'character', name: player.name, data, health: player.currentHP };
      },
      { remarks: unreadNumbers({ Health: fieldOf(value, 'hp'), Initiative: fieldOf(value, 'modifier') }) },
    ),
  );
  Object.entries(encounters).forEach(([name, saved], at) => {
    const place = `Encounter ${at + 1}`;
    haul.take(place, name, () => encounterFrom(name, creaturesIn(haul, place, saved)));
  });
  haul.tolerate('The fight', '', () => readFight(haul, state));
  return haul;
}

function creatureFrom(value: unknown): Creature {
  const read = checked(creature, value);
  return read.name ? read : refuse('It has no name.');
}

function creaturesIn(haul: Haul, place: string, state: unknown): Creature[] {
  const listed = listOf(z.unknown()).parse(fieldOf(state, 'creatures'));
  if (listed.length > LIMITS.combatants) refuse(TOO_MANY_COMBATANTS);
  return listed.flatMap(
    (one, at) => haul.tolerate(`${place}, creature ${at + 1}`, fieldOf(one, 'name'), () => creatureFrom(one)) ?? [],
  );
}

function profileOf({ hp, ac, modifier, player, friendly }: Creature): JsonObject {
  const [defence] = /\d{1,6}/.exec(ac) ?? [];
  return {
    side: player ? 'party' : friendly ? 'ally' : 'foe',
    ...(hp && { maxHealth: hp }),
    ...(defence && { defence: Number(defence) }),
    ...(modifier !== undefined && { initiativeBonus: modifier }),
  };
}

function encounterFrom(name: string, creatures: readonly Creature[]): Item {
  const singles = creatures
    .filter(({ player }) => !player)
    .map((one) => {
      const { defence = null, initiativeBonus = null } = profileOf(one);
      return {
        creature: one.name,
        called: one.display,
        arrives: one.hidden ? 'hidden' : 'openly',
        health: one.hp ? `${one.hp}` : '',
        side: one.friendly ? 'ally' : null,
        defence,
        initiativeBonus,
      };
    });
  return { kind: 'encounter', name, data: { troops: countedUp(singles) } };
}

function readFight(haul: Haul, state: unknown): void {
  const creatures = creaturesIn(haul, 'The fight', state);
  // The tracker lists the players even when nothing is going on.
  if (creatures.every(({ player }) => player)) return;
  const fighters = creatures.flatMap((one, at) => {
    const read = () =>
      checked(fighter, {
        key: `${at + 1}`,
        name: (!one.player && one.display) || one.name,
        data: profileOf(one),
        health: one.hp ? one.currentHP : undefined,
        temporaryHealth: Math.max(0, one.tempHP ?? 0),
        initiative: one.initiative ?? 0,
        hidden: one.hidden,
        active: one.active,
        effects: one.status.filter(Boolean).map((name) => ({ name })),
      });
    return haul.tolerate(`The fight, creature ${at + 1}`, one.name, read) ?? [];
  });
  const round = Math.max(1, number.parse(fieldOf(state, 'round')) ?? 1);
  if (fighters.length > 0) haul.fight = { round, fighters: numberedApart(fighters) };
}
