import { capitalized, listed, plural } from '../../base/words';
import type { Expression } from '../../dice/fields';
import { nameKey, type Scope } from '../../dice/formula';
import { asList, type Modifier } from '../../model/modifier';
import { formulaInWords, spaced } from './formulas';
import { conditionInWords } from './house-rules';

const signedInWords = (formula: Expression) => formulaInWords(formula).replace(/^(?![−+])/, '+');

const TIMES = new Map([
  [0, 'no'],
  [0.5, 'half'],
  [2, 'double'],
]);

function ofDamageTaken({ add, times, becomes, type, unless }: Partial<Modifier>): string {
  const damage = `${listed(asList(type), 'or')} damage`.trim();
  const shares = [
    ...(times === undefined ? [] : [`takes ${TIMES.get(times) ?? `${times} times the`} ${damage}`]),
    ...(add === undefined ? [] : [`${signedInWords(add)} to ${damage} taken`]),
    ...(becomes === undefined ? [] : [`damage taken counts as ${formulaInWords(becomes)}`]),
  ];
  return `${listed(shares)}${unless ? `, unless it is ${listed(asList(unless), 'or')}` : ''}`;
}

function forbidden(subject: string, type: Modifier['type']): string {
  if (subject === 'effect') return `immune to ${listed(asList(type))}`;
  return subject === 'health lost' ? 'no health can be drained' : `no ${subject} can be attempted`;
}

/** "a d8 asset die", for a stat whose label says that it holds a die by its sides. */
function dieInWords({ on, add }: Partial<Modifier>, stats: Record<string, string>): string | undefined {
  const [, die] = /^(.+), by its sides$/.exec((typeof on === 'string' && stats[on]) || '') ?? [];
  return die && Number(add) > 0 ? `a d${add} ${die.toLowerCase()}` : undefined;
}

function changesIn(modifier: Partial<Modifier>, subject: string, stats: Record<string, string>): string[] {
  const { add, times, becomes, most, roll, dice, reroll, step, widen, result, turns = {}, forbid, type } = modifier;
  const changes = [
    add !== undefined &&
      (dieInWords(modifier, stats) ?? `${[signedInWords(add), ...asList(type)].join(' ')} to ${subject}`),
    times !== undefined && `${subject} × ${times}`,
    becomes !== undefined && `${subject} counts as ${formulaInWords(becomes)}`,
    most && `the most that the dice allow from ${subject}`,
    roll && `${roll} on ${subject}`,
    dice !== undefined &&
      (typeof dice === 'number'
        ? `${plural(Math.abs(dice), 'die', 'dice')} ${dice < 0 ? 'fewer' : 'more'} for ${subject}`
        : `${signedInWords(dice)} to the dice of ${subject}`),
    reroll && `rerolls ${reroll === 1 ? '1s' : `faces up to ${reroll}`} once on ${subject}`,
    step && `a die ${plural(Math.abs(step), 'size')} ${step < 0 ? 'smaller' : 'larger'} on ${subject}`,
    widen && `a critical on ${subject} comes ${widen} sooner`,
    result && `${subject}: always “${result}”, with no roll`,
    ...Object.entries(turns).map(([from, to]) => `“${from}” becomes “${to}” on ${subject}`),
    forbid && forbidden(subject, type),
  ];
  return changes.filter((change) => typeof change === 'string');
}

function provisoOf(condition: string, aimed?: boolean): string {
  const maker = `${aimed ? 'from' : 'against'} whoever caused it`;
  if (condition === formulaInWords('other = source')) return maker;
  return condition === formulaInWords('other != source') ? `except ${maker}` : `if ${condition}`;
}

/** "Takes half fire damage." Empty if the house rules leave it out. */
export function modifierInWords(
  modifier: Partial<Modifier>,
  houseRules?: Scope,
  stats: Record<string, string> = {},
): string {
  const condition = conditionInWords(modifier.if, houseRules);
  if (condition === false && !modifier.offered) return '';
  const { on = 'defence', aimed, offered, label } = modifier;
  const isDamageTaken = (name: string) => nameKey(name) === nameKey('damage taken');
  const others = asList(on).filter((name) => !isDamageTaken(name));
  const except = modifier.unless ? ` (not ${listed(asList(modifier.unless), 'or')})` : '';
  const subject = `${listed(others.map(spaced))}${except}${aimed ? ' aimed at them' : ''}`;
  const changes = [
    ...(asList(on).some(isDamageTaken) ? [ofDamageTaken(modifier)] : []),
    ...(others.length > 0 ? changesIn(modifier, subject, stats) : []),
  ];
  const when = [
    typeof condition === 'string' && provisoOf(condition, aimed),
    offered && (modifier.if === undefined || condition !== true) && 'when the GM ticks it',
  ];
  const conditions = listed(
    when.filter((one) => typeof one === 'string'),
    'or',
  );
  const words = [changes.filter(Boolean).join('; ') || 'no change', conditions].filter(Boolean).join(', ');
  return `${label ? `${label}: ${words}` : capitalized(words)}.`;
}
