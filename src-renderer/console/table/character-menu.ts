import type { Command } from '@shared/commands/catalogue';
import type { Character } from '@shared/model/character';
import { bodyOf, isHazard, isHidden } from '@shared/model/people';
import { takersOfTurn } from '@shared/table/handing-on';
import { isAtZeroHealth } from '@shared/table/pools';
import type { MenuItem } from '@ui/menu-item';
import { asMenuItem } from '../action';
import AliasDialog from '../dialogs/AliasDialog.svelte';
import CounterDialog from '../dialogs/CounterDialog.svelte';
import { navigation } from '../navigation.svelte';
import { notices } from '../notices.svelte';
import { selection } from '../selection.svelte';
import { session } from '../session.svelte';
import { changeHealth, TABLE_ACTIONS } from './actions';

const item = (label: string, command: Command): MenuItem => ({ label, run: () => session.act(command) });

async function save({ id }: Character): Promise<void> {
  if (await session.act({ type: 'saveCreature', id })) notices.tell('Saved among the creatures in Prep.');
}

/** What can be done to a character, and with them to all who are selected. */
export function characterMenu(character: Character): MenuItem[][] {
  const { id } = character;
  const ids = selection.targets;
  const { encounter } = session.state.world;
  const body = bodyOf(session.state, id);
  const place = encounter?.places[id];
  const mayStepIn = takersOfTurn(session.state).has(id);
  const isCreature = !isHazard(character);
  // What is done to this one alone says so.
  const only = ids.length > 1 ? ` ${character.name}` : '';

  const groups = [
    [
      encounter?.active.includes(id) && asMenuItem(TABLE_ACTIONS.hold),
      mayStepIn && item(only ? `Let${only} act now` : 'Act now', { type: 'stepIn', id }),
      place && asMenuItem(TABLE_ACTIONS.moveUp),
      place && asMenuItem(TABLE_ACTIONS.moveDown),
      isCreature && ids.length > 1 && item('Share one turn', { type: 'group', ids }),
      body.group !== null && item('Split the group', { type: 'ungroup', id }),
    ],
    [
      isHidden(character) ? item('Reveal', { type: 'reveal', ids }) : item('Hide', { type: 'hide', ids }),
      !character.revealsOnTurn && item('Hide until their turn', { type: 'hide', ids, untilTurn: true }),
      { label: `Show${only} under an alias…`, run: () => navigation.open(AliasDialog, { character }) },
      isCreature && { label: 'Give them a pool…', run: () => navigation.open(CounterDialog, { owners: ids }) },
      isCreature && character.side !== 'party' && { label: `Save${only} to the library`, run: () => save(character) },
    ],
    [
      body.defeated || isAtZeroHealth(session, character)
        ? item('Revive', { type: 'revive', ids })
        : item('Defeat', { type: 'defeat', ids }),
      body.away ? item('Bring in', { type: 'bringBack', ids }) : item('Send away', { type: 'sendAway', ids }),
      character.side !== 'party' && item('Remove', { type: 'remove', ids }),
    ],
  ];
  return groups.map((group) => group.flatMap((entry) => entry || []));
}

/** All of that, under the things that are done most. */
export function openCharacterMenu(character: Character, at?: DOMRect): void {
  const { effect, test, sheet } = TABLE_ACTIONS;
  const onThem = (type: 'damage' | 'heal') => ({
    ...TABLE_ACTIONS[type],
    run: () => changeHealth(type, selection.targets),
  });
  const usual = (isHazard(character) ? [effect, sheet] : [onThem('damage'), onThem('heal'), effect, test, sheet]).map(
    asMenuItem,
  );
  navigation.openMenu(character.name, [usual, ...characterMenu(character)], at);
}
