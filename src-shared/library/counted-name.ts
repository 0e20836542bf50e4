const COUNT = String.raw`(?<count>\d*[dw]\d+(?:[+-]\d+)?|\d+)`;
const FORMS = [
  String.raw`(?<name>.*\S)(?:\s+x|\s*×)\s*${COUNT}`,
  String.raw`${COUNT}(?:\s*×\s*|\s*x\s+|\s+)(?<name>\S.*)`,
].map((form) => new RegExp(`^${form}$`, 'i'));

/** Reads `Goblin x2`, `2 × Goblin`, `2 Goblin` and `1d4 Wolf`. Quotes make a name literal. */
export function countedName(typed: string): { name: string; count: string } {
  const text = typed.trim();
  const { name = text, count = '1' } = FORMS.map((form) => form.exec(text)?.groups).find(Boolean) ?? {};
  return { name: name.replace(/^["“](.*)["”]$/, '$1'), count };
}
