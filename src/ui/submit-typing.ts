import type { SyntheticEvent } from 'react';

/** Handles a one-box form: empties the box, keeps focus there, and passes on anything but a blank. */
export function submitTyping(
  onTyped: (typed: string) => void,
): (event: SyntheticEvent<HTMLFormElement>) => void {
  return (event) => {
    event.preventDefault();
    const box = event.currentTarget.querySelector('input')!;
    const typed = box.value;
    box.value = '';
    box.focus();
    if (typed.trim() !== '') onTyped(typed);
  };
}
