// Whoever was on the tracker when the export was made.
import { checked } from '../../../base/schemas';
import { fighter } from '../../../library/intake/batch';
import type { AuditedHaul } from '../audit';
import { numberedApart } from '../lenient';
import { healthWithin, temporaryHealthOf } from '../wounds';
import { countersIn } from './counters';
import { readEncounter, type Member } from './encounter';
import { creatureFrom, isPlayers } from './stat-block';

interface Context {
  /** By the id that the export has for each. */
  characterNames: ReadonlyMap<string, string>;
  hidesFoesUntilStart: boolean;
}

const keyOf = ({ at }: Member) => `${at + 1}`;

export function readFight(haul: AuditedHaul, value: unknown, { characterNames, hidesFoesUntilStart }: Context): void {
  const { members, ActiveCombatantId, ActiveCreatureIndex, RoundCounter } = readEncounter(haul, 'The fight', value);
  const byId = new Map(members.map((member) => [member.Id, member]));
  const kinds = Map.groupBy(members, ({ block }) => block.Name);
  const teams = Map.groupBy(members, ({ InitiativeGroup }) => InitiativeGroup);
  // Between fights the round and the initiatives are those of the last one, and the tool rolls afresh at the start.
  const active = ActiveCombatantId ? byId.get(ActiveCombatantId) : members.find(({ at }) => at === ActiveCreatureIndex);

  const read = (member: Member) => {
    const { block, Alias, IndexLabel, InitiativeGroup, CurrentNotes, wounds, source } = member;
    const { item, remarks } = creatureFrom(block);
    const isNumbered = IndexLabel && (kinds.get(block.Name)?.length ?? 0) > 1;
    const character = characterNames.get(member.PersistentCharacterId);
    return checked(fighter, {
      key: keyOf(member),
      name: character ?? (Alias || (isNumbered ? `${block.Name} ${IndexLabel}` : block.Name)),
      creature: block.Name,
      alias: character && Alias,
      data: { ...item.data, maxHealth: wounds.max || null, ...(CurrentNotes && { notes: CurrentNotes }) },
      health: healthWithin(haul, source, wounds),
      temporaryHealth: temporaryHealthOf(wounds),
      counters: countersIn(CurrentNotes),
      initiative: active ? (member.Initiative ?? 0) : null,
      group: (teams.get(InitiativeGroup)?.length ?? 0) > 1 ? InitiativeGroup : undefined,
      hidden: member.Hidden || (!active && hidesFoesUntilStart && !isPlayers(block)),
      active: member === active,
      effects: effectsOf(member, byId),
      remarks,
    });
  };
  const fighters = members.flatMap((one) => haul.tolerate(one.source.place, one.source.name, () => read(one)) ?? []);
  const round = active ? Math.max(1, RoundCounter ?? 1) : null;
  if (fighters.length > 0) haul.fight = { round, fighters: numberedApart(fighters) };
}

function effectsOf(bearer: Member, byId: ReadonlyMap<string, Member>) {
  const tags = bearer.Tags.map(({ Text, DurationCombatantId, DurationRemaining, DurationTiming, Hidden }) => {
    const until = {
      // Timed by someone who has left, it goes on by its bearer's turns.
      of: keyOf(byId.get(DurationCombatantId) ?? bearer),
      edge: DurationTiming === 'EndOfTurn' ? 'end' : 'start',
      turns: DurationRemaining,
    };
    return { name: Text, secret: Hidden, until: DurationCombatantId ? until : undefined };
  });
  const reaction = { name: 'Reaction spent', secret: true, until: { of: keyOf(bearer), edge: 'start', turns: 1 } };
  return bearer.ReactionsSpent ? [...tags, reaction] : tags;
}
