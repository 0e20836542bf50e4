// Resistance checks and ordinary ability checks, with the side effects that spoil them.
import type { Id } from '../../base/schemas';
import { signed } from '../../base/words';
import type { Form } from '../../kernel/form';
import type { Game, Table } from '../../kernel/table';
import { bonusTo } from '../../mechanics/lasting-effects';
import { rememberOnSheet, traitKey } from '../../mechanics/sheets';
import type { Character } from '../../model/character';
import { taggedEffect } from '../../table/modifiers';
import { HIGHEST_LEVEL, sheetOf } from './sheet';
import type { Tag } from './tags';
import { isCoreAbility, modifierOf } from './traits';

type CheckKind = 'resistance' | 'ordinary';

export const resistanceDie = (level = 1): number => (level >= 6 ? 20 : level >= 3 ? 12 : 8);

export interface Check {
  sides: number;
  modifier: number;
  /** Rolls twice and keeps the worse. */
  isDetriment: boolean;
  failsOutright: boolean;
  /** The effects that this check uses up. */
  spends: Id[];
}

/** The numbers that a quick NPC's sheet may lack. */
export interface Numbers {
  level?: number | undefined;
  modifier: number;
}

export function checkFor(game: Game, { id }: Character, ability: string, kind: CheckKind, numbers: Numbers): Check {
  const key = traitKey(ability);
  const tagged = (tag: Tag, applies: boolean) => (applies ? taggedEffect(game.state, id, tag) : undefined);
  const failure = tagged('failsSave', kind === 'resistance');
  const detriments = [
    tagged('dexterityDetriment', key === 'dexterity'),
    tagged('resistanceDetriment', kind === 'resistance'),
  ];
  return {
    sides: kind === 'resistance' ? resistanceDie(numbers.level) : 20,
    modifier:
      (tagged('noStrength', key === 'strength') ? 0 : numbers.modifier) +
      bonusTo(game, id, kind === 'resistance' ? 'resistance' : 'checks'),
    isDetriment: detriments.some(Boolean),
    failsOutright: failure !== undefined,
    spends: [failure, ...detriments].flatMap((effect) => (effect?.singleUse ? effect.id : [])),
  };
}

export const checkDice = ({ sides, modifier, isDetriment }: Check): string =>
  (isDetriment ? `2d${sides}kl1` : `d${sides}`) + (modifier === 0 ? '' : signed(modifier));

/** Follows a verdict in the GM's log. A save that fails outright has no total. */
export const againstDc = (total: number | undefined, dc: number): string =>
  total === undefined ? ' (no roll allowed)' : ` (${total} against DC ${dc})`;

export function spellResistanceOf(
  game: Game,
  character: Character,
  base = sheetOf(character).spellResistance ?? 0,
): number {
  return base + bonusTo(game, character.id, 'spellResistance');
}

/** Their Spell Resistance as it is on the sheet, or else a field that asks for it. */
export function askSpellResistance(row: Form, character: Character): number {
  return (
    sheetOf(character).spellResistance ??
    row.number('sr', 0, { label: 'SR', help: 'Spell Resistance', min: 0, max: 99 })
  );
}

/** Fields for whichever the sheet lacks. Only a resistance check needs the level. */
export function askNumbers(row: Form, character: Character, ability: string, kind: CheckKind = 'resistance'): Numbers {
  const sheet = sheetOf(character);
  const askLevel = () =>
    kind === 'resistance' ? row.number('level', 1, { label: 'Level', min: 1, max: HIGHEST_LEVEL }) : undefined;
  return {
    level: sheet.level ?? askLevel(),
    modifier: modifierOf(sheet, ability) ?? row.number('modifier', 0, { label: ability, min: -20, max: 20 }),
  };
}

export function rememberNumbers(
  table: Table,
  character: Character,
  ability: string,
  { level, modifier }: Numbers,
): void {
  const sheet = sheetOf(character);
  const key = traitKey(ability);
  if (sheet.level === undefined && level !== undefined) rememberOnSheet(table, character, { level });
  if (modifierOf(sheet, ability) !== undefined) return;
  const otherAbilities = [...sheet.otherAbilities, { name: ability, modifier }];
  rememberOnSheet(table, character, isCoreAbility(key) ? { [key]: modifier } : { otherAbilities });
}
