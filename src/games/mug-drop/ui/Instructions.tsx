import type { ReactElement } from 'react';

export function Instructions(): ReactElement {
  return (
    <div className="grid gap-x-6 gap-y-2 leading-snug wide:grid-cols-2">
      <div className="space-y-2">
        <p>
          Make <b>three in a row</b>, across, down or diagonally, of any sizes. Cups <code>/3\</code> move
          first, then Mugs <code>(3)</code>.
        </p>
        <p>
          A piece falls until it meets one as large or larger, and <b>knocks out every smaller piece</b> that
          it passes, yours too. A full column takes only a piece larger than its top one.
        </p>
        <p>A side that cannot move passes. When neither can, it is a draw.</p>
      </div>
      <div className="space-y-2">
        <p>
          Pick a piece, then a column. By keyboard: <kbd>1</kbd>–<kbd>9</kbd> pick, <kbd>←</kbd> <kbd>→</kbd>{' '}
          aim, <kbd>↓</kbd> drops.
        </p>
        <p>
          Or type a command: <code>{'drop {column} {size}'}</code>, <code>help</code>, or <code>quit</code> to
          resign.
        </p>
        <p>Undo, hints and analysis mark a game as assisted.</p>
      </div>
    </div>
  );
}
