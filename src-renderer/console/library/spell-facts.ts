// A spell's fields as they are read at the table: all that it says, defaults included, in the editor's own words.
import { fieldsOf, isShown, valueIn, type FieldSpec } from '@shared/base/schema-fields';
import type { Json, JsonObject } from '@shared/base/schemas';
import type { GameSystem } from '@shared/kernel/system';
import { nameInWords } from '@shared/mechanics/describing/formulas';
import { modifierInWords } from '@shared/mechanics/describing/modifiers';
import { asParagraph } from '@shared/mechanics/describing/passages';
import { stepsInWords } from '@shared/mechanics/describing/steps';
import { modifier } from '@shared/model/modifier';
import { steps } from '@shared/model/steps';

export interface Fact {
  key: string;
  title: string;
  value: string;
}

export function spellFacts(system: GameSystem, data: JsonObject): Fact[] {
  const variableInWords = (_: string, name: string, dice?: string) => {
    const words = new Map(Object.entries(system.spellVariables ?? {})).get(name) ?? nameInWords(name);
    return dice ? `(${words})d` : words;
  };
  return factsIn(system, fieldsOf(system.spell), data, false).map((fact) => ({
    ...fact,
    value: fact.value.replace(/@(\p{L}+)( ?d(?=\d))?/gu, variableInWords),
  }));
}

/** A nested switch or choice leaves its default out, or each effect would list all that it does not use. So does any 0 or none. */
function factsIn(system: GameSystem, fields: FieldSpec[], values: JsonObject, isNested: boolean): Fact[] {
  return fields.flatMap((field) => {
    const raw = valueIn(values, field);
    const isPicked = typeof raw === 'boolean' || field.options.length > 0;
    const isUnused = raw === field.default && ((isNested && isPicked) || raw === 0 || raw === 'none');
    const isWorthSaying = isShown(field, fields, values) && field.widget !== 'tags' && !isUnused;
    const value = isWorthSaying ? inWords(system, field, raw, isNested) : '';
    return value ? { key: field.key, title: field.title, value } : [];
  });
}

function inWords(system: GameSystem, field: FieldSpec, value: Json | undefined, isNested: boolean): string {
  if (value === undefined || value === null || value === false) return '';
  if (value === true) return 'Yes';
  if (Array.isArray(value)) {
    const items = value.map((item) => inWords(system, field, item, isNested)).filter(Boolean);
    return items.join(field.fields.length === 0 ? ', ' : isNested ? '; ' : '\n');
  }
  if (typeof value === 'object') {
    const change = field.key === 'modifiers' && modifier.safeParse(value).data;
    if (change) return modifierInWords(change).replace(/\.$/, '');
    const facts = factsIn(system, field.fields, value, true).map(({ key, title, value }) =>
      key === 'name' ? value : `${title}: ${value}`,
    );
    // Steps are no field, and may be all that an outcome has.
    return [...facts, asParagraph(stepsInWords(steps.safeParse(value.do).data, system))].filter(Boolean).join(' · ');
  }
  if (field.widget === 'die') return `d${value}`;
  return field.options.find(({ raw }) => raw === value)?.label ?? `${value}`;
}
