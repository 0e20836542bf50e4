import type { LibraryEntry } from '@shared/kernel/library';
import { side, type Side } from '@shared/model/character';
import { notices } from '../notices.svelte';
import { session } from '../session.svelte';

export const sideOf = (entry: LibraryEntry | null | undefined): Side => side.safeParse(entry?.data.side).data ?? 'foe';

/** Dice clicked during prep are the GM's own business. The log is out of sight here, so the result is told. */
export async function rollInPrivate(dice: string): Promise<void> {
  if (await session.act({ type: 'roll', dice, secret: true })) {
    const roll = session.log.at(-1)?.roll;
    if (roll && session.prompts.length === 0) notices.tell(`${dice} = ${roll.total}`);
  }
}
