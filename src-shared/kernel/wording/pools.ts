// Damage, healing, spending and gaining.
import { amountOf } from '../../base/words';
import type { Campaign } from '../../model/campaign';
import type { Statistic } from '../../model/entry';
import type { MovementEvent, PoolLeft, RecoveryEvent, TemporaryHealthEvent } from '../../model/events';
import { aside, asLine, forGm, say, secretly, type Line } from '../../model/line';
import { stillHere } from '../../model/people';
import { runInWords } from './effects';
import { named, namedIfAny, type Telling } from './telling';

type Level = Pick<PoolLeft, 'value' | 'max' | 'isHealth'>;

/** "13/20" */
export function levelInWords({ value, max, isHealth }: Level): string {
  if (max !== null) return `${value}/${max}`;
  return isHealth ? `${0 - value} taken` : `${value}`;
}

/** How a movement's line ends. */
export const resultInWords = (left: Level): string => ` → ${levelInWords(left)}`;

export function deed({ kind, left, isLoss }: MovementEvent, amount: number): string {
  if (kind === 'damage') return `takes ${amount} damage`;
  if (left.isHealth && kind === 'gain' && amount === 0) return 'needs no healing';
  if (left.isHealth) return kind === 'gain' ? `is healed for ${amount}` : `loses ${amount} ${left.name}`;
  return `${kind === 'gain' ? 'gains' : left.countsHarm ? 'sheds' : isLoss ? 'loses' : 'spends'} ${amountOf(amount, left.name)}`;
}

const creditedWith = (state: Campaign, { credit, owner, left }: MovementEvent) =>
  left.isHealth && credit !== owner ? stillHere(state, [credit])[0] : undefined;

function causeInWords({ cause, run, working }: MovementEvent): Line {
  if (!cause) return say``;
  const words = say` (${cause}${run ? `: ${runInWords(run, 'tick')}` : ''})`;
  // The GM reads the kinds of damage in the working, each with its amount.
  const isInWorking =
    !run && typeof cause === 'string' && cause.split(', ').every((one) => working?.includes(` ${one}`));
  return isInWorking ? { ...words, gm: '' } : words;
}

/** Why a blow did less than it might have. A run of ticks is too many blows to say. */
function softening({ working, absorbed, run }: MovementEvent): string {
  const reduced = working ? `, ${working}` : '';
  return absorbed > 0 && !run ? `${reduced}, ${absorbed} of it to temporary health` : reduced;
}

/** What someone regains would give away their maximum, so the players hear what was given. */
const isToldAsGiven = ({ kind, left }: MovementEvent) => kind === 'damage' || (left.isSecret && left.isHealth);

export const amountTold = (event: MovementEvent): number =>
  event.dealt ?? (isToldAsGiven(event) ? Math.max(0, event.amount) : Math.abs(event.moved));

/** What only the GM reads of why it moved the pool as far as it did. */
export function workingInWords(event: MovementEvent): string {
  const isWasted = event.kind === 'gain' && amountTold(event) > event.moved;
  return softening(event) + (isWasted ? `, of which ${event.moved || 'none'} counted` : '');
}

export const figuresOf = (event: MovementEvent): Pick<Statistic, 'amount' | 'value' | 'overkill'> => ({
  amount: event.kind === 'gain' ? amountTold(event) : 0 - amountTold(event),
  value: event.left.value,
  overkill: isToldAsGiven(event) && event.overkill > 0 ? event.overkill : undefined,
});

/** Its line without the value that it left. */
function movementInWords(event: MovementEvent, owner: Line | undefined, source: Line | undefined): Line {
  const shown = amountTold(event);
  const isCauseSecret = event.secretCause === true || source?.players === null;
  const circumstances = say`${source ? aside(say` from ${source}`) : ''}${forGm(causeInWords(event), isCauseSecret)}`;
  return say`${owner ?? 'The party'} ${deed(event, shown)}${circumstances}${forGm(workingInWords(event))}`;
}

export function tellMovement(state: Campaign, event: MovementEvent): Telling {
  const { kind, left } = event;
  const owner = namedIfAny(state, event.owner);
  const [source] = stillHere(state, [event.source]).filter(({ id }) => id !== event.owner);
  const line = movementInWords(event, owner && asLine(owner), source && asLine(source));
  return {
    kind: !left.isHealth ? 'pool' : kind === 'gain' ? 'healing' : 'damage',
    line: secretly(line, left.isSecret && !left.isHealth),
    result: forGm(resultInWords(left), left.isSecret),
    statistic: {
      actor: creditedWith(state, event) ?? source,
      target: owner,
      subject: left.name,
      ...figuresOf(event),
      secretValue: left.isSecret,
    },
  };
}

export const tellTemporaryHealth = (
  state: Campaign,
  { who, amount, pool, isSecret }: TemporaryHealthEvent,
): Telling => ({
  kind: 'pool',
  line: secretly(say`${named(state, who)} has ${amount} temporary ${pool}`, isSecret),
});

export function tellRecovery(state: Campaign, { who, pools }: RecoveryEvent): Telling {
  const values = pools.map((pool) => `${pool.name} ${levelInWords(pool)}`).join(', ');
  return { kind: 'result', line: secretly(say`${named(state, who)} recovers overnight: ${values}`), quiet: true };
}
