// What a creature does to those around it as its own turn starts or ends.
import type { Steps } from '../../../../model/steps';
import type { Feature } from '../block';
import { deedOf } from './actions';
import { DAMAGE, partOf } from './amounts';
import { askingWhoIsCaught } from './caught';
import { damageStep } from './consequences';
import { byHand, sentencesOf } from './sentences';
import type { Trait } from './trait';

const EDGE = 'at the (start|beginning|end) of (?:each of )?';
const NAMED_TURN = new RegExp(`${EDGE}(?!(?:the|that|a|each) (?:target|creature)'|its )[\\w -]+'s? turns?\\b`, 'i');
/** Anywhere later, “its turn” is more likely a victim's. */
const ITS_TURN = new RegExp(`^${EDGE}(?:its|his|her) turns?\\b`, 'i');
const HARM = new RegExp(
  `\\b(?:(?:each|every|any|all)\\b[^.]*? takes? |deals (?=[^.]* to (?:each|every|all)\\b))${DAMAGE}(?: (?:plus|and) ${DAMAGE})?`,
  'i',
);

export function auraOf({ section, name, text, written = text }: Feature): Trait | undefined {
  if (section !== 'traits') return undefined;
  const sentences = sentencesOf(text);
  const sentence = sentences.find((one, at) => NAMED_TURN.test(one) || (at === 0 && ITS_TURN.test(one))) ?? '';
  const [, edge] = NAMED_TURN.exec(sentence) ?? ITS_TURN.exec(sentence) ?? [];
  if (!edge) return undefined;

  const title = name.replace(/ ?\(.*/, '').slice(0, 100) || 'Aura';
  const trait = (steps: Steps, isPartial: boolean): Trait => ({
    triggers: [
      {
        on: edge.toLowerCase() === 'end' ? 'turn end' : 'turn start',
        name: title,
        if: /(?:unless|isn't|is not)[\w ]* incapacitated/i.test(text) ? 'not down and not Incapacitated' : 'not down',
        do: steps,
      },
    ],
    isPartial,
  });
  const deed = deedOf(title, text, [], new Map());
  if (deed?.targets) return trait(askingWhoIsCaught(written, deed.steps), deed.left.length > 0);
  const harm = HARM.exec(sentence);
  if (!harm) return new RegExp(DAMAGE, 'i').test(sentence) ? trait(byHand([written]), true) : undefined;
  const [, amount = '', type, more, moreType] = harm;
  const parts = [partOf(amount, type), ...(more ? [partOf(more, moreType)] : [])];
  const hasMore = sentences.length > 1 || /\band\b/.test(sentence.slice(harm.index + harm[0].length));
  return trait(askingWhoIsCaught(written, damageStep(parts)), hasMore);
}
