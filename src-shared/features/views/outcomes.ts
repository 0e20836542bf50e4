// What an act came to for each of its targets. Events say what kind of fact an entry is, and its public half gives every
// name and number, so nothing is told here that the players' log does not tell.
import type { Id } from '../../base/schemas';
import { shortened, withCount } from '../../base/words';
import type { Campaign } from '../../model/campaign';
import type { LoggedEntry } from '../../model/entry';
import { publicName } from '../../model/line';
import type { Outcome } from './view';

const LONGEST_PART = 120;
const FATES = { defeated: 'defeated', down: 'down', up: 'back up' };

type Part = Outcome['parts'][number];
type Fact = { name: string } & ({ part: Part } | { roll: number } | { kind: 'damage' | 'healing'; amount: number });

interface Cast {
  actor: Id | undefined;
  /** Public names, by id. */
  targets: Map<Id, string>;
  /** Those whose rolls were judged. */
  tested: Set<Id>;
}

/** Gives the outcomes, and those of the entries that belong to no target. `act` is all of the thread's public entries. */
export function outcomesOf(state: Campaign, act: readonly LoggedEntry[], entries: readonly LoggedEntry[]) {
  const cast = castOf(state, act);
  const facts = new Map(entries.map((entry) => [entry, factIn(entry, cast)]));
  const byName = Map.groupBy(
    [...facts.values()].filter((fact) => !!fact),
    ({ name }) => name,
  );
  const names = new Set([...cast.targets.values(), ...byName.keys()]);
  const outcomes = [...names].map((name) => outcomeOf(name, byName.get(name) ?? [])).filter(({ parts }) => parts[0]);
  const told = new Set(outcomes.map(({ name }) => name));
  return {
    outcomes,
    rest: entries.filter((entry) => !told.has(facts.get(entry)?.name ?? '')),
    namesEveryTarget: cast.targets.size > 1 && [...cast.targets.values()].every((name) => told.has(name)),
  };
}

function castOf(state: Campaign, act: readonly LoggedEntry[]): Cast {
  const deed = act.map(({ event }) => event).find((event) => event?.type === 'action');
  const targets = new Map<Id, string>();
  for (const id of deed?.whom ?? []) {
    const name = state.characters[id] && publicName(state.characters[id]);
    // One who was hidden at the time is in no public line, and a reveal does not make them a target after the fact.
    if (name && act.some((entry) => entry.public?.text.includes(name))) targets.set(id, name);
  }
  let actor = deed?.who;
  for (const { event, identities, public: told } of act) {
    const [id, name] = [identities?.target?.id, told?.statistic?.target];
    const isStruck = event?.type === 'check' && event.hits !== undefined;
    if (isStruck) actor ??= event.who;
    const isAffected = event?.type === 'effect' || (event?.type === 'movement' && event.left.isHealth);
    if (id && name && (isStruck || isAffected) && id !== actor) targets.set(id, name);
  }
  return { actor, targets, tested: new Set(act.flatMap(({ event }) => (event?.type === 'check' ? event.who : []))) };
}

function factIn({ event, roll, public: told }: LoggedEntry, { actor, targets, tested }: Cast): Fact | null {
  if (!told) return null;
  const { text, statistic: { target, amount = 0 } = {} } = told;
  const said = (name: string | undefined, words: string, tone: Part['tone'] = 'plain') =>
    name ? { name, part: { text: shortened(words, LONGEST_PART), tone } } : null;

  if (event?.type === 'roll') {
    const name = event.who && event.who !== actor && tested.has(event.who) && targets.get(event.who);
    return name && name === told.statistic?.actor && roll ? { name, roll: roll.total } : null;
  }
  if (event?.type === 'check' && event.hits !== undefined && /^(hit|miss)$/i.test(event.outcome))
    return said(target, event.hits ? 'hit' : 'missed');
  if (event?.type === 'movement' && event.left.isHealth && target)
    return { name: target, kind: event.kind === 'gain' ? 'healing' : 'damage', amount: Math.abs(amount) };
  if (event?.type === 'effect' && event.change === 'began')
    return said(target, withCount(event.effect.name, event.effect.count), 'effect');
  if (event?.type === 'fate')
    return said(targets.get(event.who), event.called ?? FATES[event.fate], event.fate === 'up' ? 'healing' : 'fall');

  // A game's own sentence about a target, such as "Orc resists". Of "Goblin" and "Goblin 2", the longer is meant.
  const subjects = [...targets].filter(([id, name]) => id !== actor && text.startsWith(`${name} `));
  const [name] = subjects.map(([, one]) => one).sort((a, b) => b.length - a.length);
  return name && !roll ? said(name, text.slice(name.length + 1).replace(/ \(\d+( against -?\d+)?\)$/, '')) : null;
}

function outcomeOf(name: string, facts: Fact[]): Outcome {
  const moved = (kind: 'damage' | 'healing'): Part[] => {
    const amounts = facts.flatMap((fact) => ('kind' in fact && fact.kind === kind ? fact.amount : []));
    const total = amounts.reduce((all, amount) => all + amount, 0);
    if (amounts.length === 0) return [];
    if (total === 0) return [{ text: `no ${kind}`, tone: 'plain' }];
    return [{ text: kind === 'damage' ? `${total} damage` : `${total} healed`, tone: kind }];
  };
  const parts = facts.flatMap((fact) => ('part' in fact ? fact.part : []));
  const toned = (tone: Part['tone']) => parts.filter((part) => part.tone === tone);
  const [roll = null] = facts.flatMap((fact) => ('roll' in fact ? fact.roll : []));
  const ending = parts.findLast(({ tone }) => tone === 'fall' || tone === 'healing') ?? [];
  return { name, roll, parts: [toned('plain'), moved('damage'), moved('healing'), toned('effect'), ending].flat() };
}
