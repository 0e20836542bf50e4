// The creatures, characters and spells in a JSON file, whichever tool wrote it.
import { refuse } from '../../../../base/refusal';
import { isFields } from '../../../../base/schemas';
import type { Bestiary } from '../../../../library/intake/batch';
import type { Block, Found } from '../block';
import { beyondCharacter, isBeyondCharacter } from './beyond/character';
import { copier } from './copies';
import { at, fieldsOf, listOf, wordsOf, type Fields } from './fields';
import { fiveToolsCreature, fiveToolsSpell, isFiveToolsCreature, isFiveToolsSpell } from './five-tools';
import { foundryActor, isFoundryActor } from './foundry/actor';
import { foundrySpell, isFoundrySpell } from './foundry/spells';
import { isKeyedCreature, isKeyedSpell, keyedCreature, keyedSpell } from './keyed';

const FORMATS: [(record: Fields) => boolean, (record: Fields, file: unknown) => Block][] = [
  [isBeyondCharacter, beyondCharacter],
  [isKeyedCreature, keyedCreature],
  [isKeyedSpell, keyedSpell],
  [isFoundryActor, foundryActor],
  [isFoundrySpell, (record) => foundrySpell(record)],
  [isFiveToolsCreature, fiveToolsCreature],
  [isFiveToolsSpell, fiveToolsSpell],
];

const readerOf = (record: unknown) => (isFields(record) ? FORMATS.find(([fits]) => fits(record))?.[1] : undefined);

const isRecord = (record: unknown) => !!(readerOf(record) ?? at(record, '_copy'));

/** A file is one record, a list of them, or has them under these keys. */
const LISTS = ['results', 'monster', 'monsters', 'spell', 'spells', 'data', 'character'];

/** Fantasy Statblocks saves each as a name and a record. */
const unpaired = (entry: unknown): unknown => (Array.isArray(entry) && typeof entry[0] === 'string' ? entry[1] : entry);

export function recordsIn(file: unknown, bestiary: Bestiary): Found[] {
  const entries = isRecord(file) || !isFields(file) ? listOf(file) : LISTS.flatMap((key) => listOf(at(file, key)));
  const records = entries.map(unpaired);
  if (!records.some(isRecord)) return [];
  const whole = copier(records, bestiary);
  function read(written: unknown): Block {
    const { record, remarks, leftOut } = whole(fieldsOf(written));
    const block = readerOf(record)?.(record, file) ?? refuse('It is neither a creature nor a spell of this game.');
    return { ...block, remarks, leftOut: [...leftOut, ...(block.leftOut ?? [])] };
  }
  return records.map((record, place) => ({
    place: `Entry ${place + 1}`,
    name: wordsOf(record),
    read: () => read(record),
  }));
}
