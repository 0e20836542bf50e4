// Carrying out a mishap.
import type { Run } from '../../kernel/run';
import { announceMishap } from '../../mechanics/mishaps';
import { deliver } from '../../mechanics/outcomes';
import type { Character } from '../../model/character';
import { say } from '../../model/line';
import { land, type Casting } from './landing';
import type { Mishap } from './mishaps';
import { resist } from './resistance';

export function carryOut(run: Run, caster: Character, casting: Casting, mishap: Mishap): void {
  const { title, text, victims, spell, harm } = mishap;
  run.once('announce', (table) => announceMishap(table, caster, title, say`${text}`));
  const resisted = spell === 'resistible' ? resist(run.part('resist'), caster, casting, victims) : [];
  const struck = victims.filter((victim) => !resisted.includes(victim));
  if (spell !== 'lost' && struck.length > 0) land(run.part('spell'), caster, casting, { targets: struck, object: '' });
  deliver(run.part('harm'), harm, { targets: victims, object: '' }, { caster, spell: title, variables: {} });
}
