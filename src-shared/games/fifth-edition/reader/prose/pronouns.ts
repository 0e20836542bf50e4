// The reader's patterns know a creature as “it”, so a block that says he, she or they is put into those words first.

/** After these, “her” is the creature, and not something of hers. */
const HER_ALONE =
  /\bher\b(?! (?!(?:an?|the|and|or|but|to|with|in|into|on|at|by|for|from|of|if|as|is|must|takes?|makes?|has|can|that|until|while|within)\b)\w)/gi;
const VERBS: Record<string, string> = { are: 'is', "aren't": "isn't", have: 'has', "don't": "doesn't", can: 'can' };
const THEY =
  /(?<=^|[.,] |\b(?:if|when|while|until|unless) )(they) (are(?:n't)?|have|don't|can|take|make|die|drop|regain|fail|start|end)\b/gi;
const THEIR = /\btheir(?= (?:(?:next )?turns?|AC|hit points?)\b)/gi;
/** Where there are several to speak of, “they” may well be those. */
const SEVERAL = /\b(?:creatures|targets|allies|enemies|objects|those|both|all)\b/i;

const like = (word: string, written: string) => (/^[A-Z]/.test(written) ? `I${word.slice(1)}` : word);

export function withIt(text: string): string {
  const plain = text
    .replace(/\b(?:him|her)self\b/g, 'itself')
    .replace(HER_ALONE, (word) => like('it', word))
    .replace(/\b(?:s?he|him)\b/gi, (word) => like('it', word))
    .replace(/\b(?:his|her)\b/gi, (word) => like('its', word));
  if (SEVERAL.test(plain)) return plain;
  return plain
    .replace(THEY, (_, word: string, verb: string) => `${like('it', word)} ${VERBS[verb] ?? `${verb}s`}`)
    .replace(THEIR, (word) => like('its', word));
}
