// To add someone and then hide or mask them is the ordinary way to bring in a secret. So the lines that have only
// introduced them are worded afresh for the players, by a later row. Once they have taken part, their lines stand.
import type { Id } from '../base/schemas';
import { listed, withRanges } from '../base/words';
import { log } from '../kernel/log';
import type { Table } from '../kernel/table';
import { retell } from '../kernel/wording/retelling';
import type { Campaign } from '../model/campaign';
import type { Character } from '../model/character';
import type { LoggedEntry } from '../model/entry';
import { publicName, secretly } from '../model/line';
import { isHidden } from '../model/people';
import { snapshot } from '../model/snapshot';

/** After a step, whichever command it was that hid someone or gave them an alias. */
export function withdrawIntroductions(table: Table, before: Campaign): void {
  const characters = snapshot(table.state.characters);
  if (characters === before.characters) return;
  const veiled = Object.values(before.characters).filter((one) => isVeiled(one, characters[one.id]));
  if (veiled.length === 0) return;

  const told = table.history.latelyTold();
  const naming = new Map<LoggedEntry, Id[]>();
  const withdrawn: string[] = [];
  for (const one of veiled) {
    const lines = told.filter((entry) => isAbout(entry, one));
    const introductions = introductionsAmong(lines, before);
    for (const entry of introductions) naming.set(entry, [...(naming.get(entry) ?? []), one.id]);
    if (introductions.length > 0) withdrawn.push(one.name);
    noteIfSeenInFight(table, one.id, lines.slice(0, lines.length - introductions.length));
  }
  if (naming.size === 0) return;
  const retells = [...naming].map(([entry, ids]) => retell(entry, ids, before, snapshot(table.state)));
  const words = `The players’ log is amended, to keep ${listed(withRanges(withdrawn))} secret`;
  log(table, 'notice', secretly(words), { event: { type: 'notice' }, retells });
}

/** `kept` are the lines about them that stand. */
function noteIfSeenInFight({ state }: Table, id: Id, kept: readonly LoggedEntry[]): void {
  const fight = state.world.encounter;
  const place = fight?.places[id];
  if (place && kept.some(({ encounter }) => encounter === fight.id)) place.wasSeen = true;
}

/** An alias that is dropped stays in the lines that have it. */
const isVeiled = (was: Character, is: Character | undefined) =>
  !!is && !isHidden(was) && (isHidden(is) || (is.alias !== '' && is.alias !== was.alias));

const idsIn = (value: unknown): unknown[] => (Array.isArray(value) ? value : [value]);

function isAbout({ event, identities, entrants, public: told }: LoggedEntry, one: Character): boolean {
  if (entrants) return entrants.some(({ id, publicName }) => id === one.id && publicName !== null);
  // A rule's own sentence keeps no ids.
  if (!event || event.type === 'say') return told?.text.includes(publicName(one) ?? '') ?? false;
  const parties = [
    ...('who' in event ? idsIn(event.who) : []),
    ...('whom' in event ? idsIn(event.whom) : []),
    ...('effect' in event && typeof event.effect === 'object' ? [event.effect.bearer, event.effect.source] : []),
    ...(event.type === 'order' ? event.standings.map(({ who }) => who) : []),
    identities?.actor?.id,
    identities?.target?.id,
  ];
  return parties.includes(one.id);
}

/** Of someone's lines, oldest first: all if they have yet to take part, or else those of a later arrival. */
function introductionsAmong(lines: readonly LoggedEntry[], state: Campaign): LoggedEntry[] {
  const lastDeed = lines.findLastIndex((entry) => !isIntroduction(entry, state));
  const since = lines.slice(lastDeed + 1);
  if (lastDeed < 0) return since;
  const arrival = since.find(({ event }) => event?.type === 'roster' && event.change !== 'left');
  // Their initiative is rolled just ahead of it.
  return arrival ? since.slice(since.findIndex(({ thread }) => thread === arrival.thread)) : [];
}

/** Coming and going, a place in the order, and a turn that has only just come. */
function isIntroduction({ event, quiet, encounter, round }: LoggedEntry, { world }: Campaign): boolean {
  switch (event?.type) {
    case 'roster':
    case 'order':
    case 'card':
      return true;
    case 'roll':
      return quiet === true;
    case 'turn': {
      const fight = world.encounter;
      const isUnderWay = fight?.id === encounter && fight.round === round;
      return event.change === 'began' && isUnderWay && event.who.some((id) => fight.active.includes(id));
    }
    default:
      return false;
  }
}
