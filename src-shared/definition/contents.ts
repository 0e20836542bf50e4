// A game file's spells, creatures, encounters and sample, as a system offers them.
import type { JsonObject } from '../base/schemas';
import { folded } from '../base/words';
import { nameKey } from '../dice/formula';
import type { EntryText, GameSystem } from '../kernel/system';
import { withSpells } from '../library/spell-names';
import { spell as entry, type CreatureDesign, type GameDesign } from './design';

/** Its spells are still names. */
export function profileOf(creature: CreatureDesign): JsonObject {
  const { health, initiative, stats, pools = {}, ...others } = creature;
  const fields = {
    ...Object.fromEntries(Object.entries(others).filter(([key]) => !Object.hasOwn(entry.shape, key))),
    initiativeBonus: initiative,
    sheet: stats,
    ...(typeof health === 'string' ? { healthDice: health } : { maxHealth: health }),
    maxima: Object.fromEntries(Object.entries(pools).map(([name, max]) => [nameKey(name), max])),
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
}

interface Written {
  text?: string;
  tags?: string[];
  source?: string;
}

type ContentsPart = 'spellbook' | 'bestiary' | 'encounters' | 'sample';

export function contentsFrom(
  design: GameDesign,
  base: GameSystem,
  sheet: GameSystem['sheet'],
): Pick<GameSystem, ContentsPart> {
  function over<Design extends Written, Entry extends EntryText<object>>(
    earlier: readonly Entry[] = [],
    designs: Record<string, Design> = {},
    dataOf: (design: Design) => object,
  ) {
    const own = Object.entries(designs).map(([name, one]) => {
      const { text: description = '', tags = [], source = design.game } = one;
      return { name, description, tags, source, data: dataOf(one) as JsonObject };
    });
    const replaced = new Set(own.map(({ name }) => folded(name)));
    return [...earlier.filter(({ name }) => !replaced.has(folded(name))), ...own];
  }

  /** A shipped file is used as it is written, where a stat's name may have spaces or underscores that its key has not. */
  function keyedProfileOf(creature: CreatureDesign): JsonObject {
    const keyOf = (name: string) => (Object.hasOwn(sheet.shape, nameKey(name)) ? nameKey(name) : name);
    const stats =
      creature.stats && Object.fromEntries(Object.entries(creature.stats).map(([name, value]) => [keyOf(name), value]));
    return profileOf({ ...creature, stats });
  }

  const spellFields = Object.keys(design['spell fields'] ?? {}).map(nameKey);
  const spellDataOf = (spell: object) =>
    Object.fromEntries(
      Object.entries(spell).flatMap(([key, value]) =>
        Object.hasOwn(entry.shape, key) ? [] : [[spellFields.includes(nameKey(key)) ? nameKey(key) : key, value]],
      ),
    );
  const { sample } = design;
  return {
    spellbook: over(base.spellbook, design.spells, spellDataOf),
    bestiary: over(base.bestiary, design.creatures, keyedProfileOf),
    encounters: over(base.encounters, design.encounters, ({ creatures }) => ({ troops: creatures })),
    sample: !sample
      ? base.sample
      : {
          name: sample.name,
          setUp({ play, type, spell }) {
            for (const one of over([], sample.spells, spellDataOf)) play({ type: 'saveEntry', kind: 'spell', ...one });
            for (const [name, one] of Object.entries(sample.characters ?? {})) {
              const fields = { side: 'party', notes: one.text ?? '', ...keyedProfileOf(one) };
              play({ type: 'add', name, profile: withSpells({ ...base, sheet }, fields, spell) });
            }
            sample.play?.forEach((line) => type(line));
          },
        },
  };
}
