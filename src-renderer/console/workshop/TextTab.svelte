<!-- The draft's own text. -->
<script lang="ts">
  import { setDiagnostics } from '@codemirror/lint';
  import { EditorState, Transaction } from '@codemirror/state';
  import { EditorView } from '@codemirror/view';
  import { untrack } from 'svelte';
  import { capitalized } from '@shared/base/words';
  import { editorExtensions } from './text-editor';
  import type { Workbench } from './workbench.svelte';

  interface Props {
    workbench: Workbench;
  }
  const { workbench }: Props = $props();

  /** Keys that come faster than this reach the draft together, if the text is long enough for that to matter. */
  const [PAUSE_MS, LONG_TEXT] = [250, 100_000];

  const { draft } = untrack(() => workbench);
  let view = $state.raw<EditorView>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** What the editor and the draft last agreed on. */
  let agreed = '';

  function handOver() {
    clearTimeout(timer);
    if (timer !== undefined && view) draft.type((agreed = view.state.doc.toString()));
    timer = undefined;
  }

  const listening = [
    EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (!docChanged || transactions.some((one) => one.annotation(Transaction.remote))) return;
      timer ??= setTimeout(handOver, state.doc.length > LONG_TEXT ? PAUSE_MS : 0);
    }),
    EditorView.domEventObservers({ blur: handOver }),
  ];
  const known = () => ({ layout: draft.layout, names: draft.names, written: draft.lastWritten });

  function mount(parent: HTMLElement) {
    agreed = untrack(() => draft.text) ?? '';
    const state = EditorState.create({ doc: agreed, extensions: [editorExtensions(known), listening] });
    const own = (view = new EditorView({ parent, state }));
    return () => {
      handOver();
      own.destroy();
    };
  }

  // It has been changed from outside, as by the toolbar's undo.
  $effect(() => {
    const { text = '' } = draft;
    if (!view || text === agreed) return;
    let from = 0;
    while (from < text.length && text[from] === agreed[from]) from++;
    agreed = text;
    const changes = { from, to: view.state.doc.length, insert: text.slice(from) };
    view.dispatch({ changes, selection: { anchor: from }, annotations: Transaction.remote.of(true) });
  });

  $effect(() => {
    const { mistakes, warnings, readText } = draft;
    if (!view || readText !== agreed || timer !== undefined) return;
    const within = (offset: number) => Math.min(offset, agreed.length);
    const marks = [...mistakes, ...warnings].map(({ from, to, cause }, at) => ({
      ...{ from: within(from), to: within(to), message: capitalized(cause) },
      severity: at < mistakes.length ? ('error' as const) : ('warning' as const),
    }));
    view.dispatch(setDiagnostics(view.state, marks));
  });

  $effect(() => {
    if (!view || workbench.offset === undefined) return;
    const anchor = Math.min(workbench.offset, view.state.doc.length);
    view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
    view.focus();
    workbench.offset = undefined;
  });
</script>

<svelte:window onpagehide={handOver} />

<div class="text" {@attach mount}></div>
<p class="help">
  <kbd>Ctrl+Space</kbd> offers what fits. Point at a key to read what it does. <kbd>Esc</kbd> and then
  <kbd>Tab</kbd> leaves the text.
</p>

<style>
  .text {
    flex: 1;
    min-height: 0;
  }
  p {
    padding: 0.4rem 0.9rem;
    border-top: 1px solid var(--line);
  }
</style>
