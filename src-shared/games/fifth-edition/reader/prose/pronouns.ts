// The reader's patterns know a creature as “it”, so a block that says he, she or they is put into those words first.

/** After these, “her” is the creature, and not something of hers. */
const HER_ALONE =
  /\bher\b(?! (?!(?:an?|the|and|or|but|to|with|in|into|on|at|by|for|from|of|if|as|is|must|takes?|makes?|has|can|that|until|while|within)\b)\w)/gi;
const IRREGULAR = new Map(
  Object.entries({ are: 'is', "aren't": "isn't", were: 'was', have: 'has', "haven't": "hasn't", "don't": "doesn't" }),
);
const UNCHANGED = /^(?:can|cannot|must|may|might|will|would|could|had|did|\w+n't|\w\w+[^e]ed)$/;
/** Only these are taken for a second verb, since what follows an “and” may as well be a noun. */
const SECOND = /(?<=\b(?:and|or|then) )(?:make|use|take|move|regain|deal|die|explode|don't)\b/g;
const THEY =
  /(?<=^|[.,:;] |\b(?:if|when(?:ever)?|while|until|unless|after|before|as|and|then) )(they) ((?:also |then |each |(?!fly)\w+ly )*)([\w']+)([^.,:;]*?)(?=[.,:;]| they |$)/gim;
const THEIR = /\btheir\b/gi;
/** Once there are several to speak of, “they” may well be those. */
const SEVERAL = /\b(?:creatures|targets|allies|enemies|objects|those|both|all)\b/i;

const like = (word: string, written: string) => (/^[A-Z]/.test(written) ? `I${word.slice(1)}` : word);

const ofOne = (verb: string) =>
  IRREGULAR.get(verb) ??
  (UNCHANGED.test(verb) ? verb : `${verb.replace(/(?<=[^aeiou])y$/, 'ie').replace(/(?<=s|sh|ch|x|o)$/, 'e')}s`);

export function withIt(text: string): string {
  const plain = text
    .replace(/\b(?:him|her)self\b/g, 'itself')
    .replace(HER_ALONE, (word) => like('it', word))
    .replace(/\b(?:s?he|him)\b/gi, (word) => like('it', word))
    .replace(/\b(?:his|her)\b/gi, (word) => like('its', word));
  const end = SEVERAL.exec(plain)?.index ?? plain.length;
  const own = plain
    .slice(0, end)
    .replace(THEY, (_, word: string, adverbs: string, verb: string, rest: string) => {
      const more = UNCHANGED.test(verb) ? rest : rest.replace(SECOND, ofOne);
      return `${like('it', word)} ${adverbs}${ofOne(verb)}${more}`;
    })
    .replace(THEIR, (word) => like('its', word));
  return own + plain.slice(end);
}
