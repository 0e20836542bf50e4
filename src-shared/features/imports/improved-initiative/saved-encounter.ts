import { LIMITS } from '../../../base/limits';
import { folded, plural } from '../../../base/words';
import { isSame } from '../../../kernel/changes';
import { labelled, paragraphs } from '../../../library/intake/markdown';
import type { AuditedHaul } from '../audit';
import { asNotes, countedUp } from '../troops';
import { woundsInWords } from '../wounds';
import { readEncounter, type Member } from './encounter';
import { creatureFrom, foldersOf, initiativeBonusOf, isPlayers, type StatBlock } from './stat-block';

/** Each encounter has its own copies of stat blocks, which can be edited there. Ours has only names. */
export class Bestiary {
  private readonly versions = new Map<string, { block: StatBlock; name: string }[]>();

  constructor(private readonly haul: AuditedHaul) {}

  /** For a creature of the tool's own library. */
  add(place: string, block: StatBlock): void {
    this.haul.finds.push({ place, ...creatureFrom(block) });
    if (!this.versions.has(folded(block.Name))) this.versions.set(folded(block.Name), [{ block, name: block.Name }]);
  }

  /** What the library will call it. A copy that was edited becomes a creature of its own. */
  nameFor(place: string, block: StatBlock): string {
    const versions = this.versions.get(folded(block.Name)) ?? [];
    const known = versions.find((version) => isSame(essenceOf(version.block), essenceOf(block)));
    if (known) return known.name;

    const isFirst = versions.length === 0;
    const name = isFirst ? block.Name : `${block.Name.slice(0, LIMITS.name - 20)} (variant ${versions.length})`;
    const { item, remarks } = creatureFrom(block);
    if (!isFirst) remarks.unshift(`${place} has its own version of ${block.Name}.`);
    this.haul.finds.push({ place, item: { ...item, name }, remarks, isStandIn: isFirst });
    this.versions.set(folded(block.Name), [...versions, { block, name }]);
    return name;
  }
}

/** Each copy has its own roll for health, and its troop keeps that. */
const essenceOf = (block: StatBlock) => ({
  ...block,
  Name: folded(block.Name),
  HP: block.HP.Notes,
  Path: '',
  Source: '',
});

export function readSavedEncounter(
  haul: AuditedHaul,
  bestiary: Bestiary,
  place: string,
  value: unknown,
  fallbackName: string,
): void {
  const { Name, Path, members } = readEncounter(haul, place, value);
  // The party is whoever is at the table when it starts.
  const { players = [], others = [] } = Object.groupBy(members, ({ block }) =>
    isPlayers(block) ? 'players' : 'others',
  );
  const teams = Map.groupBy(others, ({ InitiativeGroup }) => InitiativeGroup);
  const troops = [...teams].flatMap(([group, team]) => {
    const own = countedUp(team.map((member) => troopOf(member, bestiary.nameFor(place, member.block))));
    if (group && own.length > 1) {
      const reason = 'Creatures that differ shared a turn there. Only those that are alike do so here.';
      haul.lose({ place, name: Name }, reason);
    }
    return own.map((troop) => ({ ...troop, grouped: group !== '' && troop.count !== '1' }));
  });

  const standing = asNotes(others.map((member) => ({ name: member.source.name, facts: standingOf(member) })));
  const description = paragraphs([labelled('Players', players.map(({ block }) => block.Name).join(', ')), ...standing]);
  haul.finds.push({
    place,
    item: {
      kind: 'encounter',
      name: Name || fallbackName,
      tags: foldersOf(Path),
      data: { troops },
      ...(description && { description }),
    },
    remarks: standing.some(Boolean)
      ? ['Its creatures arrive fresh. Their wounds, tags and notes are in its notes.']
      : [],
  });
}

const troopOf = ({ block, Alias, Hidden, wounds }: Member, creature: string) => ({
  creature,
  called: Alias || (folded(creature) === folded(block.Name) ? '' : block.Name),
  arrives: Hidden ? 'hidden' : 'openly',
  health: wounds.max ? `${wounds.max}` : '',
  defence: block.AC.Value ?? null,
  initiativeBonus: initiativeBonusOf(block),
});

const standingOf = ({ wounds, Tags, CurrentNotes }: Member) => [
  ...woundsInWords(wounds),
  ...Tags.map(({ Text, DurationCombatantId, DurationRemaining = 0 }) =>
    DurationCombatantId ? `${Text} for ${plural(DurationRemaining, 'round')}` : Text,
  ),
  ...CurrentNotes.split('\n'),
];
