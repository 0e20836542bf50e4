// The options of a choice that a player has to make. Only what a rule has offered to the table is shown, never a prompt's fields.
import { attempt } from '../../base/refusal';
import { waitingPrompts } from '../../engine/waiting';
import { Form } from '../../kernel/form';
import type { Game } from '../../kernel/table';
import { asLine, publicName } from '../../model/line';
import type { PublicChoice } from './view';

/** The choice at which that thread waits, if it is a party member's. */
export function choiceIn(game: Game, thread: number): PublicChoice | null {
  const { characters, world } = game.state;
  if (!Object.values(world.procedures).some((waiting) => waiting.thread === thread)) return null;
  for (const prompt of waitingPrompts(game)) {
    const waiting = world.procedures[prompt.procedure];
    if (waiting?.thread !== thread || waiting.isSecret) continue;
    const form = new Form({}, true);
    const filled = attempt(() => {
      prompt.fill(form);
      return (form.page.offers ?? []).map((offer) => offer());
    });
    const offers = filled.ok ? filled.value : [];
    const chooser = offers.map(({ by }) => characters[by]).find((one) => one?.side === 'party' && publicName(one));
    const questions = offers.flatMap(({ by, question, options, dice = [] }) => {
      const text = asLine(question).players;
      const open = options.flatMap(({ label, hint = '', cost = '' }) => {
        const words = asLine(label).players;
        return words ? { label: words, hint, cost } : [];
      });
      const thrown = dice.map(({ sides, face }) => ({ sides, face }));
      return by === chooser?.id && text !== null && open[0] ? { text, options: open, dice: thrown } : [];
    });
    if (chooser && questions[0]) return { who: publicName(chooser) ?? '', questions };
  }
  return null;
}
