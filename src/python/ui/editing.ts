// How the editor behaves: CodeMirror, with only what a beginner needs.
import { defaultKeymap, history, historyKeymap, indentLess, indentMore } from '@codemirror/commands';
import { pythonLanguage } from '@codemirror/lang-python';
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from '@codemirror/language';
import { EditorState, type Extension, StateEffect, StateField } from '@codemirror/state';
import {
  Decoration,
  type DecorationSet,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import { range } from '../../core/lists';
import { remembering } from '../../core/remembering';
import { hangOf } from './CodeBlock';
import { HIGHLIGHTER } from './colours';

export interface Mark {
  line: number;
  kind: 'running' | 'faulty';
}

export const marking = StateEffect.define<Mark | undefined>();

const markedLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes, state: { doc } }) {
    const effect = effects.find((each) => each.is(marking));
    if (!effect) return marks.map(changes);
    const mark = effect.value;
    if (!mark) return Decoration.none;
    return Decoration.set(Decoration.line({ class: `cm-${mark.kind}` }).range(doc.line(mark.line).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Lines that share a decoration are seen at once to be unchanged. */
const hanging = remembering((hang: string) => Decoration.line({ attributes: { style: `--hang: ${hang}` } }));

/** A long line wraps under itself, so that it never looks less indented than it is. */
const hangingLines = EditorView.decorations.of(({ viewport, state: { doc } }) => {
  const lines = range(doc.lineAt(viewport.from).number, doc.lineAt(viewport.to).number).map((number) =>
    doc.line(number),
  );
  return Decoration.set(lines.map(({ from, text }) => hanging(hangOf(text)).range(from)));
});

export function straightened(text: string): string {
  return text.replace(/[“”„]/g, '"').replace(/[‘’‚]/g, "'").replaceAll('\u00A0', ' ');
}

/** Phones curl quotes as they are typed, and so do word processors. Pasted code with straight ones means its curly ones. */
const straightQuotes = [
  EditorView.inputHandler.of((view, from, to, text) => {
    const insert = straightened(text);
    if (insert !== text)
      view.dispatch({
        changes: { from, to, insert },
        selection: { anchor: from + insert.length },
        userEvent: 'input.type',
      });
    return insert !== text;
  }),
  EditorView.clipboardInputFilter.of((text) =>
    /["']/.test(text) ? text.replaceAll('\u00A0', ' ') : straightened(text),
  ),
];

/** A phone's keyboard pastes by typing. Left to the browser, several lines at once cost a long program a line break elsewhere. */
const typedLines = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== 'insertText' || !data?.trim() || !data.includes('\n')) return false;
    // The editor may not have heard of the latest selection yet.
    const target = getSelection()!.getRangeAt(0);
    const from = view.posAtDOM(target.startContainer, target.startOffset);
    const [to, insert] = [
      view.posAtDOM(target.endContainer, target.endOffset),
      view.state.toText(straightened(data)),
    ];
    view.dispatch({
      changes: { from, to, insert },
      selection: { anchor: from + insert.length },
      userEvent: 'input.paste',
      scrollIntoView: true,
    });
    return true;
  },
});

/** Someone who is tabbing through the page passes straight on. Once they type, Tab indents, until Escape. */
function tabbing(): Extension {
  let isTyping = false;
  return [
    EditorView.domEventObservers({
      blur: () => (isTyping = false),
      pointerdown: () => (isTyping = true),
      keydown: ({ key }) => (isTyping = key === 'Tab' || key === 'Shift' ? isTyping : key !== 'Escape'),
    }),
    keymap.of([
      {
        key: 'Tab',
        run: (view) => isTyping && indentMore(view),
        shift: (view) => isTyping && indentLess(view),
      },
    ]),
  ];
}

const tint = (colour: string, share: number): string =>
  `color-mix(in srgb, var(--color-${colour}) ${share}%, transparent)`;

const THEME = EditorView.theme({
  '&': { height: '100%' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'inherit', lineHeight: '1.45' },
  '.cm-content': { caretColor: 'var(--color-ink)', padding: '6px 0' },
  '.cm-gutters': {
    background: 'var(--color-card)',
    color: 'var(--color-faded)',
    border: 'none',
    fontSize: '0.8em',
  },
  '.cm-gutterElement': { lineHeight: 'calc(1.45em / 0.8)' },
  '.cm-line': { paddingLeft: 'calc(6px + var(--hang))', textIndent: 'calc(-1 * var(--hang))' },
  // Chromium can leave the look of replaced text on its line.
  '.cm-content > div': { color: 'inherit !important', font: 'inherit !important' },
  '.cm-running': { background: tint('gold', 28) },
  '.cm-faulty': { background: tint('accent', 12), boxShadow: 'inset 3px 0 var(--color-accent)' },
  '&.cm-focused .cm-matchingBracket': { background: tint('gold', 35) },
});

export function editing(longest: number, onTooLong: () => void): Extension {
  return [
    EditorView.contentAttributes.of({
      'aria-label': 'Code',
      'aria-description': 'Escape and then Tab leaves it.',
      tabindex: '0',
    }),
    EditorState.changeFilter.of(({ newDoc }) => newDoc.length <= longest || (onTooLong(), false)),
    pythonLanguage,
    syntaxHighlighting(HIGHLIGHTER),
    indentUnit.of('    '),
    indentOnInput(),
    bracketMatching(),
    highlightSpecialChars(),
    lineNumbers(),
    EditorView.lineWrapping,
    // With a phone's keyboard up, the row of symbols can lie over the last lines.
    EditorView.scrollMargins.of(({ dom }) => ({
      bottom: dom.getBoundingClientRect().bottom > innerHeight - 52 ? 52 : 0,
    })),
    history(),
    keymap.of([...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'), ...historyKeymap]),
    tabbing(),
    straightQuotes,
    typedLines,
    markedLine,
    hangingLines,
    THEME,
  ];
}
