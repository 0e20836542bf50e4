// Improved Initiative keeps a saved encounter and the fight in progress in one form.
import { z } from 'zod';
import { LIMITS } from '../../limits';
import { refuse } from '../../refusal';
import { checked } from '../../schemas';
import { fighter, TOO_MANY_COMBATANTS, type Fighter, type Haul, type Item } from '../batch';
import { fieldOf, flag, listOf, number, numberedApart, text } from '../lenient';
import { countedUp } from '../troops';
import { creatureFrom, foldersOf } from './stat-block';

const tag = z.union([
  z.object({ Text: text, DurationRemaining: number, DurationTiming: text, DurationCombatantId: text, Hidden: flag }),
  text.transform((Text) => ({
    Text,
    DurationRemaining: 0,
    DurationTiming: '',
    DurationCombatantId: '',
    Hidden: false,
  })),
]);

const combatant = z.object({
  Id: text,
  MaxHP: number,
  CurrentHP: number,
  TemporaryHP: number,
  Initiative: number,
  Alias: text,
  IndexLabel: number,
  Hidden: flag,
  Tags: listOf(tag),
  PersistentCharacterId: text,
});

const encounter = z.object(
  {
    Name: text,
    Path: text,
    Combatants: z.array(z.unknown()).optional().catch(undefined),
    Creatures: listOf(z.unknown()),
    ActiveCombatantId: text,
    RoundCounter: number,
  },
  'It is not an encounter.',
);

function readEncounter(haul: Haul, place: string, value: unknown) {
  const { Combatants, Creatures, ...rest } = checked(encounter, value);
  const listed = Combatants ?? Creatures;
  if (listed.length > LIMITS.combatants) refuse(TOO_MANY_COMBATANTS);
  const members = listed.flatMap(
    (one, at) =>
      haul.tolerate(`${place}, combatant ${at + 1}`, fieldOf(one, 'Alias'), () => {
        const creature = creatureFrom(fieldOf(one, 'StatBlock') ?? fieldOf(one, 'Statblock'));
        return { ...checked(combatant, one), creature, key: `${at + 1}` };
      }) ?? [],
  );
  return { ...rest, members };
}

export function savedEncounterFrom(haul: Haul, place: string, value: unknown, fallbackName: string): Item {
  const { Name, Path, members } = readEncounter(haul, place, value);
  // The party is whoever is at the table when it starts.
  const others = members.filter(({ creature }) => creature.data.side !== 'party');
  for (const { creature } of others) haul.finds.push({ place, item: creature, isStandIn: true });
  const singles = others.map(({ creature, Alias, Hidden, MaxHP }) => {
    const health = MaxHP || creature.data.maxHealth;
    return {
      creature: creature.name,
      called: Alias,
      arrives: Hidden ? 'hidden' : 'openly',
      health: typeof health === 'number' ? `${health}` : '',
    };
  });
  return { kind: 'encounter', name: Name || fallbackName, tags: foldersOf(Path), data: { troops: countedUp(singles) } };
}

/** `characterNames` are by the id that the export has for each. */
export function readFight(haul: Haul, value: unknown, characterNames: ReadonlyMap<string, string>): void {
  const { members, ActiveCombatantId, RoundCounter } = readEncounter(haul, 'The fight', value);
  const keys = new Map(members.map(({ Id, key }) => [Id, key]));
  const kinds = Map.groupBy(members, ({ creature }) => creature.name);

  const fighters = members.flatMap((member): Fighter | never[] => {
    const { creature, Alias, IndexLabel } = member;
    const isNumbered = IndexLabel && (kinds.get(creature.name)?.length ?? 0) > 1;
    const character = characterNames.get(member.PersistentCharacterId);
    const name = character ?? (Alias || (isNumbered ? `${creature.name} ${IndexLabel}` : creature.name));
    const effects = member.Tags.flatMap(
      ({ Text, DurationCombatantId, DurationRemaining = 0, DurationTiming, Hidden }) => {
        if (!Text || (DurationCombatantId && DurationRemaining <= 0)) return [];
        const of = DurationCombatantId && keys.get(DurationCombatantId);
        // Timed by someone who has left, it goes on by its bearer's turns.
        const until = {
          of: of || member.key,
          edge: DurationTiming === 'EndOfTurn' ? 'end' : 'start',
          turns: DurationRemaining,
        };
        return { name: Text, secret: Hidden, until: DurationCombatantId ? until : undefined };
      },
    );
    const read = () =>
      checked(fighter, {
        key: member.key,
        name,
        data: { ...creature.data, maxHealth: member.MaxHP || creature.data.maxHealth },
        health: member.CurrentHP,
        temporaryHealth: Math.max(0, member.TemporaryHP ?? 0),
        initiative: member.Initiative ?? 0,
        hidden: member.Hidden,
        active: member.Id !== '' && member.Id === ActiveCombatantId,
        effects,
      });
    return haul.tolerate(`The fight, combatant ${member.key}`, name, read) ?? [];
  });
  if (fighters.length > 0) haul.fight = { round: Math.max(1, RoundCounter ?? 1), fighters: numberedApart(fighters) };
}
