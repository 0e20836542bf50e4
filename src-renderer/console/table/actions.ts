import Bed from '@lucide/svelte/icons/bed';
import BookOpen from '@lucide/svelte/icons/book-open';
import Dices from '@lucide/svelte/icons/dices';
import Flag from '@lucide/svelte/icons/flag';
import Hand from '@lucide/svelte/icons/hand';
import HeartCrack from '@lucide/svelte/icons/heart-crack';
import HeartPlus from '@lucide/svelte/icons/heart-plus';
import Hourglass from '@lucide/svelte/icons/hourglass';
import Pause from '@lucide/svelte/icons/pause';
import Pencil from '@lucide/svelte/icons/pencil';
import Sword from '@lucide/svelte/icons/sword';
import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
import UserPlus from '@lucide/svelte/icons/user-plus';
import WandSparkles from '@lucide/svelte/icons/wand-sparkles';
import type { Id } from '@shared/base/schemas';
import type { Command } from '@shared/commands/catalogue';
import { atTheTable, characterOf, isHazard } from '@shared/model/people';
import type { Action } from '../action';
import AddDialog from '../dialogs/AddDialog.svelte';
import CounterDialog from '../dialogs/CounterDialog.svelte';
import EffectDialog from '../dialogs/EffectDialog.svelte';
import HazardDialog from '../dialogs/HazardDialog.svelte';
import HealthDialog from '../dialogs/HealthDialog.svelte';
import NoteDialog from '../dialogs/NoteDialog.svelte';
import SheetDialog from '../dialogs/SheetDialog.svelte';
import TestDialog from '../dialogs/TestDialog.svelte';
import { looking } from '../look/looking.svelte';
import { navigation } from '../navigation.svelte';
import { notices } from '../notices.svelte';
import { aiming } from '../prompt/aiming.svelte';
import { selection } from '../selection.svelte';
import { session } from '../session.svelte';
import { offerCorrections } from './corrections';
import { lastTarget } from './last-target';
import { listOffers, makeNumbered } from './moves';

const does = (command: Command) => () => session.act(command);

export function withSomeone(id: Id | null, use: (id: Id) => unknown): unknown {
  return id ? use(id) : notices.show({ tone: 'problem', text: 'Select someone in the order first.' });
}

/** The selected, if they are not the actor, are taken as the targets. */
const aimedAt = (actor: Id) => selection.ids.filter((id) => id !== actor);

const moves = (places: number) => () => withSomeone(selection.focus, (id) => session.act({ type: 'move', id, places }));

/** With nobody selected or given, it proposes the last target. */
export function changeHealth(type: 'damage' | 'heal', given = selection.ids): void {
  const targets = given.length > 0 ? given : [lastTarget(session, session.log, type) ?? []].flat();
  navigation.open(HealthDialog, { type, targets });
}

function openSheet(id: Id): void {
  const character = characterOf(session.state, id);
  if (isHazard(character)) navigation.open(HazardDialog, { hazard: character });
  else navigation.open(SheetDialog, { id });
}

