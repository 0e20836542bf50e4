// Compares what the stat block reader makes of the SRD 5.2.1 in Markdown with what a few patterns find there. They know
// only that one layout, and share no code with the reader.
import { readFileSync } from 'node:fs';
import path from 'node:path';

const ABILITIES = ['str', 'dex', 'con', 'int', 'wis', 'cha'];

/** Each heading with the text up to the next. */
const partsOf = (text) =>
  text.split(/^#+ /m).map((part) => ({ name: part.split('\n', 1)[0].trim(), text: part.replaceAll('−', '-') }));

function figuresIn(text) {
  const cells = text.replace(/<[^>]*>/g, ' ');
  const scoreOf = (ability) => new RegExp(`\\b${ability.toUpperCase()}\\s+(\\d+)`).exec(cells)?.[1];
  return {
    defence: /\*\*AC\*\* (\d+)/.exec(text)?.[1],
    maxHealth: /\*\*HP\*\* (\d+)/.exec(text)?.[1],
    ...Object.fromEntries(ABILITIES.map((ability) => [ability, scoreOf(ability)])),
  };
}

export function measureMarkdown(folder, reader, count) {
  for (const file of ['monsters-A-Z.md', 'spells.md']) {
    const text = readFileSync(path.join(folder, file), 'utf8');
    const { finds } = reader.text(text);
    const dataOf = (kind, name) => finds.find(({ item }) => item.kind === kind && item.name === name)?.item.data;
    for (const { name, text: own } of partsOf(text)) {
      if (own.includes('**AC**')) {
        const data = dataOf('creature', name);
        const read = { ...data, ...data?.sheet };
        const wrong = Object.entries(figuresIn(own)).filter(([key, figure]) => Number(figure) !== read[key]);
        const causes = wrong.map(([key, figure]) => `${key} is ${read[key]}, and the file has ${figure ?? 'none'}`);
        count(
          `Blocks of ${file} with their name, armour, hit points and abilities`,
          `${name} (${causes.join(', ')})`,
          wrong.length === 0,
        );
      }
      const [, level = 0, school] = /^_(?:Level (\d) )?(\w+)(?: Cantrip)? \(.*\s+\*\*Casting Time/m.exec(own) ?? [];
      if (!school) continue;
      const spell = dataOf('spell', name);
      const isRight =
        spell?.level === Number(level) &&
        spell.school === school &&
        spell.concentration === /Duration:\*\* Concentration/.test(own) &&
        spell.ritual === /Casting Time:.*Ritual/.test(own);
      count(`Spells of ${file} with their name, level, school, concentration and ritual`, name, isRight);
    }
  }
}
