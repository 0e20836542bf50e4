// The creatures and spells in a JSON file, whichever tool wrote it.
import { refuse } from '../../../../base/refusal';
import { isFields } from '../../../../base/schemas';
import type { Block, Found } from '../block';
import { wordsOf, type Fields } from './fields';
import { fiveToolsCreature, fiveToolsSpell, isFiveToolsCreature, isFiveToolsSpell } from './five-tools';
import { foundryActor, isFoundryActor } from './foundry';
import { isKeyedCreature, isKeyedSpell, keyedCreature, keyedSpell } from './keyed';

const FORMATS: [(record: Fields) => boolean, (record: Fields) => Block][] = [
  [isKeyedCreature, keyedCreature],
  [isKeyedSpell, keyedSpell],
  [isFoundryActor, foundryActor],
  [isFiveToolsCreature, fiveToolsCreature],
  [isFiveToolsSpell, fiveToolsSpell],
];

const readerOf = (record: unknown) => (isFields(record) ? FORMATS.find(([fits]) => fits(record))?.[1] : undefined);

/** A file is one record, a list of them, or has lists under these keys. */
const LISTS = ['results', 'monster', 'monsters', 'spell', 'spells'];

export function recordsIn(file: unknown): Found[] {
  const records = readerOf(file) ? [file] : isFields(file) ? LISTS.flatMap((key) => file[key] ?? []) : [file].flat();
  if (!records.some(readerOf)) return [];
  return records.map((record, at) => ({
    place: `Entry ${at + 1}`,
    name: wordsOf(record),
    read: () => readerOf(record)?.(record as Fields) ?? refuse('It is neither a creature nor a spell.'),
  }));
}
