// A recap in plain text, since no two chats agree on markup.
import { plural, shortened, withCount } from '../../base/words';
import { sessionName, type Copy } from '../chronicle/copy';
import { luckInWords } from '../chronicle/luck';
import { recapOf } from '../chronicle/recap';
import { NOTHING_TO_TELL } from '../chronicle/story';
import { timerInWords } from '../chronicle/timers';

/** Discord's limit, the tightest of the common chats. */
const LONGEST_MESSAGE = 2000;
const LONGEST_LINE = 300;
const MOST_ITEMS = 5;

export function chatRecap(copy: Copy): string {
  const { campaign, sessions, only, timers } = copy;
  const { fights, rounds, casters, fighters, attackers, mishaps, luck } = recapOf(copy);
  const textsOf = (wanted: string) =>
    sessions.flatMap(({ passages }) => passages.flatMap(({ kind, text }) => (kind === wanted ? text : [])));
  const most = (what: 'dealt' | 'taken') =>
    fighters
      .filter((fighter) => fighter[what] > 0)
      .sort((a, b) => b[what] - a[what])
      .map((fighter) => `${fighter.name} (${fighter[what]})`);
  const part = only === null ? 'the story so far' : sessionName(sessions[0] ?? { number: only, title: '' });

  const lines = [
    `${campaign} · ${part}`,
    sessions.length === 0 && NOTHING_TO_TELL,
    list('Scenes', textsOf('scene')),
    fights > 0 && `${plural(fights, 'fight')}, ${plural(rounds, 'round')}`,
    ...casters.slice(0, MOST_ITEMS).map(({ name, spells }) =>
      list(
        `${name} cast`,
        spells.map((spell) => withCount(spell.name, spell.casts)),
      ),
    ),
    list(
      'Mishaps',
      [...Map.groupBy(mishaps, ({ caster, title }) => `${title} (${caster})`)].map(([name, all]) =>
        withCount(name, all.length),
      ),
    ),
    list('Most damage dealt', most('dealt').slice(0, 3)),
    list('Most damage taken', most('taken').slice(0, 3)),
    list(
      'Most hits',
      attackers
        .filter(({ hits }) => hits > 0)
        .slice(0, 3)
        .map(({ name, hits, misses }) => `${name} (${hits} of ${hits + misses})`),
    ),
    luck.overall && `The dice were ${luckInWords(luck.overall)}, over ${plural(luck.overall.dice, 'throw')}`,
    list('Still running', timers.map(timerInWords)),
    ...textsOf('note')
      .slice(-3)
      .map((note) => `Note: ${note}`),
  ];
  const message = lines.flatMap((line) => (line ? shortened(line.replace(/\s+/g, ' '), LONGEST_LINE) : [])).join('\n');
  return shortened(message, LONGEST_MESSAGE);
}

function list(label: string, items: string[]): string | false {
  const more = items.length > MOST_ITEMS ? ` and ${items.length - MOST_ITEMS} more` : '';
  return items.length > 0 && `${label}: ${items.slice(0, MOST_ITEMS).join(', ')}${more}`;
}
