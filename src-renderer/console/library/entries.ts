import type { LibraryEntry } from '@shared/kernel/library';
import { side, type Side } from '@shared/model/character';
import { notices } from '../notices.svelte';
import { session } from '../session.svelte';

export const sideOf = (entry: LibraryEntry | null | undefined): Side => side.safeParse(entry?.data.side).data ?? 'foe';

/** Dice clicked during prep are the GM's own business. The log is out of sight here, so the total is told. */
export async function rollInPrivate(dice: string): Promise<number | undefined> {
  const isRolled = (await session.act({ type: 'roll', dice, secret: true })) && session.prompts.length === 0;
  const total = isRolled ? session.log.at(-1)?.roll?.total : undefined;
  if (total !== undefined) notices.tell(`${dice} = ${total}`);
  return total;
}
