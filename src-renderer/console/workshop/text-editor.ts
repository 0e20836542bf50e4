// CodeMirror, set up for a game file: completion and help come from the same schema as the forms.
import { acceptCompletion, startCompletion, type Completion, type CompletionSource } from '@codemirror/autocomplete';
import { indentWithTab } from '@codemirror/commands';
import { yaml, yamlLanguage } from '@codemirror/lang-yaml';
import { lintGutter } from '@codemirror/lint';
import type { Extension, Text } from '@codemirror/state';
import { EditorView, hoverTooltip, keymap, tooltips } from '@codemirror/view';
import { basicSetup } from 'codemirror';
import { nameKey } from '@shared/dice/formula';
import { suggestionsAt, type Known, type Suggestion } from '@shared/features/workshop/cursor';
import { plainHelp } from '../builder/wording';
import { textTheme } from './text-theme';

function* linesAbove(doc: Text, line: number): Generator<string> {
  for (let at = line - 1; at >= 1; at--) yield doc.line(at).text;
}

function suggestionsFrom(known: Known, doc: Text, from: number): Suggestion[] {
  const line = doc.lineAt(from);
  return suggestionsAt(known, line.text.slice(0, from - line.from), linesAbove(doc, line.number));
}

/** A key or a name may have spaces in it, and begins after a sign. A word of a formula has none. */
const PHRASE = /(?:[\p{L}_][\p{L}\p{N}_ ]*)?$/u;
const WORD = /(?:[\p{L}_][\p{L}\p{N}_.]*)?$/u;
const LONGEST_LINE = 2000;

function completionOf({ text, kind, help }: Suggestion): Completion {
  const withColon: Completion['apply'] = (view, _completion, from, to) => {
    const insert = view.state.sliceDoc(to, to + 1) === ':' ? text : `${text}: `;
    view.dispatch({ changes: { from, to, insert }, selection: { anchor: from + insert.length } });
    startCompletion(view);
  };
  return { label: text, info: plainHelp(help) || undefined, apply: kind === 'key' ? withColon : undefined };
}

const completing =
  (known: () => Known): CompletionSource =>
  ({ state: { doc }, pos, explicit }) => {
    const before = doc.sliceString(doc.lineAt(pos).from, pos);
    if (before.length > LONGEST_LINE) return null;
    const startOf = (pattern: RegExp) => pos - (pattern.exec(before)?.[0].length ?? 0);
    const found = suggestionsFrom(known(), doc, startOf(PHRASE));
    const from = startOf(found[0]?.kind === 'word' ? WORD : PHRASE);
    // The d of 2d6 begins no name.
    const isUnasked = !explicit && (from === pos || /\d$/.test(doc.sliceString(from - 1, from)));
    return isUnasked ? null : { from, options: found.map(completionOf) };
  };

const helping = (known: () => Known) =>
  hoverTooltip(({ state: { doc } }, pos) => {
    const line = doc.lineAt(pos);
    if (line.length > LONGEST_LINE) return null;
    const [before, after] = [line.text.slice(0, pos - line.from), line.text.slice(pos - line.from)];
    const restOfKey = /^[\p{L}\p{N}_ ]*(?=:)/u.exec(after)?.[0];
    const from = pos - ((restOfKey === undefined ? WORD : PHRASE).exec(before)?.[0].length ?? 0);
    const end = pos + (restOfKey ?? /^[\p{L}\p{N}_.]*/u.exec(after)?.[0] ?? '').length;
    const word = doc.sliceString(from, end);
    const { help } = suggestionsFrom(known(), doc, from).find(({ text }) => nameKey(text) === nameKey(word)) ?? {};
    if (!help) return null;
    const dom = Object.assign(document.createElement('div'), { className: 'cm-help', role: 'tooltip' });
    dom.append(Object.assign(document.createElement('strong'), { textContent: word }), ` ${plainHelp(help)}`);
    return { pos: from, end, above: true, create: () => ({ dom }) };
  });

export const editorExtensions = (known: () => Known): Extension => [
  basicSetup,
  keymap.of([{ key: 'Tab', run: acceptCompletion }, indentWithTab]),
  yaml(),
  yamlLanguage.data.of({ autocomplete: completing(known) }),
  helping(known),
  lintGutter(),
  // The panel would clip them.
  tooltips({ parent: document.body }),
  EditorView.contentAttributes.of({ 'aria-label': 'The game’s text', tabindex: '0' }),
  textTheme,
];
