// Format 1 copied its game's spells and the common conditions into every campaign. A copy that the GM never edited
// now follows the game. It is known by its content, at each step of the history, so undoing an edit makes it follow too.
import { createHash } from 'node:crypto';
import { contentId } from '@shared/library/content-ids';
import { fromRow } from '../file-trouble';
import { deletedRow, LibraryRows } from '../library-rows';
import type { Migration } from '../migrations';

type Fingerprints = Record<string, string>;

const CONDITIONS: Fingerprints = {
  Bleeding: '9582142e4bbc',
  Blinded: 'e645b5ee9999',
  Burning: 'f51806a29a1b',
  Charmed: '46badefad661',
  Frightened: 'de847c464656',
  Grappled: '70cb657a6d6b',
  Invisible: '0fd724bb0667',
  Paralysed: 'd9253a76d183',
  Poisoned: 'f1a9a9fc73e1',
  Prone: '96053ca0ef68',
  Silenced: 'fea121c1dc4c',
  Stunned: 'e6af194dd8fb',
  Unconscious: 'c342aa3d9d19',
};

const SPELLS: Record<string, Fingerprints> = {
  'spell-dice': {
    Avarice: 'fae56652f023',
    'Dragon Twine': 'e63052d52653',
    Wink: 'fc8d7c0e3a09',
  },
  thedastria: {
    'Arcane Bolt': 'bfc422e2907b',
    Heal: 'c48da9f51187',
    'Rock Armor': '1830c71b0a0d',
    'Glyph of Paralysis': '0d4cac2b34ec',
    'Heroic Offense': '2a5c52db0e50',
    Daze: 'ea79d4b08e36',
    'Drain Life': 'ac6942d9a18f',
    Weakness: '073deb6f331f',
    'Flame Blast': 'fdc7f85c4dd7',
    'Winter’s Grasp': '6217ef0b97b5',
    'Mind Blast': '1e4a82ddb111',
    'Spell Shield': '932b0ad32256',
    'Walking Bomb': '025c336d8ee1',
    'Glyph of Warding': 'e8fe3c515d61',
  },
  mistrunner: {
    'Cinder Lash': 'ab71626c2fee',
    'Unseen Hand': '6d136647c64d',
    'Stand Fast': '55edf809f58e',
    'Dreamt Tool': 'e84831e2676c',
    'Answered Prayer': '96c3698587b9',
    'Bramble Snare': 'a6a789042ab5',
    'Gale Mantle': '543613a12797',
    'Grave Chill': 'ffa6f510b753',
    'Drowning Dirge': '8b303678c82f',
    'Sealing Rune': '281963795152',
  },
  arylon: {
    Fireball: '843a45170403',
    'Animal Form': 'fe65d13f3f8a',
    'Owl’s Eyes': 'ad42cf0c8bc3',
    Ward: '98f00e8e32b0',
    Witchlight: 'cdb731a66699',
    'Spectral Ally': 'a3d2e5ed6756',
    Mend: 'cdc02b3d1f03',
    'Thunder Glyph': '8210a4dfc8d0',
    'Rite of Sanctuary': 'fc737a6d4f5f',
  },
};

const seededIn = (system: string) => ({ spell: SPELLS[system] ?? {}, condition: CONDITIONS });

const withSortedKeys = (_key: string, value: unknown) =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

const fingerprintOf = (content: unknown[]) =>
  createHash('sha256').update(JSON.stringify(content, withSortedKeys)).digest('hex').slice(0, 12);

export const seededEntries: Migration = {
  libraryEntry(old, system) {
    const { kind, name, description, tags, data } = old as Record<string, unknown>;
    const seeded = kind === 'spell' || kind === 'condition' ? seededIn(system)[kind][String(name)] : undefined;
    return seeded && seeded === fingerprintOf([description, tags, data]) ? { ...old, standing: 'kept' } : old;
  },

  /** The copies keep their ids. The game's own are hidden, so that what the GM deleted or renamed does not come back. */
  file(database) {
    const settings = database.get<{ value: string }>("SELECT value FROM entities WHERE key = 'settings'");
    const seeded = seededIn(fromRow<{ system: string }>(settings?.value ?? '').system);
    const rows = new LibraryRows(database);
    for (const kind of ['spell', 'condition'] as const)
      for (const name of Object.keys(seeded[kind])) rows.put(deletedRow({ id: contentId(kind, name), kind, name }));
  },
};
