// A stat block as the app shows it.
import { signed } from '../../../base/words';
import { escaped, labelled, paragraphs } from '../../../library/intake/markdown';
import { ABILITIES, FACTS, modifierOf, SECTIONS, type Aside, type Fact, type StatBlock } from './block';

const ABOVE: Fact[] = ['armour', 'initiative', 'health', 'speed'];

function abilityTable({ scores }: StatBlock): string {
  const given = ABILITIES.filter((one) => scores[one] !== undefined);
  const rows = [
    given.map((one) => one.toUpperCase()),
    given.map(() => ':-:'),
    given.map((one) => `${scores[one]} (${signed(modifierOf(scores[one] ?? 10))})`),
  ];
  return given.length > 0 ? rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n') : '';
}

export const asParagraphs = (text: string): string => paragraphs(text.split('\n').map(escaped));

export function inMarkdown(block: StatBlock): string {
  const lines = (facts: Fact[]) =>
    facts
      .map((fact) => labelled(FACTS[fact], block.facts[fact] ?? ''))
      .filter(Boolean)
      .join('  \n');
  const written = ({ name, text }: Aside) => `${name && `***${escaped(name)}.*** `}${asParagraphs(text)}`;
  const { asides = [] } = block;
  const sections = Object.entries(SECTIONS).flatMap(([key, heading]) => {
    const own = block.features.filter(({ section }) => section === key);
    return own.length > 0 ? [`### ${heading}`, ...own.map(written)] : [];
  });
  return paragraphs([
    block.type && `*${escaped(block.type)}*`,
    lines(ABOVE),
    abilityTable(block),
    lines((Object.keys(FACTS) as Fact[]).filter((fact) => !ABOVE.includes(fact))),
    ...sections,
    asides.length > 0 && '### More',
    ...asides.map(written),
  ]);
}
