import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { STEPS } from '@shared/model/steps';
import { fieldsIn, jsonSchema, meaningOf, reference, SECTIONS } from './game-reference';

test('the reference and the JSON Schema are up to date: if not, run `npm run reference`', async () => {
  await expect(reference()).toMatchFileSnapshot('../../docs/game-reference.md');
  await expect(jsonSchema()).toMatchFileSnapshot('../../docs/game.schema.json');
});

test('every key says what it means', () => {
  const ofSteps = Object.entries(STEPS).map(([verb, schema]) => [verb, fieldsIn(schema, [verb])]);
  const unexplained = [...SECTIONS, ...ofSteps].flatMap(([part, fields]) =>
    fields.filter(([, field]) => !meaningOf(field)).map(([key]) => `${part}.${key}`),
  );
  expect(unexplained.join(' ')).toBe('');
});
