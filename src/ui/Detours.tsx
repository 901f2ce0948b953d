import { Activity, type ReactElement, type ReactNode, useEffect, useLayoutEffect, useRef } from 'react';
import { create } from 'zustand';
import { useBackButton } from '../platform/back';

interface Detour {
  draw: (close: () => void) => ReactElement;
  /** Where the player was. */
  scrollTop: number;
  focus: Element | null;
}

const useDetours = create<{ stack: Detour[] }>(() => ({ stack: [] }));

function scroller(): Element {
  return document.querySelector('main')!;
}

/** Shows a review or a replay in place of the page, which comes back just as it was left. */
export function openDetour(draw: Detour['draw']): void {
  const detour = { draw, scrollTop: scroller().scrollTop, focus: document.activeElement };
  useDetours.setState(({ stack }) => ({ stack: [...stack, detour] }));
}

export function closeDetours(from = 0): void {
  useDetours.setState(({ stack }) => ({ stack: stack.slice(0, from) }));
}

function BackTo({ depth }: { depth: number }): null {
  useBackButton(() => closeDetours(depth));
  return null;
}

export function Detours({ address, children }: { address: string; children: ReactNode }): ReactElement {
  const { stack } = useDetours();
  const shown = useRef(stack);
  useLayoutEffect(
    () => () => {
      shown.current = [];
      closeDetours();
    },
    [address],
  );

  // It runs after the effects of the page that came back, which put the focus at its top.
  useEffect(() => {
    const closed = shown.current[stack.length];
    if (closed?.focus instanceof HTMLElement) closed.focus.focus({ preventScroll: true });
    if (closed || stack.length > shown.current.length) scroller().scrollTop = closed?.scrollTop ?? 0;
    shown.current = stack;
  }, [stack]);

  const screens = [children, ...stack.map(({ draw }, depth) => draw(() => closeDetours(depth)))];
  return (
    <>
      {stack.map((_, depth) => (
        <BackTo key={depth} depth={depth} />
      ))}
      {screens.map((screen, depth) => (
        <Activity key={depth} mode={depth === stack.length ? 'visible' : 'hidden'}>
          {screen}
        </Activity>
      ))}
    </>
  );
}
