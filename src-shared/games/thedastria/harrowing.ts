// What a Harrowing does that no rule in data can: it stops the clock, and changes whose side someone is on.
import { z } from 'zod';
import type { Id } from '../../base/schemas';
import { insist, record } from '../../kernel/log';
import type { NamedStep } from '../../kernel/scene';
import type { Game, Table } from '../../kernel/table';
import type { World } from '../../model/campaign';
import { side } from '../../model/character';
import { changeSide } from '../../model/former-party';
import { characterOf } from '../../model/people';
import { addEffect, effectOf, endEffect } from '../../table/effects';
import { HARROWING_TEST } from './rules/conditions';

/** What an abomination keeps of who they were. */
const formerSelf = z.object({ side: side.default('party'), realDice: z.boolean().default(false) });

export const possess: NamedStep = (scene) =>
  scene.stage.change((table) => {
    const mage = characterOf(table.state, scene.actor.id);
    endEffect(table, scene.recall('this') as Id, 'silently');
    if (scene.scope(['has', 'abomination'])) return undefined;
    const text = 'A demon wakes in the mage’s body, and the character passes to the GM.';
    record(table, { type: 'row', table: 'Harrowing', who: mage.id, title: 'Abomination', text, isMishap: true });
    const design = { name: 'Abomination', note: 'Possessed, and played by the GM.' };
    addEffect(table, design, { bearer: mage.id, silent: true, data: formerSelf.parse(mage) });
    changeSide(mage, 'foe');
    mage.realDice = false;
    if (table.state.world.jump) table.begin({ type: 'stopWaiting' });
    return undefined;
  });

/** For the GM whose story finds a way back. */
export const release: NamedStep = (scene) =>
  scene.stage.change((table) => {
    const { id, data } = effectOf(table.state, scene.recall('this') as Id);
    Object.assign(characterOf(table.state, scene.actor.id), formerSelf.parse(data));
    return void endEffect(table, id, 'silently');
  });

const hasTestWaiting = ({ procedures }: World, before = Infinity) =>
  Object.values(procedures).some(({ id, command }) => Number(id) < before && command.action === HARROWING_TEST);

export const whyClockStops = ({ state }: Game): string | null =>
  hasTestWaiting(state.world) ? 'The clock has stopped for a Harrowing. Roll its test first.' : null;

/** A wait pauses at any prompt by itself, but a fight does not: so no round may pass over a test left waiting. */
export function holdTheRound(table: Table): void {
  const { world } = table.state;
  if (world.encounter && hasTestWaiting(world, table.firstNewId))
    insist(table, 'The clock has stopped for a Harrowing. Roll its test before the round ends.');
}
