/** A touch that lasts longer, or moves further, may be a long press or a scroll, and is left to the browser. */
const LONGEST_TAP_MS = 300;
const FURTHEST_PX = 8;

/**
 * Within an element marked `data-quick`, a plain tap clicks as the finger lifts. The browser would first
 * recognise a gesture, act out a mouse and move the focus, which is a third of a move's time.
 */
export function hastenTaps(): void {
  let start: TouchEvent | undefined;
  window.addEventListener('touchstart', (event) => (start = event), { passive: true });
  window.addEventListener('touchend', (event) => {
    if (!event.cancelable || start?.touches.length !== 1) return;
    const [from, { clientX, clientY, target }] = [start.touches[0]!, event.changedTouches[0]!];
    const isPlain =
      event.timeStamp - start.timeStamp < LONGEST_TAP_MS &&
      Math.hypot(clientX - from.clientX, clientY - from.clientY) < FURTHEST_PX;
    // There the tap must also take the focus away.
    const isFocusHeld = document.activeElement?.matches(
      'input, textarea, [contenteditable], [role=gridcell]',
    );
    if (!isPlain || isFocusHeld || !(target as Element).closest('[data-quick]')) return;
    event.preventDefault();
    target.dispatchEvent(
      new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1, clientX, clientY }),
    );
  });
}
