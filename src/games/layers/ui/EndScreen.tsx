import { type ReactElement, useEffect, useState } from 'react';
import { plural } from '../../../core/words';
import { useLogbook } from '../../../logbook/ui/useLogbook';
import { useFocusOnShow } from '../../../ui/useFocusOnShow';
import { useKeys } from '../../../ui/useKeys';
import type { RunRecord } from '../rules/record';
import { ghostOf, startRunOn, topFive } from '../store';
import { Backdrop } from './Backdrop';
import { Leaderboard } from './Leaderboard';

/** Presses meant for the run are still arriving for this long. */
const DEAF_MS = 500;

const CAUSES = {
  caught: 'The roof caught you.',
  won: 'You reached the bottom. You win!',
  quit: 'You ended the run.',
};

function standing(record: RunRecord, table: RunRecord[], ghost: RunRecord | null): string {
  if (record.ghost) return `A race is not ranked. The ghost reached floor ${ghost?.floors ?? 0}.`;
  const place = table.findIndex(({ id }) => id === record.id) + 1;
  const ranked =
    record.lowestLevel === record.lastLevel
      ? ''
      : `Ranked on level ${record.lowestLevel}, the lowest that you used. `;
  return ranked + (place === 1 ? 'A new best!' : place > 0 ? `Place ${place}.` : 'Not in the top five.');
}

export function EndScreen({ record, onLevels }: { record: RunRecord; onLevels: () => void }): ReactElement {
  const [table, ghost = null] =
    useLogbook(record.id, () => Promise.all([topFive(record.lowestLevel), ghostOf(record)])) ?? [];
  const [listening, setListening] = useState(false);
  const page = useFocusOnShow<HTMLDivElement>();

  useKeys({ Space: () => listening && onLevels() });

  useEffect(() => {
    const timer = setTimeout(() => setListening(true), DEAF_MS);
    return () => clearTimeout(timer);
  }, []);

  return (
    <div
      ref={page}
      className={`flex grow items-center justify-center gap-10 p-2 roomy:p-4 ${listening ? '' : 'pointer-events-none'}`}
    >
      <Backdrop />
      <div className="card grid w-full max-w-md animate-appear gap-x-6 gap-y-2 px-3 py-2 wide:max-w-3xl wide:grid-cols-2 roomy:max-w-md roomy:grid-cols-1 roomy:p-5">
        <div className="space-y-1.5 self-center">
          <h1 tabIndex={-1} data-focus aria-describedby="run-result" className="text-3xl text-accent">
            Game over
          </h1>
          <p id="run-result" role="status">
            <b className="block font-serif text-2xl">
              {plural(record.floors, 'floor')}, {plural(record.presses, 'key press', 'key presses')}.
            </b>{' '}
            {CAUSES[record.ending ?? 'quit']} {table && standing(record, table, ghost)}
          </p>
          <div className="grid grid-cols-2 gap-2 pt-1">
            <button
              type="button"
              className="button button-primary"
              onClick={() => startRunOn(record.lastLevel)}
            >
              Play Again
            </button>
            <button type="button" className="button" aria-keyshortcuts="Space" onClick={onLevels}>
              Levels
              <kbd aria-hidden="true" className="pointer-coarse:hidden">
                Space
              </kbd>
            </button>
          </div>
        </div>
        <Leaderboard level={record.lowestLevel} records={table ?? []} newId={record.id} />
      </div>
    </div>
  );
}
