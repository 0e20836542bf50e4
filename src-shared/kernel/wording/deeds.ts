// Actions, rolls, checks and rows of tables.
import type { Campaign } from '../../model/campaign';
import type { ActionEvent, CheckEvent, RollEvent, RowEvent } from '../../model/events';
import { aside, forGm, say, secretly, series, withAsides, type Line } from '../../model/line';
import { hasSecretStatistics, isHidden, stillHere } from '../../model/people';
import { named, namedIfAny, type Telling } from './telling';

function actionInWords(state: Campaign, { kind, who, whom, object, ...called }: ActionEvent): Line {
  const name = called.name && { gm: called.name, players: called.disguise ?? called.name };
  const actor = named(state, who);
  const aimed = (word: string) =>
    whom.length > 0 ? aside(say`${word} ${series(stillHere(state, whom))}`) : object && `${word} ${object}`;
  if (kind === 'attack') return say`${actor} attacks${aimed('')}${name && say` with ${name}`}`;
  const deed = say`${actor} ${kind === 'cast' ? 'casts' : 'uses'} ${name}`;
  if (whom.length === 1 && whom[0] === who) return say`${deed} on themself`;
  return say`${deed}${aimed(kind === 'cast' ? ' at' : ' on')}`;
}

/** The players' statistics name nothing that their line does not. */
const subjectOf = (line: Line, name: string, disguise = name): Line => ({
  gm: name,
  players: line.players?.includes(disguise) ? disguise : null,
});

export function tellAction(state: Campaign, event: ActionEvent): Telling {
  const actor = named(state, event.who);
  const targets = stillHere(state, event.whom);
  // To be seen striking at nobody would betray that somebody is there.
  const strikesUnseen = event.kind === 'attack' && targets.length > 0 && targets.every(isHidden);
  const line = secretly(event.told ?? actionInWords(state, event), event.isSecret || isHidden(actor) || strikesUnseen);
  return {
    kind: event.kind === 'action' ? 'result' : event.kind,
    line,
    statistic: { actor, subject: event.name ? subjectOf(line, event.name, event.disguise) : undefined },
  };
}

export function tellRoll(state: Campaign, { who, roll, told, quiet }: RollEvent): Telling {
  const actor = namedIfAny(state, who);
  return { kind: 'roll', line: told, roll, quiet, statistic: actor && { actor } };
}

const HITS = new Map([
  ['hit', true],
  ['miss', false],
]);

function figuresOf({ total, against, isOverruled }: CheckEvent): string {
  const comparison = total === null ? [] : [against === null ? `${total}` : `${total} against ${against}`];
  const figures = [...comparison, ...(isOverruled ? ['overruled'] : [])];
  return figures.length > 0 ? ` (${figures.join(', ')})` : '';
}

export function tellCheck(state: Campaign, event: CheckEvent): Telling {
  const [actor, target] = [named(state, event.who), namedIfAny(state, event.whom)];
  const parties = target ? [actor, target] : [actor];
  const subject = event.label ?? event.check;
  const against = target && !event.isUnopposed ? say` against ${target}` : '';
  const verdict = event.told ?? say`${actor}’s ${subject}${against}: ${event.outcome}`;
  const isSecret = event.isSecret === true || parties.some(isHidden);
  // Figures that disagree with the verdict would show that the GM overruled them.
  const areFiguresSecret =
    event.isOverruled === true ||
    [...parties, ...stillHere(state, [event.source])].some((one) => hasSecretStatistics(state, one));
  return {
    kind: 'result',
    line: secretly(say`${verdict}${forGm(figuresOf(event), areFiguresSecret)}`, isSecret),
    statistic: { actor, target, subject: subjectOf(verdict, subject), hits: event.hits ?? HITS.get(event.outcome) },
  };
}

export function tellRow(state: Campaign, { who, title, text, isMishap }: RowEvent): Telling {
  const actor = namedIfAny(state, who);
  const row = withAsides([title, text].filter(Boolean).join(': '));
  const statistic = { actor, subject: title };
  if (!isMishap) return { kind: 'result', line: actor ? say`For ${actor}, ${row}` : say`${row}`, statistic };
  return {
    kind: 'mishap',
    line: say`${actor ? say`${actor}’s magic` : 'Magic'} goes astray. ${withAsides(text || title)}`,
    title,
    statistic,
  };
}
