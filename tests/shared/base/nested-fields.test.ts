import { expect, test } from 'vitest';
import { fieldsOf } from '@shared/base/schema-fields';
import { SYSTEMS } from '@shared/games/registry';
import { outcome } from '@shared/mechanics/outcomes';

const within = (fields) => fields.flatMap((field) => [field, ...within(field.fields)]);

test('a spell’s effects have their own fields and rules, though steps can hold effects in turn', () => {
  const all = [outcome, ...SYSTEMS.map(({ spell }) => spell)].flatMap((schema) => within(fieldsOf(schema)));
  const lists = all.filter(({ key }) => key === 'effects');
  expect(lists.length).toBeGreaterThan(0);
  for (const { fields, rules } of lists) {
    expect(fields.map(({ key }) => key)).toEqual(expect.arrayContaining(['name', 'duration', 'modifiers']));
    expect(rules).toEqual(['triggers', 'actions']);
  }
});
