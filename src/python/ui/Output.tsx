import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from 'react';
import { type Happening, textOf } from '../rules/job';

interface Props {
  happenings: Happening[];
  isWaiting: boolean;
  onLine: (line: string) => void;
  children?: ReactNode;
}

const LONGEST_LINE = 2000;

/** Codes for colours are dropped, and a carriage return starts its line again. */
function asOnTerminal(text: string): string {
  // oxlint-disable-next-line no-control-regex -- they begin with Escape
  const lines = text.replace(/\x1b\[[\d;?]{0,20}[A-Za-z]/g, '').split('\n');
  return lines.map((line) => line.split('\r').findLast(Boolean) ?? '').join('\n');
}

/** Long runs of text, so that thousands of lines are only a few nodes. Every other one was typed. */
function runsIn(happenings: Happening[]): string[] {
  const runs = [''];
  for (const happening of happenings)
    if (happening.kind === 'typed') runs.push(textOf(happening), '');
    else runs[runs.length - 1] += textOf(happening);
  return runs.map(asOnTerminal);
}

export function Output({ happenings, isWaiting, onLine, children }: Props): ReactElement {
  const panel = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  // The box stays while the program runs on, so that a phone's keyboard does not come and go.
  const hasField = isWaiting || happenings.some(({ kind }) => kind === 'prompted');
  const runs = runsIn(happenings);
  const news = useRef<{ note: HTMLElement; watcher: ResizeObserver }>(undefined);
  // To the last line, or to the top of whatever has just been said under it, and again as that grows.
  useLayoutEffect(() => {
    const box = panel.current!;
    const note = [...box.querySelectorAll<HTMLElement>('[data-news]')].at(-1);
    if (!note) box.scrollTop = box.scrollHeight;
    if (note === news.current?.note) return;
    news.current?.watcher.disconnect();
    news.current = note && {
      note,
      watcher: new ResizeObserver(() => {
        box.scrollTop = note.offsetTop - 24;
        note.scrollIntoView({ block: 'nearest' });
      }),
    };
    news.current?.watcher.observe(note!);
  });
  useLayoutEffect(() => {
    if (!isWaiting) return;
    field.current!.focus();
    // It may have had the focus all along, while the output grew past the screen's edge.
    field.current!.scrollIntoView({ block: 'nearest' });
  }, [isWaiting, happenings.length]);

  return (
    <div
      role="region"
      ref={panel}
      tabIndex={0}
      aria-label="Output"
      className="relative max-h-[55dvh] min-h-20 overflow-y-auto px-2 py-1.5 wide:absolute wide:inset-0 wide:max-h-none"
    >
      <div
        translate="no"
        className="font-mono text-sm leading-snug whitespace-pre-wrap wrap-anywhere roomy:text-base"
      >
        <span role="log">
          {runs.map((text, place) =>
            place % 2 ? (
              <b key={place} className="text-accent">
                {text}
              </b>
            ) : (
              <span key={place}>{text}</span>
            ),
          )}
        </span>
        {hasField && (
          <input
            ref={field}
            aria-label="Input"
            maxLength={LONGEST_LINE}
            autoCapitalize="off"
            autoComplete="off"
            autoCorrect="off"
            spellCheck={false}
            enterKeyHint="send"
            tabIndex={isWaiting ? 0 : -1}
            className={`max-w-full scroll-mb-12 text-base font-bold text-accent outline-none ${isWaiting ? 'w-[14ch] border-b-2 border-accent bg-gold/15' : 'absolute w-px opacity-0'}`}
            onKeyDown={({ key, currentTarget, nativeEvent }) => {
              if (key !== 'Enter' || nativeEvent.isComposing) return;
              onLine(currentTarget.value);
              currentTarget.value = '';
            }}
          />
        )}
      </div>
      {children}
    </div>
  );
}
