// The text tab in the console's own colours, which follow its theme by themselves.
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const wash = (colour: string, percent: number) => `color-mix(in srgb, var(--${colour}) ${percent}%, transparent)`;
const SELECTION = '.cm-scroller > .cm-selectionLayer .cm-selectionBackground';

export const textTheme = [
  EditorView.theme({
    '&.cm-editor': { height: '100%', outline: 'none' },
    '.cm-scroller': { font: '0.95rem/1.55 ui-monospace, Consolas, "DejaVu Sans Mono", monospace' },
    '.cm-content': { padding: '0.6rem 0 3rem' },
    '.cm-gutters': { border: 0, backgroundColor: 'var(--panel)', color: 'var(--muted)' },
    '.cm-lineNumbers': { minWidth: '2.6rem' },
    '.cm-activeLine, .cm-activeLineGutter': { backgroundColor: wash('text', 5) },
    '.cm-cursor': { borderLeft: '2px solid var(--accent)' },
    [`& > ${SELECTION}, &.cm-focused > ${SELECTION}`]: { background: wash('accent', 30) },
    '.cm-selectionMatch, .cm-searchMatch': { backgroundColor: wash('accent', 18) },
    '.cm-foldPlaceholder': { border: 0, backgroundColor: 'var(--raised)', color: 'var(--muted)' },
    '.cm-lintRange-error': {
      backgroundImage: 'none',
      textDecoration: 'underline wavy var(--bad)',
      textUnderlineOffset: '0.25em',
    },
    '.cm-panels': { borderColor: 'var(--line)', backgroundColor: 'var(--raised)', color: 'var(--text)' },
    '.cm-panel.cm-search .cm-textfield': { width: '14rem', fontSize: 'inherit' },
    '.cm-button': { border: '1px solid var(--line)', borderRadius: 'var(--radius)', background: 'var(--panel)' },
    '.cm-tooltip': {
      border: '1px solid var(--line-strong)',
      borderRadius: 'var(--radius)',
      backgroundColor: 'var(--panel)',
      boxShadow: 'var(--shadow)',
    },
    '.cm-tooltip.cm-tooltip-autocomplete > ul': { padding: '0.2rem', maxHeight: '16rem', font: 'inherit' },
    '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '0.2rem 0.6rem', borderRadius: '0.3rem' },
    '.cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]': {
      background: 'var(--accent-wash)',
      color: 'var(--accent)',
    },
    '.cm-completionIcon': { display: 'none' },
    '.cm-completionMatchedText': { fontWeight: 700, textDecoration: 'none' },
    '.cm-help, .cm-diagnostic, .cm-tooltip.cm-completionInfo': { maxWidth: '26rem', padding: '0.4rem 0.7rem' },
    '.cm-help strong': { marginRight: '0.3rem', color: 'var(--accent)' },
    '.cm-diagnostic-error': { borderLeft: '3px solid var(--bad)' },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.propertyName, color: 'var(--accent)' },
      { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
      { tag: tags.string, color: 'var(--good)' },
      { tag: [tags.punctuation, tags.meta], color: 'var(--muted)' },
      { tag: tags.labelName, color: 'var(--magic)' },
    ]),
  ),
];
