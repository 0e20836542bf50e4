// The creatures, characters and spells in a JSON file, whichever tool wrote it.
import { refuse } from '../../../../base/refusal';
import { isFields } from '../../../../base/schemas';
import type { Block, Found } from '../block';
import { beyondCharacter, isBeyondCharacter } from './beyond/character';
import { at, listOf, wordsOf, type Fields } from './fields';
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

/** A file is one record, a list of them, or has them under these keys. */
const LISTS = ['results', 'monster', 'monsters', 'spell', 'spells', 'data', 'character'];

/** Fantasy Statblocks saves each as a name and a record. */
const unpaired = (entry: unknown): unknown => (Array.isArray(entry) && typeof entry[0] === 'string' ? entry[1] : entry);

export function recordsIn(file: unknown): Found[] {
  const entries = readerOf(file) || !isFields(file) ? listOf(file) : LISTS.flatMap((key) => listOf(at(file, key)));
  const records = entries.map(unpaired);
  if (!records.some(readerOf)) return [];
  return records.map((record, place) => ({
    place: `Entry ${place + 1}`,
    name: wordsOf(record),
    read: () =>
      readerOf(record)?.(record as Fields, file) ?? refuse('It is neither a creature nor a spell of this game.'),
  }));
}
