import type { ReactElement } from 'react';

export function Instructions(): ReactElement {
  return (
    <div className="grid gap-x-6 gap-y-2 leading-snug wide:grid-cols-2">
      <p>
        The floors rise. Drop through their gaps, and do not be carried into the roof. Reach <b>floor 999</b>{' '}
        to win.
      </p>
      <p>
        Steer with <kbd>←</kbd> <kbd>→</kbd> or <kbd>A</kbd> <kbd>D</kbd>, or hold either side of the screen.{' '}
        <kbd>Space</kbd> or <kbd>Esc</kbd> pauses.
      </p>
      <p>
        Runs rank by depth, then by <b>fewest key presses</b>: one press, held, can take a whole flight of
        stairs.
      </p>
      <p>
        <kbd>1</kbd>–<kbd>9</kbd> change level at any time. A run is ranked on the lowest level that it used.
      </p>
    </div>
  );
}
