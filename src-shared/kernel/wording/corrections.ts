// A correction stands where its mistake stood, so it tells the players only what they could have known then.
import type { Campaign } from '../../model/campaign';
import type { Character } from '../../model/character';
import { correctableIn, type Entry, type Wording } from '../../model/entry';
import type { EffectEvent, MovementEvent } from '../../model/events';
import { secretly } from '../../model/line';
import { wordingOf } from './audiences';
import { tell } from './tell';

type Correctable = MovementEvent | EffectEvent;

const targetOf = (event: Correctable) => (event.type === 'movement' ? event.owner : event.effect.bearer);

export function correctedWording(state: Campaign, mistake: Entry, corrected: Correctable): Wording {
  const logged = correctableIn(mistake) ?? corrected;
  const isMoved = targetOf(logged) !== targetOf(corrected);
  const event = withSecretsOf(logged, corrected);
  const { line, statistic } = tell(asKnownIn(mistake, state, isMoved ? targetOf(event) : null), event);
  const isSecret = mistake.isSecret === true || (!mistake.public && !isMoved);
  return { ...wordingOf(secretly(line, isSecret), statistic), event };
}

function withSecretsOf(logged: Correctable, event: Correctable): Correctable {
  if (event.type === 'movement' && logged.type === 'movement') {
    const wasSecret = logged.owner === event.owner && logged.left.isSecret;
    return { ...event, left: { ...event.left, isSecret: event.left.isSecret || wasSecret } };
  }
  if (event.type !== 'effect' || logged.type !== 'effect') return event;
  const { name, trueName, isSecret } = logged.effect;
  const disguise = trueName !== undefined && { name, trueName };
  return { ...event, effect: { ...event.effect, ...disguise, isSecret: event.effect.isSecret || isSecret } };
}

/** The state, with those in an entry looking to the players as they did there. A new target is left as they are now. */
function asKnownIn({ identities, public: told }: Wording, state: Campaign, newTarget: string | null): Campaign {
  const characters: Record<string, Character> = { ...state.characters };
  for (const role of ['actor', 'target'] as const) {
    const identity = identities?.[role];
    const now = identity && characters[identity.id];
    if (!now || now.id === newTarget) continue;
    const name = told?.statistic?.[role];
    const shownAs = name === undefined ? null : { name, number: null };
    const { isMasked, guise, formerNames } = identity;
    characters[now.id] = { ...now, shownAs, alias: isMasked ? (name ?? '') : '', guise, formerNames };
  }
  return { ...state, characters };
}
