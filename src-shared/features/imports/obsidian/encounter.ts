// The plugin keeps a saved encounter and the fight in progress in one form.
import { z } from 'zod';
import { LIMITS } from '../../../base/limits';
import { refuse } from '../../../base/refusal';
import { checked } from '../../../base/schemas';
import { fighter, TOO_MANY_COMBATANTS, type Source } from '../../../library/intake/batch';
import { haste } from '../../../model/turn-order';
import { labelled, paragraphs } from '../../../library/intake/markdown';
import type { AuditedHaul } from '../audit';
import { choice, listOf, number, numberedApart, text, textAt } from '../lenient';
import { diceIn } from '../numbers';
import { asNotes, countedUp } from '../troops';
import { healthWithin, temporaryHealthOf, woundsInWords } from '../wounds';
import { changesTo, factsOf, inWords, likenessOf, profileOf, readCreature, type Creature } from './creature';

const ENCOUNTER = {
  schema: z.object(
    { name: text, creatures: listOf(z.unknown()), round: number, state: choice, roll: choice, rollHP: choice },
    'It is not an encounter.',
  ),
  idle: ['logFile', 'newLog', 'timestamp'],
};

/** What the rest of the file says about its encounters. */
export interface Context {
  descending: boolean;
  /** Creatures that are alike share an initiative. */
  condense: boolean;
  rollHP: boolean;
  resolveTies: string;
  /** The statuses that are cleared at each new round. */
  fleeting: ReadonlySet<string>;
  /** The names of the players that come as characters. */
  players: ReadonlySet<string>;
}

function readEncounter(haul: AuditedHaul, source: Source, written: unknown) {
  const { creatures, ...rest } = haul.read(ENCOUNTER, written, source);
  if (creatures.length > LIMITS.combatants) refuse(TOO_MANY_COMBATANTS);
  const read = creatures.flatMap((one, at) => {
    const place = `${source.place}, creature ${at + 1}`;
    return haul.tolerate(place, textAt(one, 'name'), () => readCreature(haul, place, one)) ?? [];
  });
  return { ...rest, creatures: read };
}

export function readSavedEncounter(haul: AuditedHaul, source: Source, written: unknown, context: Context): void {
  const { creatures, round = 1, roll, rollHP = context.rollHP } = readEncounter(haul, source, written);
  // The party is whoever is at the table when it starts.
  const { players = [], others = [] } = Object.groupBy(creatures, ({ player }) => (player ? 'players' : 'others'));
  const troops = countedUp(others.map((one) => troopOf(one, rollHP))).map((troop) => ({
    ...troop,
    grouped: context.condense && troop.count !== '1',
  }));
  const standingOf = ({ wounds, status, initiative, static: isFixed }: Creature) => [
    ...woundsInWords(wounds),
    ...status,
    initiative && (isFixed || !roll) ? `initiative ${initiative}` : '',
  ];
  const notes = others.map((one) => ({
    name: one.display || one.name,
    facts: [...standingOf(one), ...inWords([...changesTo(one), ...factsOf(one)])],
  }));
  const description = paragraphs([
    labelled('Players', players.map(({ name }) => name).join(', ')),
    round > 1 && labelled('Saved in round', `${round}`),
    ...asNotes(notes),
  ]);
  const isUnderWay = others.some((one) => standingOf(one).some(Boolean));
  haul.finds.push({
    place: source.place,
    item: {
      kind: 'encounter',
      name: source.name,
      data: { troops, rollsHealth: rollHP },
      ...(description && { description }),
    },
    remarks: isUnderWay ? ['Its creatures arrive fresh. Their wounds, statuses and initiatives are in its notes.'] : [],
  });
}

function troopOf(creature: Creature, rollsHealth: boolean) {
  const { name, display, enabled, hidden, friendly, wounds, hit_dice, rollHP = true } = creature;
  const { defence = null, initiativeBonus = null } = profileOf(creature);
  return {
    creature: name,
    called: display,
    arrives: enabled ? (hidden ? 'hidden' : 'openly') : 'later',
    health: (rollsHealth && rollHP && diceIn(hit_dice)) || (wounds.max ? `${wounds.max}` : ''),
    side: friendly ? 'ally' : null,
    defence,
    initiativeBonus,
  };
}

export function readFight(haul: AuditedHaul, written: unknown, context: Context): void {
  const source = { place: 'The fight', name: textAt(written, 'name') };
  const { creatures, state, round = 1 } = readEncounter(haul, source, written);
  // The tracker lists the players, with their last initiatives, even when nothing is going on.
  const hasFoes = creatures.some(({ player }) => !player);
  const hasBegun = hasFoes && (state ?? creatures.some(({ active }) => active));
  if (hasFoes && !hasBegun && round > 1)
    haul.lose(source, `It had been stopped in round ${round}, so its combatants come with no fight running.`);

  const alike = Map.groupBy(creatures, likenessOf);
  const sharesTurn = (one: Creature) =>
    context.condense && !one.player && !one.static && (alike.get(likenessOf(one))?.length ?? 0) > 1;
  const initiativeOf = ({ initiative = 0 }: Creature) => (hasBegun || (hasFoes && initiative) ? initiative : null);
  const read = (one: Creature, at: number) =>
    checked(fighter, {
      key: `${at + 1}`,
      name: (!one.player && one.display) || one.name,
      creature: one.name,
      alias: one.player ? one.display : undefined,
      data: dataOf(one, context),
      health: healthWithin(haul, one.source, one.wounds),
      temporaryHealth: temporaryHealthOf(one.wounds),
      initiative: initiativeOf(one),
      group: sharesTurn(one) ? likenessOf(one) : undefined,
      // The plugin keeps the disabled off its players' view too.
      hidden: one.hidden || (!one.enabled && !one.player),
      active: hasBegun && one.active,
      effects: effectsOf(one, context),
      remarks: inWords(changesTo(one)).map((change) => `${change}. It comes as it stood.`),
    });
  const fighters = creatures.flatMap((one, at) => haul.tolerate(one.source.place, one.name, () => read(one, at)) ?? []);
  if (fighters.length === 0) return;

  // The file has them in the order in which they were added.
  const playersRank = Number(context.resolveTies === 'npcFirst') - Number(context.resolveTies === 'playerFirst');
  const tieRank = ({ data }: (typeof fighters)[number]) => (data.side === 'party' ? playersRank : 0);
  const lowestFirst = !context.descending;
  const speedOf = ({ initiative }: (typeof fighters)[number]) => haste({ lowestFirst }, initiative ?? 0);
  haul.fight = {
    round: hasBegun ? Math.max(1, round) : null,
    title: hasFoes ? source.name : undefined,
    lowestFirst,
    fighters: numberedApart(fighters).toSorted((a, b) => speedOf(b) - speedOf(a) || tieRank(a) - tieRank(b)),
  };
}

function dataOf(creature: Creature, { players }: Context) {
  const { name, display, player, initiative } = creature;
  const facts = player && players.has(name) ? [] : factsOf(creature);
  if (display && !player) facts.unshift(['Creature', name]);
  const notes = inWords([...changesTo(creature), ...facts]).join('\n');
  return {
    ...profileOf(creature),
    ...(creature.static && initiative && { initiative: `${Math.round(initiative)}`, initiativeBonus: 0 }),
    ...(notes && { notes }),
  };
}

function effectsOf({ status, enabled }: Creature, { fleeting }: Context) {
  const statuses = status.filter(Boolean).map((name) => ({ name, endsWithRound: fleeting.has(name) }));
  return enabled ? statuses : [...statuses, { name: 'Disabled', secret: true, passesTurns: true }];
}
