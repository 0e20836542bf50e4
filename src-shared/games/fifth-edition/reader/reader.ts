// The way in to the stat block reader: text or JSON, as a haul to be previewed and imported.
import { Haul, type BlockReader } from '../../../library/intake/batch';
import type { Block, Found } from './block';
import { completed } from './completion';
import { creatureOf, type Conversion } from './creature';
import { beyondCharacter, beyondCharacterIn } from './json/beyond';
import { recordsIn } from './json/records';
import { spellOf } from './spell';
import { blocksIn } from './text/blocks';

export const converted = (block: Block): Conversion => (block.kind === 'spell' ? spellOf(block) : creatureOf(block));

function haulOf(found: readonly Found[]): Haul | null {
  if (found.length === 0) return null;
  const haul = new Haul('Stat blocks', true);
  for (const { place, name, read } of found)
    haul.tolerate(place, name, () => haul.finds.push({ place, ...converted(read()) }));
  return haul;
}

export const reader: BlockReader = {
  text: (text) => haulOf(blocksIn(text)),
  json(file) {
    const character = beyondCharacterIn(file);
    if (!character) return haulOf(recordsIn(file));
    const haul = new Haul('Character sheet');
    haul.take('The character', character.name, () => beyondCharacter(character));
    return haul;
  },
  completed,
};
