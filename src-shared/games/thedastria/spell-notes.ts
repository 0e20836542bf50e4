// What lists and prompts say about a spell.
import { capitalized } from '../../base/words';
import { isSame } from '../../kernel/changes';
import type { NamedStep } from '../../kernel/scene';
import { NAMED_SPELLS } from './spellbook';
import { canGoAstray, isQuick, mostManaFor, spell, spellIn, type SpellData } from './spells';

/** Worked out when first needed, since every launch would otherwise wait for it. */
let asShipped: SpellData[] | undefined;

/** One of the chapter's spells that the GM has neither confirmed nor changed. */
function needsChecking(data: SpellData): boolean {
  const rules = spell.parse(data);
  asShipped ??= NAMED_SPELLS.map((shipped) => spell.parse(shipped.data));
  return asShipped.some((shipped) => isSame(shipped, rules));
}

/** Binds the warning that such a spell's Difficulty and odds carry. */
export const unchecked: NamedStep = (scene) => {
  const cast = spellIn(scene);
  const isUnchecked = !scene.stage.isUnwatched && needsChecking(cast);
  return void scene.bind({ unchecked: isUnchecked ? `${cast.name}’s numbers: check against your book.` : '' });
};

function manaInWords(data: SpellData): string {
  return `${mostManaFor(data) > data.mana ? `${data.mana}–${mostManaFor(data)}` : data.mana} mana`;
}

/** What a player weighs in choosing it: "5 mana, risky". */
export const spellHint = (data: SpellData): string =>
  [manaInWords(data), !isQuick(data) && data.takes, canGoAstray(data) && 'risky'].filter(Boolean).join(', ');

/** "Creation, 1–3 mana, Difficulty 4". A list has room for the Difficulty or the warning, and not for both. */
export function spellSummary(data: SpellData): string {
  const last = needsChecking(data) ? 'check against your book' : `Difficulty ${data.difficulty}`;
  return `${capitalized(data.school)}, ${manaInWords(data)}, ${last}`;
}
