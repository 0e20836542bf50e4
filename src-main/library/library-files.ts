// The library on its way out.
import type { ItemKind } from '@shared/imports/batch';
import { packOf, portable } from '@shared/imports/pack';
import { gridOf } from '@shared/imports/spreadsheet/write';
import type { LibraryFilter } from '@shared/library/calls';
import { withSpells } from '@shared/library/spell-names';
import { everyone } from '@shared/table/characters';
import { healthOf } from '@shared/table/pools';
import type { OpenCampaign } from '../campaign/open-campaign';
import { asCsv } from './delimited';

export function packText({ system, library }: OpenCampaign, filter: LibraryFilter): string {
  return `${JSON.stringify(packOf(system, library, library.matching(filter)), null, 2)}\n`;
}

export function spreadsheetText(campaign: OpenCampaign, kind: ItemKind, filter: Omit<LibraryFilter, 'kind'>): string {
  const { system, library, state } = campaign;
  if (kind !== 'character') {
    const items = library.matching({ ...filter, kind }).map((entry) => portable(system, library, entry));
    return asCsv(gridOf(system, kind, items));
  }
  const party = everyone(state).filter(({ side }) => side !== 'foe');
  const items = party.map((character) => {
    const { value, max } = healthOf(campaign, character);
    const sheet = system.sheetToExport?.(campaign, character) ?? character.sheet;
    const data = withSpells(system, { ...character, sheet }, (id) => library.get(id)?.name);
    return { kind, name: character.name, data, health: max === null ? undefined : value };
  });
  return asCsv(gridOf(system, kind, items));
}

export const templateText = ({ system }: OpenCampaign, kind: ItemKind): string => asCsv(gridOf(system, kind, []));
