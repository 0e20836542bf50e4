// What a creature does as it dies, such as bursting into flame.
import type { Steps } from '../../../../model/steps';
import type { Feature } from '../block';
import { deedOf } from './actions';
import { askingWhoIsCaught } from './caught';
import { byHand, sentencesOf } from './sentences';
import type { Trait } from './trait';

const ANOTHER = 'target|creature|ally|master|rider|mount|wearer|host|victim|summoner|creator';
const ITSELF = `(?:it|he|she|(?:the|this) (?!(?:[\\w'-]+ )*(?:${ANOTHER})\\b)[\\w-]+(?: [\\w-]+){0,2}?|this creature)`;
const FALLS = '(?:dies|is (?:destroyed|killed|slain)|(?:is reduced|drops) to 0 hit points)';
const OWN_DEATH = new RegExp(
  `^(?:(?:When|If|Trigger:) ${ITSELF} ${FALLS}|The [\\w -]+ when (?:it|he|she) ${FALLS})`,
  'i',
);

const AT_ZERO = /^[^,]* to 0 hit points/i;
/** A foe counts as defeated at 0 hit points, before any trait has had its say. Any other defeat is final. */
const IS_FINAL = 'health > 0 or side != "foe"';

/** `others` are the creature's other traits, which may yet bring it back from 0 hit points. */
function atDeath(name: string, steps: Steps, others: readonly Trait[]): Trait {
  const final = { on: 'defeated', name, if: IS_FINAL, do: steps } as const;
  if (others.some(({ diesLate }) => diesLate))
    return { triggers: [final], lastAct: [{ let: 'action', be: `"${name.replaceAll('"', '')}"` }, ...steps] };
  if (!others.some(({ feature }) => feature === 'Undead Fortitude'))
    return { triggers: [{ on: 'defeated', name, do: steps }] };
  return {
    triggers: [
      final,
      { on: 'zero', name, if: 'side = "foe" and (type.radiant or tags.critical)', do: steps },
      { on: 'check', name, check: 'fortitude save', outcome: 'Failure', if: 'side = "foe"', do: steps },
    ],
  };
}

/** `creature` is its name, by which a block for one person speaks of them. */
export function deathOf(
  { section, name, text, written = text }: Feature,
  creature: string,
  others: readonly Trait[],
): Trait | undefined {
  const [first = ''] = sentencesOf(text);
  const names = creature.split(' ');
  const opening = first.replace(/^(When|If) (?:\p{Lu}\S* )+/u, (all, word: string) =>
    names.some((one) => all.includes(` ${one} `)) ? `${word} it ` : all,
  );
  if ((section !== 'traits' && section !== 'reactions') || !OWN_DEATH.test(opening)) return undefined;

  const title = name.replace(/ ?\(.*/, '').slice(0, 100) || 'Death';
  const deed = deedOf(title, text, [], new Map());
  const steps = deed?.targets ? askingWhoIsCaught(written, deed.steps) : byHand([written]);
  const isPartial = !deed?.targets || deed.left.length > 0;
  return { ...atDeath(title, steps, AT_ZERO.test(opening) ? [] : others), isPartial };
}
