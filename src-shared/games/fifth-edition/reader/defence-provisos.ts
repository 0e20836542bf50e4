// A resistance, immunity or vulnerability that holds only at times.
import { capitalized } from '../../../base/words';
import type { Modifier } from '../../../model/modifier';
import { bloodiedIn } from './prose/guards';
import { byHand, quoted } from './prose/sentences';
import type { Trait } from './prose/trait';

export interface Qualified {
  /** The whole of it, with its kind: "Resistance to fire while raging". */
  words: string;
  /** What it comes to while it holds. */
  modifiers: Modifier[];
  types: string[];
  /** The words for a state of the creature, if it hangs on one and not on the blow. */
  state?: string;
}

/** The sheet knows of wounds. Any other state has a switch, and whatever is not applied is told as the damage lands. */
export function provisoOf({ words, modifiers, types, state }: Qualified): Trait {
  const when = (formula: string) => modifiers.map((one) => ({ ...one, if: formula }));
  const known = state && bloodiedIn(state);
  if (known) return { modifiers: when(known) };
  const told = (sentence: string, unless = '') =>
    types.length > 0
      ? [
          {
            on: 'damage taken' as const,
            if: `(${types.map((one) => `type.${one}`).join(' or ')})${unless}`,
            do: byHand([sentence]),
          },
        ]
      : [];
  if (!state || modifiers.length === 0) return { triggers: told(`${words} was not applied`), isPartial: true };

  const bare = state.replace(/^(?:while|when|if) (?:(?:it|he|she|the \w+) is )?|"/gi, '');
  const name = capitalized(quoted(bare)).slice(0, 80).trim();
  const isOn = `has("${name}")`;
  const flip = {
    if: isOn,
    then: [{ remove: name, who: 'actor' }],
    else: [{ effect: { name }, who: 'actor', secret: true }],
  };
  return {
    modifiers: when(isOn),
    triggers: told(`${words} was not applied. Switch it on with “${name}”, under Traits`, ` and not ${isOn}`),
    actions: {
      [name]: {
        text: quoted(`Switches on or off: ${words}.`),
        menu: 'Traits',
        takes: 'reaction',
        secret: true,
        do: [flip],
      },
    },
    isPartial: true,
  };
}
