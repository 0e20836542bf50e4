// Improved Initiative keeps a saved encounter and the fight in progress in one form.
import { z } from 'zod';
import { LIMITS } from '../../../base/limits';
import { refuse } from '../../../base/refusal';
import { TOO_MANY_COMBATANTS } from '../../../library/intake/batch';
import type { AuditedHaul } from '../audit';
import { decimal, flag, listOf, number, text, textAt } from '../lenient';
import { BOOKKEEPING, readStatBlock, statBlockIn } from './stat-block';

const tag = z.preprocess(
  (written) => (typeof written === 'object' && written !== null ? written : { Text: written }),
  z.object({ Text: text, DurationRemaining: number, DurationTiming: text, DurationCombatantId: text, Hidden: flag }),
);

const COMBATANT = {
  schema: z.object(
    {
      Id: text,
      StatBlock: z.unknown().optional(),
      Statblock: z.unknown().optional(),
      PersistentCharacterId: text,
      Alias: text,
      IndexLabel: number,
      MaxHP: number,
      CurrentHP: decimal,
      TemporaryHP: decimal,
      CurrentNotes: text,
      Initiative: decimal,
      InitiativeGroup: text,
      ReactionsSpent: number,
      Hidden: flag,
      Tags: listOf(tag),
    },
    'It is not a combatant.',
  ),
  // The first two are its own stopwatch.
  idle: ['RoundCounter', 'ElapsedSeconds', 'InterfaceVersion'],
  leftOut: {
    RevealedAC: 'The players were shown its armour class. Here they never see a defence.',
    Color: 'Its colour: combatants have none here.',
  },
};

const ENCOUNTER = {
  schema: z.object(
    {
      Name: text,
      Path: text,
      Combatants: z.array(z.unknown()).optional().catch(undefined),
      Creatures: listOf(z.unknown()),
      ActiveCombatantId: text,
      ActiveCreatureIndex: number,
      RoundCounter: number,
    },
    'It is not an encounter.',
  ),
  idle: [...BOOKKEEPING, 'ElapsedSeconds'],
  leftOut: { BackgroundImageUrl: 'Its background is a web address, and none is ever fetched.' },
};

export type Member = ReturnType<typeof readMember>;

export function readEncounter(haul: AuditedHaul, place: string, value: unknown) {
  const { Combatants, Creatures, ...rest } = haul.read(ENCOUNTER, value, { place, name: textAt(value, 'Name') });
  const listed = Combatants ?? Creatures;
  if (listed.length > LIMITS.combatants) refuse(TOO_MANY_COMBATANTS);
  const members = listed.flatMap((one, at) => {
    const source = { place: `${place}, combatant ${at + 1}`, name: nameOf(one) };
    return haul.tolerate(source.place, source.name, () => readMember(haul, source.place, one, at)) ?? [];
  });
  return { ...rest, members };
}

const nameOf = (combatant: unknown) => textAt(combatant, 'Alias') || textAt(statBlockIn(combatant), 'Name');

function readMember(haul: AuditedHaul, place: string, written: unknown, at: number) {
  const source = { place, name: nameOf(written) };
  const block = readStatBlock(haul, place, statBlockIn(written));
  const { MaxHP, CurrentHP, TemporaryHP, Tags, ...rest } = haul.read(COMBATANT, written, source);
  return {
    ...rest,
    at,
    source,
    block,
    wounds: { max: MaxHP || block.HP.Value, current: CurrentHP, temporary: TemporaryHP },
    Tags: Tags.filter(
      ({ Text, DurationCombatantId, DurationRemaining = 0 }) =>
        Text && !(DurationCombatantId && DurationRemaining <= 0),
    ),
  };
}
