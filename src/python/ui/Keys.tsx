import { indentLess, indentMore, redo, undo } from '@codemirror/commands';
import type { EditorView } from '@codemirror/view';
import type { ReactElement, ReactNode } from 'react';
import { Icon } from '../../ui/Icon';

type Press = (view: EditorView) => unknown;

const SYMBOLS = [
  '(',
  ')',
  '"',
  ':',
  '=',
  '_',
  '[',
  ']',
  ',',
  '.',
  '+',
  '-',
  '*',
  '/',
  '<',
  '>',
  '!',
  '%',
  '{',
  '}',
  "'",
  '#',
  '\\',
];

function typing(symbol: string): Press {
  return (view) =>
    view.dispatch(view.state.replaceSelection(symbol), { scrollIntoView: true, userEvent: 'input.type' });
}

/** The keys that a phone's keyboard hides. It is shown only where there is a touch screen. */
export function Keys({ onPress }: { onPress: (press: Press) => void }): ReactElement {
  const key = (name: string, press: Press, face: ReactNode = name): ReactElement => (
    <button
      key={name}
      type="button"
      tabIndex={-1}
      aria-label={name}
      className="grid size-11 shrink-0 cursor-pointer place-items-center border-r border-rule font-mono text-lg active:bg-gold/30"
      // The editor keeps the focus, and so the keyboard stays up.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => onPress(press)}
    >
      {face}
    </button>
  );
  return (
    <div
      role="group"
      tabIndex={0}
      aria-label="Symbols"
      translate="no"
      className="hidden min-w-0 grow basis-0 overflow-x-auto rounded-lg border border-rule [background:linear-gradient(90deg,transparent,var(--color-card)_60%)_right/2.5rem_100%_no-repeat_local,linear-gradient(90deg,transparent,var(--color-rule))_right/1.2rem_100%_no-repeat_var(--color-card)] [scrollbar-width:none] any-pointer-coarse:flex"
    >
      {SYMBOLS.slice(0, 5).map((symbol) => key(symbol, typing(symbol)))}
      {key('Indent', indentMore, <span className="font-sans text-xs">Indent</span>)}
      {key('Undo', undo, <Icon name="undo" />)}
      {key('Back out', indentLess, <span className="font-sans text-xs leading-none">Back out</span>)}
      {SYMBOLS.slice(5).map((symbol) => key(symbol, typing(symbol)))}
      {key('Redo', redo, <Icon name="redo" />)}
    </div>
  );
}
