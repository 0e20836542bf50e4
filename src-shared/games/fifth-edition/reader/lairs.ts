// A lair's actions, as one choice at its count in the order.
import { capitalized, shortened } from '../../../base/words';
import type { Mark } from '../../../library/intake/batch';
import type { Steps, Trigger } from '../../../model/steps';
import { CONDITIONS, DAMAGE_TYPES, type Feature } from './block';
import { markOf } from './marks';
import type { Deed } from './prose/actions';
import { COUNT, countOf } from './prose/amounts';
import { saveIn } from './prose/saves';
import { byHand, quoted, sentencesOf } from './prose/sentences';

type Option = Pick<Feature, 'name' | 'text'>;

const ON_THE_COUNT = /^(?:On|At) (?:an? )?initiative(?: count)?(?: of)? (\d+)(?: ?\([^)]*\))?,? ?/i;
const ABOUT_THE_LAIR =
  /^[^.]*\b(?:lair actions\b|takes? (?:a|one) lair action|of the following|(?:use|take|choose|repeat) (?:the same|an effect))/i;
const HAS_FIGURES = /\bDC ?\d|\dd\d/;

/** The options, and the sentences that are about all of them. */
function sorted(features: readonly Feature[]): { options: Option[]; rules: string[] } {
  const [options, rules]: [Option[], string[]] = [[], []];
  for (const { name, text } of features) {
    if (name && !/^lair actions?$/i.test(name)) options.push({ name, text });
    else
      for (const line of text.split(/\n|(?<=\bfollowing[^.:]{0,200}:) /)) {
        const sentences = sentencesOf(line);
        const end = sentences.findIndex((one) => HAS_FIGURES.test(one) || !ABOUT_THE_LAIR.test(one));
        const own = end < 0 ? [] : sentences.splice(end);
        rules.push(...sentences);
        if (own.length > 0) options.push({ name: '', text: own.join(' ') });
      }
  }
  // Words on what the lair does are its action, if it has no other.
  return options.length > 0 ? { options, rules } : { options: rules.map((text) => ({ name: '', text })), rules: [] };
}

const HARM = new RegExp(`\\b(?:(?:${DAMAGE_TYPES}) damage|${CONDITIONS})\\b`, 'i');

/** Most have no name. They go by their opening clause if that is short, or else by what they do. */
function titleOf({ name, text }: Option): string {
  if (name) return shortened(quoted(name), 100);
  const [first = ''] = sentencesOf(quoted(text));
  const [clause = ''] = first.split(/[.,:;]| (?:until|within|that|centered) /);
  const isOfWhom = /\bmust\b|\bDC ?\d|^(?:each|one|any|all|up to|a creature)\b/i.test(clause);
  const harm = (isOfWhom || clause.length > 50) && HARM.exec(text)?.[0].toLowerCase();
  return capitalized(harm || (clause.length > 50 ? clause.replace(/^(.{1,50}) .*/, '$1…') : clause) || 'Lair action');
}

const SOME = new RegExp(`\\b(?:up to )?(${COUNT}|a single) (?:\\w+ ){0,2}?(?:creature|target|humanoid|enem[yi])`, 'i');

function caught({ steps, targets }: Deed, text: string): Steps {
  if (!targets) return steps;
  const [whom = ''] = text.split(/\bDC ?\d+(?!,)|Failure:/);
  const count =
    !/\b(?:each|any|all|every) (?:\w+ ){0,2}?(?:creature|target|enem|foe)/i.test(whom) && SOME.exec(whom)?.[1];
  const most = count ? { to: countOf(count), help: `At most ${countOf(count)}.` } : {};
  return [
    { choose: 'caught', people: 'foes', default: 'foes', label: 'Who is caught', ...most },
    { among: 'caught', where: true, do: steps },
  ];
}

export function lairOf(
  features: readonly Feature[],
  read: (name: string, text: string) => Deed | undefined,
): { triggers: Trigger[]; marks: Mark[] } {
  const { options, rules } = sorted(features);
  if (options.length === 0) return { triggers: [], marks: [] };
  const [count = 20] = [...rules, options[0]?.text ?? ''].flatMap((one) => ON_THE_COUNT.exec(one)?.[1] ?? []);
  const labels = new Map<string, string>();
  const then = new Map<string, Steps>();
  const marks = options.map((option, at) => {
    const text = capitalized(option.text.replace(ON_THE_COUNT, '').replace(/^\d[.)] /, ''));
    const usual = titleOf({ ...option, text });
    const isTaken = ['Nothing', ...labels.keys()].some((one) => one.toLowerCase() === usual.toLowerCase());
    const title = isTaken ? `${usual} ${at + 1}` : usual;
    const save = saveIn(text, { name: title });
    const deed = read(title, text);
    const abilities = save ? [save.ability, ...save.others].map(capitalized).join(' or ') : '';
    labels.set(title, save?.dc ? `${title} (DC ${save.dc} ${abilities})` : title);
    then.set(title, [
      { note: quoted(text) },
      { say: `The lair of {actor}: ${title}`, secret: true },
      ...(deed ? caught(deed, text) : byHand([text])),
    ]);
    return markOf(title, deed?.left);
  });
  // That it acts on its count is carried out. Any other rule is the GM's to keep.
  const kept = rules.filter((one) => /can't|cannot|only|unless|must/i.test(one));
  const choice = {
    choose: 'lair',
    title: 'The lair of {actor} stirs',
    label: 'Lair action',
    ...(kept.length > 0 && { help: quoted(kept.map((one) => capitalized(one.replace(/^.*; |:$/g, ''))).join(' ')) }),
    options: { ...Object.fromEntries(labels), Nothing: 'Nothing' },
    then: Object.fromEntries(then),
  };
  const steps = [{ try: [choice] }];
  return {
    triggers: [{ on: 'count', at: Number(count), name: 'Lair action', if: 'not Incapacitated', do: steps }],
    marks,
  };
}
