// Resistance checks and ordinary ability checks, with the side effects that spoil them.
import { rememberOnSheet } from '../../casting/sheets';
import { say, type Line } from '../../chronicle/line';
import { log } from '../../chronicle/log';
import type { Form } from '../../prompts/form';
import type { Run } from '../../prompts/run';
import type { Id } from '../../schemas';
import type { Character } from '../../state/character';
import { characterOf, stillHere } from '../../table/characters';
import { endEffect } from '../../table/effects';
import { modifiersOf, taggedEffect } from '../../table/modifiers';
import type { Game, Table } from '../../table/table';
import { sum } from '../../breakdown';
import { signed } from '../../words';
import { abilityKey, isCoreAbility, modifierOf, resistanceDie, sheetOf } from './sheet';
import type { Tag } from './tags';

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
  level: number;
  modifier: number;
}

export function checkFor(
  { state }: Game,
  { id }: Character,
  ability: string,
  kind: 'resistance' | 'ordinary',
  numbers: Numbers,
): Check {
  const key = abilityKey(ability);
  const tagged = (tag: Tag, applies: boolean) => (applies ? taggedEffect(state, id, tag) : undefined);
  const failure = tagged('failsSave', kind === 'resistance');
  const detriments = [
    tagged('dexterityDetriment', key === 'dexterity'),
    tagged('resistanceDetriment', kind === 'resistance'),
  ];
  const bonuses = modifiersOf(state, id, kind === 'resistance' ? 'resistance' : 'checks').map(({ amount }) => amount);
  return {
    sides: kind === 'resistance' ? resistanceDie(numbers.level) : 20,
    modifier: (tagged('noStrength', key === 'strength') ? 0 : numbers.modifier) + sum(bonuses),
    isDetriment: detriments.some(Boolean),
    failsOutright: failure !== undefined,
    spends: [failure, ...detriments].flatMap((effect) => (effect?.singleUse ? effect.id : [])),
  };
}

export const checkDice = ({ sides, modifier, isDetriment }: Check): string =>
  (isDetriment ? `2d${sides}kl1` : `d${sides}`) + (modifier === 0 ? '' : signed(modifier));

export function knownNumbers(character: Character, ability: string): Numbers {
  const sheet = sheetOf(character);
  return { level: sheet.level ?? 1, modifier: modifierOf(sheet, ability) ?? 0 };
}

export function spellResistanceOf(
  { state }: Game,
  character: Character,
  base = sheetOf(character).spellResistance ?? 0,
): number {
  return base + sum(modifiersOf(state, character.id, 'spellResistance').map(({ amount }) => amount));
}

/** Their Spell Resistance as it is on the sheet, or else a field that asks for it. */
export function askSpellResistance(row: Form, character: Character): number {
  return (
    sheetOf(character).spellResistance ??
    row.number('sr', 0, { label: 'SR', help: 'Spell Resistance', min: 0, max: 99 })
  );
}

function askNumbers(row: Form, character: Character, ability: string): Numbers {
  const sheet = sheetOf(character);
  return {
    level: sheet.level ?? row.number('level', 1, { label: 'Level', min: 1, max: 99 }),
    modifier: modifierOf(sheet, ability) ?? row.number('modifier', 0, { label: ability, min: -20, max: 20 }),
  };
}

function remember(table: Table, character: Character, ability: string, { level, modifier }: Numbers): void {
  const sheet = sheetOf(character);
  const key = abilityKey(ability);
  if (sheet.level === undefined) rememberOnSheet(table, character, { level });
  if (modifierOf(sheet, ability) !== undefined) return;
  const otherAbilities = [...sheet.otherAbilities, { name: ability, modifier }];
  rememberOnSheet(table, character, isCoreAbility(key) ? { [key]: modifier } : { otherAbilities });
}

export type Verdict = 'untouched' | 'resisted' | 'affected';

export interface Onslaught {
  title: string;
  /** The total of the Spell Dice. */
  dc: number;
  /** The ability that resists. Empty if there is no check. */
  ability: string;
  /** Those whose Spell Resistance does not count. */
  waived: readonly Id[];
}

/** One grid for every target's missing numbers and resistance roll. With neither, it asks nothing. */
export function resist(
  run: Run,
  targets: readonly Id[],
  { title, dc, ability, waived }: Onslaught,
): Record<Id, Verdict> {
  const { state } = run;
  const isReached = (target: Character, base?: number) =>
    waived.includes(target.id) || dc >= spellResistanceOf(run, target, base);
  const hasQuestion = run.once('any question?', () =>
    stillHere(state, targets).some(
      (target) =>
        (ability && isReached(target)) ||
        (!waived.includes(target.id) && sheetOf(target).spellResistance === undefined),
    ),
  );
  const grid = hasQuestion
    ? run.ask('grid', title, (form) => ({
        rows: stillHere(state, targets).map((target) => {
          const row = form.row(target.id, target.name);
          const spellResistance = waived.includes(target.id) ? undefined : askSpellResistance(row, target);
          if (!isReached(target, spellResistance))
            row.note(`SR ${spellResistanceOf(run, target, spellResistance)} is not reached`);
          if (!ability || !isReached(target, spellResistance)) return { id: target.id, spellResistance };

          const numbers = askNumbers(row, target, ability);
          const check = checkFor(run, target, ability, 'resistance', numbers);
          if (check.failsOutright) row.note('Fails this save');
          else
            row.roll('roll', { label: say`${target} resists with ${ability}`, dice: checkDice(check), by: target.id });
          return { id: target.id, spellResistance, numbers, check };
        }),
      }))
    : undefined;

  return run.once('verdicts', (table) => {
    const verdicts: Record<Id, Verdict> = {};
    for (const target of stillHere(state, targets)) {
      const { spellResistance, numbers, check } = grid?.rows.find(({ id }) => id === target.id) ?? {};
      if (spellResistance !== undefined) rememberOnSheet(table, target, { spellResistance });
      if (numbers) remember(table, target, ability, numbers);
      for (const effect of check?.spends ?? []) endEffect(table, effect, 'used');

      const resists =
        check !== undefined && !check.failsOutright && (grid?.rolled(`${target.id}.roll`).total ?? 0) >= dc;
      const verdict = !isReached(characterOf(state, target.id)) ? 'untouched' : resists ? 'resisted' : 'affected';
      verdicts[target.id] = verdict;
      if (verdict !== 'affected' || check) log(table, 'result', verdictInWords(target, verdict));
    }
    return verdicts;
  });
}

const verdictInWords = (target: Character, verdict: Verdict): Line =>
  say`${target} ${{ untouched: 'is untouched behind its Spell Resistance', resisted: 'resists', affected: 'fails to resist' }[verdict]}`;
