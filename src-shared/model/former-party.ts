// Who is a player's character, even while they are on another side.
import type { Campaign } from './campaign';
import type { Character, Side } from './character';

export function changeSide(character: Character, side: Side): void {
  if (character.side === 'party' && side !== 'party') character.wasOfParty = true;
  character.side = side;
}

/** An effect that turns someone keeps their former `side`. In an older campaign that is the only trace of it. */
export const hasBeenOfParty = ({ world }: Campaign, { id, side, wasOfParty = false }: Character): boolean =>
  side === 'party' ||
  wasOfParty ||
  (world.bodies[id]?.effects ?? []).some((effect) => world.effects[effect]?.data.side === 'party');
