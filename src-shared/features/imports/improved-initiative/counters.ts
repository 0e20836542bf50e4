import type { Item } from '../../../library/intake/batch';

/** The tool keeps counters in notes, as "Spell slots [2/3]". */
export function countersIn(notes: string): Item['counters'] {
  const pieces = notes.split(/\[(\d{1,6})\/(\d{1,6})\]/);
  return Array.from({ length: Math.floor(pieces.length / 3) }, (_, at) => {
    const [before = '', value, max] = pieces.slice(at * 3, at * 3 + 3);
    const label = before.slice(before.lastIndexOf('\n') + 1).slice(-100);
    const name = label.replace(/[*_#]/g, '').replace(/^[\s,;\-–]+|[\s:\-–]+$/g, '');
    return { name: name || `Counter ${at + 1}`, value: Number(value), max: Number(max) };
  });
}
