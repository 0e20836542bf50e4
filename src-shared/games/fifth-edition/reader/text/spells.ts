// Spells among lines of text: a name, a line with the level and school, and four labelled facts.
import { capitalized } from '../../../../base/words';
import type { SpellBlock } from '../block';
import { joined, titled, type Line } from './lines';

const LEVEL = /^(?:(\d)(?:st|nd|rd|th)[- ]level (\p{L}+)|level (\d),? (\p{L}+)|(\p{L}+) cantrip|cantrip,? (\p{L}+))/iu;
const LABEL = /(?:^| )(Casting Time|Range(?:\/Area)?|Components?|Duration|Classes)(?::|(?<=^\D{5,12})) /gi;

export const spellStarts = (lines: readonly Line[]): number[] =>
  lines.flatMap(({ text }, at) =>
    at > 0 && LEVEL.test(text) && /^Casting Time/i.test(lines[at + (/\([^)]*$/.test(text) ? 2 : 1)]?.text ?? '')
      ? [at - 1]
      : [],
  );

export function spellFrom([title, ...lines]: readonly Line[]): SpellBlock {
  const last = lines.findIndex(({ text }) => /(?:^| )Duration\b/i.test(text));
  const end = (last < 0 ? 1 : last) + (/^Classes/i.test(lines[last + 1]?.text ?? '') ? 2 : 1);
  const head = lines
    .slice(0, end)
    .map(({ text }) => text.replace(/^(Casting Time|Range|Components?|Duration|Classes) /i, '$1: '));
  const [kind = '', ...labelled] = head.reduce(joined, '').split(LABEL);
  const fact = (label: string) => {
    const at = labelled.findIndex((one, place) => place % 2 === 0 && one.toLowerCase().startsWith(label));
    return at < 0 ? '' : (labelled[at + 1] ?? '').trim();
  };
  const [, early, earlySchool, late, ...schools] = LEVEL.exec(kind) ?? [];
  const classes = fact('classes') || (/\((?!ritual)(.*)\)/i.exec(kind)?.[1] ?? '');

  const body = lines.slice(end);
  const other = body.findIndex((line, at) => line.heading > 0 && body.slice(at).every(({ heading }) => heading > 0));
  const text = (other < 0 ? body : body.slice(0, other)).reduce(
    (all, line) =>
      all && (line.isApart || /^(?:At Higher Levels|Using a Higher|Cantrip Upgrade)/.test(line.text))
        ? `${all}\n${line.text}`
        : joined(all, line.text),
    '',
  );
  return {
    kind: 'spell',
    name: titled(title?.text ?? ''),
    level: Number(early ?? late ?? 0),
    school: capitalized((earlySchool ?? schools.find(Boolean) ?? '').toLowerCase()),
    classes: classes.split(/, ?/).filter(Boolean),
    ritual: /ritual/i.test(kind + fact('casting')),
    castingTime: fact('casting'),
    range: fact('range'),
    components: fact('component'),
    duration: fact('duration'),
    text,
  };
}
