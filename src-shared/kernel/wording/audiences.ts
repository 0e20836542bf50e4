// Parts a telling into what the GM keeps and what the players may.
import type { Character } from '../../model/character';
import type { Entrant, Identity, Statistic, Wording } from '../../model/entry';
import { publicName, say, type Line } from '../../model/line';
import type { Counted } from './telling';

function statisticFor(audience: keyof Line, { actor, target, subject, secretValue, ...figures }: Counted): Statistic {
  const nameOf = (one?: Character) => one && (audience === 'gm' ? one.name : (publicName(one) ?? undefined));
  const knowsValue = audience === 'gm' || !secretValue;
  return {
    actor: nameOf(actor),
    target: nameOf(target),
    subject: subject && (say`${subject}`[audience] ?? undefined),
    amount: figures.amount,
    value: knowsValue ? figures.value : undefined,
    overkill: knowsValue ? figures.overkill : undefined,
    hits: figures.hits,
  };
}

export const identityOf = ({ id, alias, guise, formerNames, side }: Character): Identity => ({
  id,
  isMasked: !!alias || undefined,
  guise,
  formerNames,
  isFoe: side === 'foe',
});

export const entrantOf = (one: Character): Entrant => ({
  ...identityOf(one),
  name: one.name,
  publicName: publicName(one),
});

export const wordingOf = ({ gm, players }: Line, counted?: Counted): Wording => ({
  text: gm,
  statistic: counted && statisticFor('gm', counted),
  identities: counted && {
    actor: counted.actor && identityOf(counted.actor),
    target: counted.target && identityOf(counted.target),
  },
  public: players === null ? undefined : { text: players, statistic: counted && statisticFor('players', counted) },
});
