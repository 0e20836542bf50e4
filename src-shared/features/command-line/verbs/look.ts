// Reading a rule.
import { findNamed, matching } from '../../../base/names';
import { folded } from '../../../base/words';
import { TOPIC_KINDS, topicsOf, type Topic } from '../../../mechanics/describing/topics';
import type { Context, Reading } from '../intent';
import type { Verb } from '../verb';

/** Of several things with one name it is the first, unless the kind is typed as well: “look check move”. */
function topicNamed(text: string, all: Topic[]): Topic {
  const [first = '', rest = ''] = /^(\S+)\s+(.+)$/s.exec(text)?.slice(1) ?? [];
  const isPlain = matching(all, text).length > 0;
  const kind = isPlain ? undefined : TOPIC_KINDS.find((one) => one === folded(first));
  if (!kind && !isPlain && /^(at|up)$/i.test(first)) return topicNamed(rest, all);
  const among = kind ? all.filter((one) => one.kind === kind) : all;
  const firstOfEach = new Map(among.toReversed().map((one) => [folded(one.name), one]));
  return findNamed([...firstOfEach.values()].reverse(), kind ? rest : text, kind ?? 'rule, spell or creature');
}

function readLook(text: string, { game, library }: Context): Reading {
  if (!text) return { intent: { kind: 'look', topic: null }, preview: 'List the rules, spells and creatures' };
  const { kind, name } = topicNamed(text, topicsOf(game, library));
  return { intent: { kind: 'look', topic: { kind, name } }, preview: `Read the ${kind} ${name}` };
}

export const lookVerbs: Verb[] = [
  {
    name: 'look',
    usage: 'look [name]',
    example: 'look Stunned',
    summary: 'Read an action, check, table, condition, spell, creature, encounter or page',
    read: readLook,
    offers: [[/^$/, ({ game, library }) => topicsOf(game, library).map(({ name, kind }) => ({ name, hint: kind }))]],
  },
];
