// The table of ability scores, flattened by rows or by columns.
import { ABILITIES, abilityOf, modifierOf, type Ability, type StatBlock } from '../block';

interface Abilities {
  scores: StatBlock['scores'];
  /** Only those that the table gives, and that are not just the modifier. */
  saves: StatBlock['scores'];
  /** Those that have only a modifier there. */
  guessed: Ability[];
}

const TOKEN = /\b(str|dex|con|int|wis|cha)(?:ength|terity|stitution|elligence|dom|risma)?(?![a-z])|([+-] ?)?(\d+)/gi;

/** Each score goes to the first label that waits for one. After a run of scores come their modifiers, then their saves. */
export function abilitiesIn(table: string): Abilities {
  const [scores, saves]: [Abilities['scores'], Abilities['saves']] = [{}, {}];
  const waiting = new Set<Ability>();
  const guessed: Ability[] = [];
  let run: Ability[] = [];
  let bonuses: number[] = [];
  let wasLabel = false;
  const endRun = () => {
    run.forEach((ability, at) => {
      const [modifier, save] = [bonuses[at], bonuses[at + run.length]];
      if (modifier === modifierOf(scores[ability] ?? 10) && save !== undefined && save !== modifier)
        saves[ability] = save;
    });
    [run, bonuses] = [[], []];
  };

  // Small capitals come out of a PDF with a space after their first letter.
  const mended = table.replace(/\b(S tr|D ex|C on|I nt|W is|C ha)\b/gi, (label) => label.replace(' ', ''));
  for (const [, label, sign, digits] of mended.matchAll(TOKEN)) {
    const [labelled, [next]] = [label && abilityOf(label), waiting];
    const isUnscored = wasLabel && sign && waiting.size === 1;
    wasLabel = Boolean(labelled);
    if (labelled) waiting.add(labelled);
    else if (next && isUnscored) {
      // Its score is missing, so it gets the least that has this modifier.
      endRun();
      scores[next] = Math.max(1, 10 + 2 * Number(`${sign.trim()}${digits}`));
      guessed.push(next);
      waiting.clear();
    } else if (sign || !next) bonuses.push(Number(`${sign?.trim() ?? ''}${digits}`));
    else {
      if (bonuses.length > 0) endRun();
      scores[next] = Number(digits);
      waiting.delete(next);
      run.push(next);
    }
  }
  endRun();
  if (ABILITIES.every((one) => one in scores)) return { scores, saves, guessed };

  // In another language, only their order tells them apart.
  const inOrder = [...table.matchAll(/(?<![+\d-])(\d+) ?\(? ?[+-]\d/g)].map(([, score]) => Number(score));
  if (inOrder.length !== ABILITIES.length) return { scores, saves, guessed };
  return { scores: Object.fromEntries(ABILITIES.map((one, at) => [one, inOrder[at]])), saves: {}, guessed: [] };
}
