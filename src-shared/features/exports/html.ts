// One file that asks for nothing and runs nothing. The PDF is this page, printed.
import { plural } from '../../base/words';
import type { Die, Roll } from '../../dice/roll';
import { timeInWords } from '../../model/calendar';
import { COPY_NAMES, dateInWords, sessionName, type Copy, type Passage, type SessionCopy } from '../chronicle/copy';
import { figuresOf } from '../chronicle/figures';
import { paragraphsOf, recapOf, SCENE_MARK } from '../chronicle/recap';
import { NOTHING_TO_TELL, QUIET_ROUND, storyOf, type Section, type Turn } from '../chronicle/story';
import { bareExpression } from './expression';
import { figuresMarkup } from './html-figures';
import { markup, Markup } from './markup';

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:";

/** `style` is trusted CSS, with its fonts inside it. */
export function* html(copy: Copy, style: string): Generator<string> {
  const { campaign, sessions, only } = copy;
  const [first, last] = [sessions[0], sessions.at(-1)];
  const part = only === null ? 'The chronicle' : sessionName(first ?? { number: only, title: '' });
  const dates = [...new Set([first, last].flatMap((session) => (session ? dateInWords(session.date) : [])))];
  const facts = [only === null && plural(sessions.length, 'session'), dates.join(' to '), COPY_NAMES[copy.audience]];

  yield markup`<!doctype html>
<html lang="en" style="--hue: ${copy.hue}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${new Markup(POLICY)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${campaign} · ${part}</title>
<style>${new Markup(style)}</style>
</head>
<body>
<header><p class="system">${copy.system}</p><h1>${campaign}</h1><p class="part">${part}</p><p class="facts">${facts.filter(Boolean).join(' · ')}</p></header>
<main>
${first && first === last && recapMarkup(first)}
${first ? figuresMarkup(figuresOf(copy), copy.timers) : markup`<p class="quiet">${NOTHING_TO_TELL}</p>`}
${sessions.length > 1 && markup`<nav aria-label="Sessions"><ol>${sessions.map(link)}</ol></nav>`}
`.source;
  for (const session of sessions) {
    yield markup`<article id="session-${session.number}"><h2>${sessionName(session)} <small>${dateInWords(session.date)}</small></h2>\n`
      .source;
    if (first !== last) yield recapMarkup(session).source;
    for (const section of storyOf(session.passages)) yield sectionMarkup(section).source;
    yield '</article>\n';
  }
  yield '</main>\n</body>\n</html>\n';
}

const recapParagraph = (text: string) =>
  text.startsWith(SCENE_MARK) && !text.includes('\n') ? markup`<p class="place">${text}</p>` : markup`<p>${text}</p>`;

const recapMarkup = (session: SessionCopy) =>
  markup`<div class="recap">${paragraphsOf(recapOf(session)).map(recapParagraph)}</div>\n`;

const link = (session: SessionCopy) =>
  markup`<li><a href="#session-${session.number}">${sessionName(session)}</a></li>`;

function sectionMarkup({ kind, heading, depth, time, isUnmade, turns }: Section): Markup {
  const remark = kind === 'round' ? isUnmade && 'unmade by a mishap' : timeInWords(time);
  const title = markup`<h${3 + depth} class="heading">${heading}${remark && markup` <small>${remark}</small>`}</h${3 + depth}>`;
  const quiet = kind === 'round' && turns.length === 0 && markup`<p class="quiet">${QUIET_ROUND}</p>`;
  return markup`<section class="${kind}">${heading && title}${quiet}\n${turns.map(turnMarkup)}</section>\n`;
}

function turnMarkup({ opening, passages }: Turn): Markup {
  const who = opening && markup`<p class="who">${opening.text}${secretMark(opening)}</p>`;
  return markup`<div class="turn">${who}<ul>${passages.map(passageMarkup)}</ul></div>\n`;
}

function passageMarkup(passage: Passage): Markup {
  const { kind, title, text, roll, isUnmade } = passage;
  const name = kind === 'mishap' && title && markup`<b>${title}</b> `;
  const words = markup`${name}${isUnmade ? markup`<s>${text}</s>` : text}${roll && rollMarkup(roll)}`;
  return markup`<li class="${kind}${isUnmade && ' unmade'}">${words}${secretMark(passage)}</li>\n`;
}

const secretMark = ({ isSecret }: Passage) => isSecret && markup` <mark>secret</mark>`;

const rollMarkup = (roll: Roll) =>
  markup`${roll.expression !== '' && markup` <code>${bareExpression(roll)}</code>`} <span class="throw">${roll.dice.map(dieMarkup)}<b class="total">= ${roll.total}</b></span>`;

function dieMarkup({ sides, face, label, dropped, marked }: Die): Markup {
  const die = markup`<span class="die d${sides}${marked && ' marked'}${dropped && ' dropped'}">${face}</span>`;
  return label ? markup`<span class="labelled">${die}<small>${label}</small></span> ` : markup`${die} `;
}
