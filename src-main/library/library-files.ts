// The library on its way out. Each file is given in pieces, to be written one after another.
import { checked } from '@shared/base/schemas';
import type { LibraryFilter } from '@shared/contract/library';
import { neededBy, packAround, packedText, portable } from '@shared/features/imports/pack';
import { cellsOf, tableFor } from '@shared/features/imports/spreadsheet/write';
import type { Item, ItemKind } from '@shared/library/intake/batch';
import { withSpells } from '@shared/library/spell-names';
import { profile, type Character } from '@shared/model/character';
import { everyone } from '@shared/model/people';
import { healthOf } from '@shared/table/pools';
import type { OpenCampaign } from '../campaign/open-campaign';
import type { Pace } from '../long-work';
import { csvHeadings, csvLine } from './delimited';

type Wanted = Omit<LibraryFilter, 'kind'> & { kind?: ItemKind };

const partyOf = ({ state }: OpenCampaign) => everyone(state).filter(({ side }) => side !== 'foe');

/** With the creatures and spells that the entries need. */
export async function packFile(campaign: OpenCampaign, { kind, ...filter }: Wanted, pace: Pace): Promise<string[]> {
  const { system, library } = campaign;
  const party = kind === 'character' ? partyOf(campaign) : [];
  const ids = new Set(
    kind === 'character' ? party.flatMap(({ spells }) => spells) : library.idsOf({ ...filter, kind }),
  );
  const entries = party.map((character) => packedText(characterItem(campaign, character)));
  // A set's loop also visits what is added during it.
  for (const id of ids) {
    const entry = library.get(id);
    if (!entry) continue;
    for (const needed of neededBy(library, entry)) ids.add(needed);
    entries.push(packedText(portable(system, library, entry)));
    await pace(entries.length / (party.length + ids.size));
  }
  return packAround(system, entries);
}

/** Making the cells is about this much of the work. */
const CELLS_SHARE = 0.8;

export async function spreadsheetFile(
  campaign: OpenCampaign,
  { kind, ...filter }: Wanted & { kind: ItemKind },
  pace: Pace,
): Promise<string[]> {
  const { system, library } = campaign;
  const party = partyOf(campaign);
  const ids = kind === 'character' ? [] : library.idsOf({ ...filter, kind });
  const rows: string[][] = [];
  const add = (item: Item) => {
    rows.push(cellsOf(system, item));
    return pace((CELLS_SHARE * rows.length) / (ids.length || party.length));
  };
  if (kind === 'character') for (const character of party) await add(characterItem(campaign, character));
  for (const id of ids) {
    const entry = library.get(id);
    if (entry) await add(portable(system, library, entry));
  }

  const { headings, narrowed } = tableFor(system, kind, rows);
  const lines = [csvHeadings(headings)];
  for (const cells of rows) {
    lines.push(csvLine(narrowed(cells)));
    await pace(CELLS_SHARE + ((1 - CELLS_SHARE) * (lines.length - 1)) / rows.length);
  }
  return lines;
}

function characterItem(campaign: OpenCampaign, character: Character): Item {
  const { system, library } = campaign;
  const { value, max } = healthOf(campaign, character);
  const sheet = system.sheetToExport?.(campaign, character) ?? character.sheet;
  const data = withSpells(system, { ...checked(profile, character), sheet }, (id) => library.get(id)?.name);
  return { kind: 'character', name: character.name, data, health: max === null ? undefined : value };
}

export const templateFile = ({ system }: OpenCampaign, kind: ItemKind): string[] => [
  csvHeadings(tableFor(system, kind, []).headings),
];
