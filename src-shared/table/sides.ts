// Initiative by sides: one number for the party with its allies, and one for the foes.
import type { Id } from '../base/schemas';
import type { Run } from '../kernel/run';
import type { Campaign } from '../model/campaign';
import type { Character } from '../model/character';
import type { SideCounts } from '../model/encounter';
import { say, secretly } from '../model/line';
import { characterOf, isHazard, isHidden, present } from '../model/people';
import { sortTeamsIn, teamsInOrder } from './order';

/** Unmodified, since a side has no sheet. */
export const SIDE_DIE = 'd20';

export const SIDE_NAMES = { party: 'The party', foes: 'The foes' };

export const campOf = ({ side }: Character): keyof SideCounts => (side === 'foe' ? 'foes' : 'party');

/** A side takes the best that `given` has for its members in sight, or else for its hidden ones, or else it rolls. */
export function rollSides(run: Run, given: (id: Id) => number | null): SideCounts {
  const members = (camp: keyof SideCounts) => present(run.state).filter((one) => campOf(one) === camp);
  const bestOf = (camp: keyof SideCounts) => {
    const seen = members(camp).filter((one) => !isHidden(one));
    const numbers = (seen.length > 0 ? seen : members(camp)).flatMap(({ id }) => given(id) ?? []);
    if (numbers.length === 0) return null;
    return run.state.settings.lowestFirst ? Math.min(...numbers) : Math.max(...numbers);
  };
  const best = run.once('best of sides', () => ({ party: bestOf('party'), foes: bestOf('foes') }));
  const requests = (['party', 'foes'] as const)
    .filter((camp) => best[camp] === null)
    .map((camp) => {
      const label = secretly(say`Initiative for ${SIDE_NAMES[camp].toLowerCase()}`, members(camp).every(isHidden));
      // A player who rolls real dice rolls for their side.
      const by = members(camp).find((one) => one.realDice && !isHidden(one))?.id;
      return [camp, { label, dice: SIDE_DIE, by, needs: 'anyTotal', allowsFraction: true, quiet: true }] as const;
    });
  const rolled = run.rollEach('sides', 'Initiative', Object.fromEntries(requests));
  return { party: best.party ?? rolled('party').total, foes: best.foes ?? rolled('foes').total };
}

/** Moves each side that is given a count there, with its members in the order that they had. */
export function placeSides(state: Campaign, counts: Partial<SideCounts>): void {
  const { encounter } = state.world;
  if (!encounter) return;
  encounter.sides = { party: 0, foes: 0, ...encounter.sides, ...counts };
  const teams = teamsInOrder(state).flatMap((ids) => {
    const leader = characterOf(state, ids[0] ?? '');
    const initiative = counts[campOf(leader)];
    return initiative === undefined || isHazard(leader) ? [] : { ids, initiative };
  });
  sortTeamsIn(state, teams);
}
