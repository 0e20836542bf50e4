import { countedName } from '@shared/library/counted-name';
import { expect, test } from 'vitest';

test.each([
  ['Genlock x2', 'Genlock', '2'],
  ['Genlock alpha×12', 'Genlock alpha', '12'],
  ['Wolf X 1d4+1', 'Wolf', '1d4+1'],
  ['3 × Goblin', 'Goblin', '3'],
  ['3x Goblin', 'Goblin', '3'],
  ['2 Xorn', 'Xorn', '2'],
  ['1d4 Wolf', 'Wolf', '1d4'],
  ['Lynx 2', 'Lynx 2', '1'],
  ['3rd Legion', '3rd Legion', '1'],
  ['"Mark X2"', 'Mark X2', '1'],
  ['"7 Samurai" x2', '7 Samurai', '2'],
])('%s is %s, %s times', (typed, name, count) => expect(countedName(typed)).toEqual({ name, count }));