export const TABLE_ACTIONS = {
  next: { label: 'Next turn', keys: 'N', run: does({ type: 'next' }) },
  back: { label: 'Back one turn', keys: 'Shift+N', run: does({ type: 'back' }) },
  start: { label: 'Start the fight', keys: 'S', run: does({ type: 'start' }) },
  hold: { label: 'Hold this turn', keys: 'W', icon: Hand, run: does({ type: 'hold' }) },
  giveTurn: {
    label: 'Give the turn to the selected',
    keys: 'U',
    run: () => withSomeone(selection.ids.at(-1) ?? null, (id) => session.act({ type: 'stepIn', id })),
  },
  pause: { label: 'Pause the fight', icon: Pause, run: does({ type: 'pause' }) },
  end: { label: 'End the fight', icon: Flag, run: does({ type: 'end' }) },

  selectNext: { label: 'Select the one below', keys: 'ArrowDown', run: () => selection.step(1) },
  selectPrevious: { label: 'Select the one above', keys: 'ArrowUp', run: () => selection.step(-1) },
  selectAlsoNext: { label: 'Also select the one below', keys: 'Shift+ArrowDown', run: () => selection.step(1, true) },
  selectAlsoPrevious: {
    label: 'Also select the one above',
    keys: 'Shift+ArrowUp',
    run: () => selection.step(-1, true),
  },
  selectNobody: {
    label: 'Select nobody',
    keys: 'Escape',
    run: () => (selection.ids.length === 0 ? (looking.isOpen = false) : selection.set([])),
  },
  moveUp: { label: 'Move up the order', keys: 'Alt+ArrowUp', run: moves(-1) },
  moveDown: { label: 'Move down the order', keys: 'Alt+ArrowDown', run: moves(1) },

  damage: {
    label: 'Damage',
    keys: 'D',
    icon: HeartCrack,
    run: () => changeHealth('damage'),
  },
  heal: {
    label: 'Heal',
    keys: 'H',
    icon: HeartPlus,
    run: () => changeHealth('heal'),
  },
  effect: {
    label: 'Add an effect',
    keys: 'E',
    icon: Hourglass,
    run: () => navigation.open(EffectDialog, { targets: selection.targets }),
  },
  attack: {
    label: 'Attack',
    keys: 'A',
    icon: Sword,
    run: () =>
      withSomeone(selection.actor, (attacker) =>
        session.act({ type: 'attack', attacker, target: aimedAt(attacker)[0] }),
      ),
  },
  cast: {
    label: 'Cast',
    keys: 'C',
    icon: WandSparkles,
    run: () =>
      withSomeone(selection.actor, (caster) => {
        const targets = aimedAt(caster);
        return session.act({ type: 'cast', caster, targets: targets.length > 0 ? targets : undefined });
      }),
  },
  move: {
    label: 'Use a numbered action, or pick a prompt’s target',
    keys: '1–9',
    run: (digit?: string) =>
      digit && aiming.pick
        ? aiming.pick(digit)
        : withSomeone(selection.actor, (id) => makeNumbered(characterOf(session.state, id), digit)),
  },
  offers: { label: 'Act between turns', keys: 'Q', run: listOffers },
  test: {
    label: 'Test a trait, for one or for a group',
    keys: 'G',
    icon: Dices,
    run: () => navigation.open(TestDialog, { targets: selection.targets }),
  },
  look: {
    label: 'Look up a rule, spell or creature',
    keys: 'K',
    icon: BookOpen,
    run: () => (looking.isOpen && navigation.view === 'table' ? (looking.isOpen = false) : looking.at(null)),
  },
  sheet: {
    label: 'Open the sheet',
    keys: 'O',
    icon: Pencil,
    run: () => withSomeone(selection.focus, openSheet),
  },
  add: { label: 'Add someone', keys: 'I', icon: UserPlus, run: () => navigation.open(AddDialog, {}) },
  addHazard: { label: 'Add a lair or hazard', icon: TriangleAlert, run: () => navigation.open(HazardDialog, {}) },
  removeFoes: {
    label: 'Remove all foes',
    run() {
      const ids = atTheTable(session.state).flatMap(({ id, side }) => (side === 'foe' ? id : []));
      return ids.length > 0 ? session.act({ type: 'remove', ids }) : notices.tell('No foe is here.');
    },
  },
  partyPool: { label: 'Make a party pool', run: () => navigation.open(CounterDialog, { owners: [] }) },
  rest: { label: 'Rest', icon: Bed, run: does({ type: 'rest' }) },
  note: { label: 'Write a note', keys: 'L', run: () => navigation.open(NoteDialog, {}) },
  correct: { label: 'Correct a line of the log', keys: 'X', icon: Pencil, run: offerCorrections },
  realDice: {
    label: 'Switch between real dice and the app’s',
    keys: 'T',
    run: () => session.act({ type: 'changeSettings', changes: { realDice: !session.state.settings.realDice } }),
  },
} satisfies Record<string, Action>;
