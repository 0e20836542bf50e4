// The two whom the bench tries things on.
import type { JsonObject } from '../../base/schemas';
import { profileOf } from '../../definition/contents';
import { originOf } from '../../definition/system';
import { asFields } from '../../definition/written';
import type { GameSystem } from '../../kernel/system';
import type { Game } from '../../kernel/table';
import { withSpells } from '../../library/spell-names';
import { everyone } from '../../model/people';

export interface Sample {
  name: string;
  isFoe: boolean;
  sheet: JsonObject;
  profile: JsonObject;
}

function sampleOf(system: GameSystem, name: string, fields: JsonObject): Sample {
  // Spells go by ids that the bench's library does not share.
  const { sheet, ...profile } = withSpells(system, fields, () => undefined);
  return { name, isFoe: fields.side === 'foe', sheet: asFields(sheet), profile };
}

/** A caster and a foe of a campaign's own. */
export function samplesAt(game: Game): Sample[] {
  const all = everyone(game.state);
  const picked = [
    all.find((one) => one.side === 'party' && game.system.isCaster(game, one)),
    all.find(({ side }) => side === 'foe'),
  ];
  return picked
    .filter((one) => one !== undefined)
    .map(({ name, side, sheet, maxHealth, defence }) =>
      sampleOf(game.system, name, { side, sheet, maxHealth, defence }),
    );
}

export function samplesOf(system: GameSystem, others: readonly Sample[]): Sample[] {
  const written = Object.entries(originOf(system).design.sample?.characters ?? {});
  const all = [...written.map(([name, one]) => sampleOf(system, name, profileOf(one))), ...others];
  const actor = all.find(({ isFoe }) => !isFoe) ?? sampleOf(system, 'Hero', {});
  const rest = all.filter(({ name }) => name !== actor.name);
  const stranger = sampleOf(system, actor.name === 'Rival' ? 'Stranger' : 'Rival', {});
  return [actor, rest.find(({ isFoe }) => isFoe) ?? rest[0] ?? stranger];
}
