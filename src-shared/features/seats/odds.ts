// The odds that rest on nothing secret.
import { percent, toNumber } from '../../dice/fraction';
import type { Odds } from '../../kernel/odds';
import type { Game } from '../../kernel/table';
import type { Character } from '../../model/character';
import { everyone, hasSecretStatistics } from '../../model/people';
import { healthDisplayOf } from '../../table/pools';
import { withOtherSecrets } from './doubts';
import { knowsOwnHealth } from './known';
import { someOf, type SeatOdds } from './view';

function linesOf({ state }: Game, actor: Character, odds: Odds | null): Omit<SeatOdds, 'isPartial'> & { all: number } {
  const namesOf = (test: (one: Character) => boolean) => everyone(state).flatMap((one) => (test(one) ? one.name : []));
  const unknown = namesOf((one) => hasSecretStatistics(state, one));
  const unmeasured = namesOf((one) =>
    one.id === actor.id ? !knowsOwnHealth(state, one) : healthDisplayOf(state, one) !== 'number',
  );
  const isKnown = ({ label, target = '' }: { label: string; target?: string }) =>
    !unknown.includes(target) && !(unmeasured.includes(target) && /^(Drops|Healing for) /.test(label));
  const { chances = [], averages = [] } = odds ?? {};
  const isShared = (label: string) => chances.filter((one) => one.label === label).length > 1;
  return {
    chances: chances.filter(isKnown).map(({ label, target, chance, tone, depth }) => ({
      label: target && isShared(label) ? `${target}: ${label}` : label,
      percent: percent(chance),
      share: toNumber(chance),
      tone,
      ...(depth && { depth }),
    })),
    averages: averages.filter(isKnown).map(({ label, mean }) => ({ label, mean: toNumber(mean).toFixed(1) })),
    all: chances.length + averages.length,
  };
}

/**
 * `game` is as the seat knows it, so nothing here can leak. But a blank foe would give false odds: so those about
 * such a foe are left out, and so is any other that changes with a secret number or pool.
 */
export function seatOdds(game: Game, actor: Character, oddsIn: (game: Game) => Odds | null): SeatOdds | null {
  const { all, ...lines } = linesOf(game, actor, oddsIn(game));
  if (all === 0) return null;
  const other = lines.chances.length + lines.averages.length > 0 && withOtherSecrets(game);
  const others = other ? linesOf(game, actor, oddsIn(other)) : lines;
  const chances = lines.chances.filter((a) => others.chances.some((b) => a.label === b.label && a.share === b.share));
  const averages = lines.averages.filter((a) => others.averages.some((b) => a.label === b.label && a.mean === b.mean));
  return { chances: someOf(lines.chances, chances), averages, isPartial: chances.length + averages.length < all };
}
