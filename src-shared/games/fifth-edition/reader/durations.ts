// How long a spell lasts or takes to cast, in the languages that the game is most played in.
import { countOf, COUNT } from './prose/amounts';

/** How each unit's words begin, and any that are whole. */
const UNITS = Object.entries({
  round: /^(?:round|rnds?$|rds?$|asalto|rond|rodada|rund|раунд|ラウンド|轮|輪|回合|라운드)/,
  minute: /^(?:min|мин|хвил|分|분)/,
  hour: /^(?:hour|hrs?$|h$|hora|heure|stunde|std$|or[ae]$|uur|uren|godz|timm|час|годин|時間|小时|小時|시간)/,
  day: /^(?:day|d[ií]as?$|jour|tag|giorn|dag|dzie|dni|день|дн|сут|日|天|일)/,
  week: /^(?:week|semana|semaine|woche|settiman|недел)/,
});

/** "One", where it is a word. */
const ONE = 'un[aeo]?|uma?|eine[rn]?|een|één|одн(?:ой|ого)';
const LENGTH = new RegExp(`(?:(\\d{1,4}) ?|(?<!\\p{L})(${COUNT}|${ONE})[ '])(\\p{L}+)`, 'giu');

export interface Span {
  count: number;
  unit: string;
}

export function spanIn(text: string): Span | undefined {
  for (const [, digits, word = '', written = ''] of text.matchAll(LENGTH)) {
    const [unit] = UNITS.find(([, words]) => words.test(written.toLowerCase())) ?? [];
    const count = digits ? Number(digits) : countOf(word);
    if (unit && count > 0) return unit === 'week' ? { count: 7 * count, unit: 'day' } : { count, unit };
  }
  return undefined;
}

export const spanInWords = ({ count, unit }: Span): string => `${count} ${unit}${count > 1 ? 's' : ''}`;

export const needsConcentration = (duration: string): boolean =>
  /[ck]on[cz]entra|\bconc\b|концентра|集中|专注|專注|집중/i.test(duration);
