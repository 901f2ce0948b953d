import { type ComponentProps, useRef } from 'react';
import type { Direction } from '../../rules/grid';

const SHORTEST_SWIPE_PX = 24;

/** A drag is then for looking around. */
function isZoomed(): boolean {
  return (window.visualViewport?.scale ?? 1) > 1.05;
}

/** A swipe does not scroll. Chromium also reads a quick swipe as a fling, and swallows the taps that follow it. */
function holdStill(element: HTMLDivElement): () => void {
  const onMove = (event: TouchEvent): void => {
    if (event.touches.length === 1 && event.cancelable && !isZoomed()) event.preventDefault();
  };
  element.addEventListener('touchmove', onMove, { passive: false });
  return () => element.removeEventListener('touchmove', onMove);
}

export function useSwipe(onSwipe?: (direction: Direction) => void): ComponentProps<'div'> {
  const start = useRef<{ x: number; y: number } | null>(null);
  const swiped = useRef(false);
  return {
    ref: onSwipe && holdStill,
    onPointerDown: ({ clientX, clientY, isPrimary, button }) => {
      swiped.current = false;
      start.current = onSwipe && isPrimary && button === 0 && !isZoomed() ? { x: clientX, y: clientY } : null;
    },
    onPointerUp: ({ clientX, clientY }) => {
      if (!start.current) return;
      const [across, down] = [clientX - start.current.x, clientY - start.current.y];
      start.current = null;
      if (Math.hypot(across, down) < SHORTEST_SWIPE_PX) return;
      swiped.current = true;
      if (Math.abs(across) > Math.abs(down)) onSwipe?.(across > 0 ? 'E' : 'W');
      else onSwipe?.(down > 0 ? 'S' : 'N');
    },
    // A short drag with a mouse ends in a click, which would be a second move.
    onClickCapture: (event) => {
      if (swiped.current && event.detail > 0) event.stopPropagation();
    },
  };
}
