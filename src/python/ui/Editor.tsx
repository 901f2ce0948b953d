import { Prec } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { type ReactElement, type ReactNode, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { sum } from '../../core/lists';
import { grouped } from '../../core/words';
import { editing, type Mark, marking } from './editing';
import { Keys } from './Keys';

interface Props {
  code: string;
  /** It changes whenever the code was changed other than by typing here, and is absent while the code is as typed. */
  edition?: string;
  longest: number;
  startsAtEnd?: boolean;
  mark?: Mark;
  onChange: (code: string) => void;
  onRun: () => void;
  /** Over its bottom corner. */
  corner?: ReactNode;
  /** Buttons, beside the row of symbols. */
  children: ReactNode;
}

const PHONE_COLUMNS = 31;

function rowsOnPhone(code: string): number {
  return sum(code.split('\n', 30).map(({ length }) => Math.ceil(length / PHONE_COLUMNS) || 1));
}

export function Editor({
  code,
  edition,
  longest,
  startsAtEnd,
  mark,
  onChange,
  onRun,
  corner,
  children,
}: Props): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const [isTooLong, setTooLong] = useState(false);
  const latestCode = useEffectEvent(() => code);
  const changed = useEffectEvent(onChange);
  const run = useEffectEvent(onRun);

  useLayoutEffect(() => {
    const made = (view.current = new EditorView({
      parent: box.current!,
      doc: latestCode(),
      selection: { anchor: startsAtEnd ? latestCode().length : 0 },
      extensions: [
        editing(longest, () => setTooLong(true)),
        Prec.high(keymap.of([{ key: 'Mod-Enter', run: () => (run(), true) }])),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          if (!docChanged || transactions.some((each) => each.isUserEvent('arrive'))) return;
          setTooLong(false);
          changed(state.doc.toString());
        }),
      ],
    }));
    // Only the editor scrolls, so that the page stays on the task.
    if (startsAtEnd)
      made.requestMeasure({
        read: () => undefined,
        write: () => (made.scrollDOM.scrollTop = made.scrollDOM.scrollHeight),
      });
    return () => made.destroy();
  }, [longest, startsAtEnd]);

  useLayoutEffect(() => {
    const { state } = view.current!;
    if (edition !== undefined && state.doc.toString() !== latestCode())
      view.current!.dispatch({
        changes: { from: 0, to: state.doc.length, insert: latestCode() },
        userEvent: 'arrive',
      });
  }, [edition]);

  const { line = 0, kind } = mark ?? {};
  useLayoutEffect(() => {
    const { state, scrollDOM } = view.current!;
    const isThere = kind && Number.isInteger(line) && line > 0 && line <= state.doc.lines;
    view.current!.dispatch({ effects: marking.of(isThere ? { line, kind } : undefined) });
    if (!isThere) return;
    // Only the editor scrolls, so that the page stays on the chart.
    const { top, bottom } = view.current!.lineBlockAt(state.doc.line(line).from);
    if (top < scrollDOM.scrollTop || bottom > scrollDOM.scrollTop + scrollDOM.clientHeight - 12)
      scrollDOM.scrollTop = top - scrollDOM.clientHeight / 2;
  }, [line, kind]);

  return (
    <>
      <div
        style={{ minHeight: `clamp(6rem, ${1.45 * rowsOnPhone(code) + 1}rem, var(--most))` }}
        className="peer [--most:42dvh] wide:[--most:30dvh] relative grow basis-0 overflow-hidden rounded-lg border-[1.5px] border-faded bg-card outline-accent focus-within:outline-2"
      >
        <div ref={box} translate="no" className="absolute inset-0 font-mono contain-strict" />
        {corner}
      </div>
      {isTooLong && (
        <p
          role="alert"
          className="text-sm font-semibold"
        >{`That was not put in: a program can have up to ${grouped(longest)} characters.`}</p>
      )}
      <div className="bottom-0 flex peer-focus-within:sticky flex-wrap items-center justify-end gap-1.5">
        <Keys onPress={(press) => (press(view.current!), view.current!.focus())} />
        <p className="grow basis-40 text-xs leading-tight text-faded any-pointer-coarse:hidden">
          <kbd>Ctrl</kbd> <kbd>Enter</kbd> runs it. <kbd>Esc</kbd> then <kbd>Tab</kbd> leaves it.
        </p>
        {children}
      </div>
    </>
  );
}
