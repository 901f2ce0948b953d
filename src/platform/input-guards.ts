/**
 * A game changes what is on screen at once, so the tail of a gesture can land on something new:
 * a held key repeats into a dialog, and the second half of a double click hits the button that appeared.
 */
export function guardAgainstStrayInput(): void {
  let keyTarget: EventTarget | null = null;
  window.addEventListener(
    'keydown',
    (event) => {
      if (!event.repeat) keyTarget = event.target;
      else if (
        event.key !== 'Tab' &&
        !isShortcut(event) &&
        (event.target !== keyTarget || pressesButton(event))
      ) {
        event.preventDefault();
      }
    },
    { capture: true },
  );

  let isMouse = false;
  let before: MouseEvent | undefined;
  window.addEventListener('pointerdown', ({ pointerType }) => (isMouse = pointerType === 'mouse'), {
    capture: true,
  });

  let first: { control: Element | null; dialog?: Element } = { control: null };
  window.addEventListener(
    'click',
    (event) => {
      // iOS counts every tap as a first.
      if (event.detail === 1 && !isMouse && before && isSecondTap(before, event))
        Object.defineProperty(event, 'detail', { value: 2 });
      [before, isMouse] = [event, false];
      const control =
        event.target instanceof Element ? event.target.closest('button, a, [role=gridcell]') : null;
      if (event.detail < 2) first = { control, dialog: topDialog() };
      else if (control && (first.control?.isConnected === false || first.dialog !== topDialog())) {
        event.preventDefault();
        event.stopPropagation();
      }
    },
    { capture: true },
  );
}

function isSecondTap(first: MouseEvent, second: MouseEvent): boolean {
  return (
    second.timeStamp - first.timeStamp < 350 &&
    Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < 24
  );
}

function pressesButton(event: KeyboardEvent): boolean {
  return event.key === 'Enter' || event.key === 'Escape';
}

/** Whether the key belongs to the browser or to an input method. */
export function isShortcut(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey || event.isComposing;
}

export function topDialog(): Element | undefined {
  return [...document.querySelectorAll('dialog[open]')].at(-1);
}
