// What a seat is offered for its character, and the command behind each offer. The command stays in main.
import { attempt } from '../../base/refusal';
import { isFields, type Id } from '../../base/schemas';
import { shortened } from '../../base/words';
import { termOf } from '../../dice/evaluate';
import { nameKey } from '../../dice/formula';
import { notationOf } from '../../dice/printing';
import type { Shelf } from '../../kernel/library';
import type { Game } from '../../kernel/table';
import { actionsGrantedBy, actionsOf, canAttack, whyUnavailable } from '../../mechanics/actions';
import { asLines } from '../../mechanics/describing/passages';
import { spellInWords } from '../../mechanics/describing/rules';
import { lookUp } from '../../mechanics/rulebook';
import { scopeOf } from '../../mechanics/stats';
import { usesLeft } from '../../mechanics/steps/uses';
import { testsOf } from '../../mechanics/trait-tests';
import type { Character } from '../../model/character';
import type { AnyCommand } from '../../model/command';
import { workingEffectsOn } from '../../table/modifiers';
import { keyMaker } from './keys';
import type { SeatAction } from './view';

const LONGEST_TEXT = 2000;

export interface Offer extends Omit<SeatAction, 'key'> {
  command: AnyCommand;
  /** The field that the offer itself has answered. */
  settles?: string;
  /** Its rules may read what an effect has kept, such as the difficulty of breaking free. */
  readsSecrets?: boolean;
}

const offer = (kind: Offer['kind'], label: string, command: AnyCommand, more: Partial<Offer> = {}): Offer => ({
  ...{ kind, label, command, detail: '', text: '', unavailable: null },
  ...more,
});

function attacksOf(game: Game, character: Character): Offer[] {
  if (!canAttack(game, character)) return [];
  const command = { type: 'attack', attacker: character.id };
  if (character.attacks.length === 0) return [offer('attack', 'Attack', command)];
  const inNumbers = (formula: string) => {
    const dice = attempt(() => formula && notationOf(termOf(formula, scopeOf(game, character))));
    return dice.ok ? dice.value.replace(/\[[^\]]*\]/g, '') : '';
  };
  return character.attacks.map(({ name, damage, type }) => {
    const detail = `${inNumbers(damage)} ${type ?? ''}`.trim();
    return offer('attack', name, { ...command, attack: `"${name}"` }, { detail, settles: 'attack' });
  });
}

function spellsOf(game: Game, character: Character, shelf: Shelf): Offer[] {
  const { system } = game;
  if (!system.isCaster(game, character) || !lookUp(system.rules.actions, 'cast')) return [];
  const command = { type: 'cast', caster: character.id };
  const known = character.spells.flatMap((id) => {
    const entry = shelf.get(id);
    const data = entry && system.spell.safeParse(entry.data).data;
    if (!entry || !isFields(data)) return [];
    const spell = data as typeof entry.data;
    const text = entry.description || asLines(spellInWords(system, spell).passages);
    const detail = system.spellHint?.(character, spell) ?? system.spellSummary(spell);
    return offer('spell', entry.name, { ...command, spell: id }, { detail, text, settles: 'spell' });
  });
  return [...known, offer('spell', 'Cast', command, { detail: 'Any spell' })];
}

function othersOf(game: Game, character: Character): Offer[] {
  const use = (name: string, more: { by: Id } | { effect: Id }) => ({ type: 'use', action: `"${name}"`, ...more });
  const written = actionsOf(game, character).map((action) => {
    const { name, text = '', menu } = action;
    const left = usesLeft(game, character, name, action);
    const more = {
      text,
      menu,
      detail: left === null ? '' : `${left} left`,
      unavailable: whyUnavailable(game, character, action),
    };
    return offer('action', name, use(name, { by: character.id }), more);
  });
  const granted = workingEffectsOn(game.state, character.id).flatMap((effect) =>
    actionsGrantedBy(game, effect)
      .filter(({ hidden }) => !hidden)
      .map(({ name, text = '' }) => {
        const detail = nameKey(name) === nameKey(effect.name) ? '' : effect.name;
        return offer('action', name, use(name, { effect: effect.id }), { text, detail, readsSecrets: true });
      }),
  );
  const own = game.system
    .actions(game, character)
    .filter(({ isPlayers }) => isPlayers)
    .concat(game.system.seatActions?.(game, character) ?? [])
    .map(({ label, command, hint = '', unavailable = null, isInTheOpen = false }) =>
      offer('action', label, command, { text: hint, unavailable, readsSecrets: 'effect' in command && !isInTheOpen }),
    );
  return [...granted, ...written, ...own];
}

/** By key. `game` is as the seat knows it. */
export function offersTo(game: Game, character: Character, shelf: Shelf): Map<string, Offer> {
  const tests = testsOf(game, character).map(({ key, name, shown }) =>
    offer('test', name, { type: 'test', character: character.id, trait: key }, { detail: shown }),
  );
  const all = [
    ...attacksOf(game, character),
    ...spellsOf(game, character, shelf),
    ...othersOf(game, character),
    ...tests,
  ];
  const keyFor = keyMaker();
  return new Map(all.map((one) => [keyFor(one.label), one]));
}

export const asAction = ([key, { label, kind, menu, detail, text, unavailable }]: [string, Offer]): SeatAction => ({
  ...{ key, label, kind, menu, detail, unavailable },
  text: shortened(text, LONGEST_TEXT),
});
