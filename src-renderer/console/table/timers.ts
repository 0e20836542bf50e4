import type { Campaign } from '@shared/model/campaign';
import type { Effect } from '@shared/model/effect';

/** A plain condition is on its bearer's row already. */
const isTimer = ({ ends, bearer, singleUse, buttons, tick }: Effect) =>
  ends.kind !== 'removed' || bearer === null || singleUse || !!tick || buttons.length > 0;

export const timersOf = ({ world }: Campaign): Effect[] => Object.values(world.effects).filter(isTimer);
