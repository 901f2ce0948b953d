import { type RefObject, useLayoutEffect, useEffectEvent, useState } from 'react';
import { isGameKey } from '../../../ui/useKeys';
import type { Playback } from '../rules/playback';
import { Steering, type Way } from '../rules/steering';

const WAYS: Partial<Record<string, Way>> = { ArrowLeft: 'L', KeyA: 'L', ArrowRight: 'R', KeyD: 'R' };

/** Steers by keys, and by holding either half of the area. */
export function useSteering(
  playback: Playback,
  running: boolean,
  area: RefObject<HTMLElement | null>,
  onFocusLost: () => void,
): void {
  const [steering] = useState(
    () => new Steering((['L', undefined, 'R'] as const)[playback.tape.run.heading + 1]),
  );
  const loseFocus = useEffectEvent(onFocusLost);
  const send = useEffectEvent((at: number) => {
    if (running) for (const input of steering.takeInputs()) playback.input(input, at);
  });

  useLayoutEffect(() => {
    if (running) send(0);
  }, [running]);

  useLayoutEffect(() => {
    const element = area.current!;
    const listening = new AbortController();
    function on<Type extends keyof WindowEventMap>(
      type: Type,
      handle: (event: WindowEventMap[Type]) => void,
    ): void {
      const listener = (event: WindowEventMap[Type]): void => {
        handle(event);
        send(event.timeStamp);
      };
      window.addEventListener(type, listener, { signal: listening.signal });
    }
    function letGo(): void {
      steering.releaseAll();
      loseFocus();
    }

    on('keydown', (event) => {
      const way = WAYS[event.code];
      if (!way || !isGameKey(event, element)) return;
      event.preventDefault();
      if (!event.repeat) steering.press(event.code, way);
    });
    // macOS reports no release for a key let go while Command is down.
    on('keyup', ({ code, key }) => (key === 'Meta' ? steering.releaseAll() : steering.release(code)));
    on('pointerdown', ({ target, pointerId, clientX, button }) => {
      if (
        button !== 0 ||
        !(target instanceof Element) ||
        !element.contains(target) ||
        target.closest('button')
      )
        return;
      const { left, width } = element.getBoundingClientRect();
      steering.press(String(pointerId), clientX < left + width / 2 ? 'L' : 'R');
    });
    on('pointerup', ({ pointerId }) => steering.release(String(pointerId)));
    on('pointercancel', ({ pointerId }) => steering.release(String(pointerId)));
    on('blur', letGo);
    on('pagehide', letGo);
    on('focusin', ({ target }) => {
      if (target instanceof Element && target.closest('dialog')?.contains(element) === false) letGo();
    });
    document.addEventListener('visibilitychange', letGo, { signal: listening.signal });
    return () => listening.abort();
  }, [area, steering]);
}
