// What the rules give for the fields of a sheet that are left empty, to be shown there in grey.
import { attempt } from '@shared/base/refusal';
import type { FieldSpec } from '@shared/base/schema-fields';
import type { Game } from '@shared/kernel/table';
import type { Character } from '@shared/model/character';

export function withRulesValues(game: Game, character: Character, fields: readonly FieldSpec[]): FieldSpec[] {
  return fields.map((field) => {
    const { key, type, widget, description } = field;
    if (!['number', 'text'].includes(type) || (field.default ?? character.sheet[key]) !== undefined) return field;
    const stat = attempt(() => game.system.stat?.(game, character, key));
    const shown = [stat.ok && stat.value]
      .flat()
      .filter((one) => typeof one === 'string' || typeof one === 'number')
      .join(', ');
    if (!shown) return field;
    // A row of dice has nowhere to put it.
    if (widget === 'die')
      return { ...field, description: `d${shown} unless you pick one. ${description ?? ''}`.trim() };
    return { ...field, placeholder: shown };
  });
}

export function defenceByRules(game: Game, character: Character): string | undefined {
  const defence = attempt(() => game.system.defence?.(game, character)?.toString());
  return defence.ok ? defence.value : undefined;
}
