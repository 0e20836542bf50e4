// A line whose figures a correction has changed. Only they are worded again, so it keeps its names and its secrets.
import type { Restatement, Wording } from '../../model/entry';
import type { MovementEvent } from '../../model/events';
import { amountTold, deed, figuresOf, resultInWords, workingInWords } from './pools';

const withEnding = (text: string, old: string, now: string) =>
  text.endsWith(old) ? text.slice(0, text.length - old.length) + now : text;

export function restated<Worded extends Wording>(wording: Worded, event: Restatement['event']): Worded {
  const { event: logged, public: told } = wording;
  const reword = (words: <Part extends Omit<Wording, 'event'>>(part: Part, isForGm: boolean) => Part): Worded => ({
    ...words(wording, true),
    event,
    public: told && words(told, false),
  });
  if (event?.type === 'temporaryHealth' && logged?.type === 'temporaryHealth')
    return reword((part) => ({
      ...part,
      text: withEnding(
        part.text,
        `${logged.amount} temporary ${event.pool}`,
        `${event.amount} temporary ${event.pool}`,
      ),
    }));
  if (event?.type !== 'movement' || logged?.type !== 'movement') return wording;

  return reword((part, isForGm) => {
    // A corrected line has no result, and nor has one whose pool is secret from its reader.
    const hasResult = part.text.endsWith(resultInWords(logged.left));
    const endingOf = (one: MovementEvent) =>
      (isForGm ? workingInWords(one) : '') + (hasResult ? resultInWords(one.left) : '');
    const text = withEnding(part.text, endingOf(logged), endingOf(event)).replace(
      ` ${deed(logged, amountTold(logged))}`,
      () => ` ${deed(event, amountTold(event))}`,
    );
    const { amount, ...values } = figuresOf(event);
    const { statistic } = part;
    const knowsValue = statistic?.value !== undefined;
    return { ...part, text, statistic: statistic && { ...statistic, amount, ...(knowsValue && values) } };
  });
}
