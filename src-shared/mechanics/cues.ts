// The rolls that running text calls for: its dice, a bonus to hit, and a difficulty.
import { folded } from '../base/words';
import { splitAtDice } from '../dice/in-prose';
import type { GameSystem, Trait } from '../kernel/system';
import { damageTypesOf } from './damage';
import { kindsOfTest, type Save } from './trait-tests';

export type Cue =
  | { kind: 'roll'; dice: string }
  | { kind: 'damage'; dice: string; damageType: string }
  | { kind: 'attack'; toHit: string; damage: string; damageType: string }
  | ({ kind: 'test' } & Save);

const FIGURE = /((?<![\w)])[-+−–]\d{1,3} to hit\b|(?<=Attack Roll: )[-+−–]\d{1,3}\b|\b(?:DC|TN) ?\d{1,3}\b)/;

/** All of the text, in order, with each cue as a piece of its own. */
export const splitAtCues = (whole: string): { text: string; isCue: boolean }[] =>
  splitAtDice(whole).flatMap(({ text, isDice }) =>
    isDice ? { text, isCue: true } : text.split(FIGURE).map((part, at) => ({ text: part, isCue: at % 2 === 1 })),
  );

/** The same, with each cue holding the marks that touch it, so that no line need begin with a full stop. */
export function cuesWithMarks(whole: string): { text: string; isCue: boolean; before: string; after: string }[] {
  const pieces = splitAtCues(whole).map(({ text, isCue }) => ({ text, isCue, before: '', after: '' }));
  pieces.forEach((piece, at) => {
    const [earlier, later] = [pieces[at - 1], pieces[at + 1]];
    if (!piece.isCue) return;
    if (earlier?.text.endsWith('(') && !earlier.isCue) [piece.before, earlier.text] = ['(', earlier.text.slice(0, -1)];
    if (!later || later.isCue) return;
    piece.after = /^[).,;:]{0,3}/.exec(later.text)?.[0] ?? '';
    later.text = later.text.slice(piece.after.length);
  });
  return pieces;
}

/** The kind that follows an amount, as in “) fire damage”. Empty for plain damage, and undefined if it is no damage. */
function damageTypeIn(system: GameSystem, after: string): string | undefined {
  const [isDamage, word = ''] = /^\)? (?:(\p{L}+) )?damage\b/iu.exec(after) ?? [];
  const known = damageTypesOf(system).find((type) => folded(type) === folded(word));
  return isDamage && (known ?? (system.rules.damageTypes ? '' : word.toLowerCase()));
}

/** The first amount of damage in the text, which may be a plain number. */
function blowIn(system: GameSystem, whole: string): { damage: string; damageType: string } {
  let read = 0;
  for (const { text, isDice } of splitAtDice(whole)) {
    const plain = isDice ? undefined : /\b\d+(?= (?:\p{L}+ )?damage\b)/iu.exec(text);
    const damage = isDice ? text : plain?.[0];
    const damageType = damage && damageTypeIn(system, whole.slice(read + (plain?.index ?? 0) + damage.length));
    if (damage && damageType !== undefined) return { damage, damageType };
    read += text.length;
  }
  return { damage: '', damageType: '' };
}

/** So far from a difficulty its trait and check are sought, and no further than its sentence. */
const NEAR = 45;

function testIn(system: GameSystem, traits: readonly Trait[], before: string, after: string): Omit<Save, 'difficulty'> {
  const phrases = [after.slice(0, NEAR).split(/[.,;]/)[0], before.slice(-NEAR).split(/[.;]/).at(-1)];
  const words = phrases.map((phrase = '') => ` ${folded(phrase).replace(/[^\p{L}(]+/gu, ' ')} `);
  const namedIn = (phrase: string, opening: string) =>
    traits
      .map(({ key, name }) => ({ key, at: phrase.indexOf(`${opening}${folded(name)} `) }))
      .filter(({ at }) => at >= 0)
      .sort((a, b) => a.at - b.at)[0]?.key;
  return {
    // In “Wisdom (Perception)” it is the second that is tested.
    trait: words.map((phrase) => namedIn(phrase, '(') ?? namedIn(phrase, ' ')).find(Boolean) ?? '',
    // By its stem, so that a saving throw is a save.
    check: kindsOfTest(system).find((kind) => words.join('').includes(` ${folded(kind).replace(/e$/, '')}`)) ?? '',
  };
}

/** What a piece of `splitAtCues` asks for, going by the rest of its paragraph. `traits` are those that can be tested. */
export function cueOf(system: GameSystem, traits: readonly Trait[], before: string, text: string, after: string): Cue {
  const [, difficulty] = /^(?:DC|TN) ?(\d+)$/.exec(text) ?? [];
  if (difficulty) return { kind: 'test', difficulty: Number(difficulty), ...testIn(system, traits, before, after) };
  const [, sign, bonus] = /^([-+−–])(\d+)(?: to hit)?$/.exec(text) ?? [];
  const die = /^\d*d\d+/.exec(system.usualAttack ?? '')?.[0] ?? 'd20';
  const toHit = bonus ? `${die}${sign === '+' ? '+' : '-'}${bonus}` : after.startsWith(' to hit') && text;
  if (toHit) return { kind: 'attack', toHit, ...blowIn(system, after) };
  const damageType = damageTypeIn(system, after);
  return damageType === undefined ? { kind: 'roll', dice: text } : { kind: 'damage', dice: text, damageType };
}
