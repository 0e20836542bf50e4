// The way in to the stat block reader: text or JSON, as a haul to be previewed and imported.
import { LIMITS } from '../../../base/limits';
import { Haul, type BlockReader } from '../../../library/intake/batch';
import { textOf } from '../../../library/intake/merging';
import type { Block, Found } from './block';
import { completed } from './completion';
import { creatureOf, type Conversion } from './creature';
import { gapsIn } from './figures';
import { recordsIn } from './json/records';
import { playerOf } from './player';
import { spellOf } from './spell';
import { blocksIn } from './text/blocks';

export const converted = (block: Block): Conversion =>
  block.kind === 'spell' ? spellOf(block) : block.player ? playerOf(block) : creatureOf(block);

function haulOf(found: readonly Found[]): Haul | null {
  if (found.length === 0) return null;
  const haul = new Haul('Stat blocks', true);
  const spelledOut = new Set<string>();
  for (const { place, name, read } of found)
    haul.tolerate(place, name, () => {
      const block = read();
      const { item, marks } = converted(block);
      haul.finds.push({ place, item, marks, remarks: block.remarks });
      if (textOf(item)?.length === LIMITS.note) haul.lose({ place, name }, 'The end of its text is past the limit.');
      const [gaps, spellbook = []] = block.kind === 'spell' ? [[]] : [gapsIn(block), block.spellbook];
      for (const reason of [...gaps, ...(block.leftOut ?? [])]) haul.lose({ place, name }, reason);
      for (const spell of spellbook) {
        if (!spelledOut.has(spell.name)) haul.finds.push({ place, ...spellOf(spell), isStandIn: true });
        spelledOut.add(spell.name);
      }
    });
  return haul;
}

export const reader: BlockReader = {
  text: (text) => haulOf(blocksIn(text)),
  json: (file, bestiary) => haulOf(recordsIn(file, bestiary)),
  completed,
};
