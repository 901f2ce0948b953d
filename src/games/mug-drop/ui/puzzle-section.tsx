import type { ReactElement } from 'react';
import type { Section } from '../../../logbook/ui/section';
import { useLogbook } from '../../../logbook/ui/useLogbook';
import { puzzleAddress, readProgress } from '../puzzle-store';
import { PUZZLES } from '../rules/ladder';
import { describeTask } from '../rules/puzzle';
import { replayTry, TRIES, type TryRecord } from '../rules/try';
import { Ladder } from './Ladder';

function Results(): ReactElement | null {
  const progress = useLogbook(null, readProgress);
  return progress ? (
    <div className="card col-span-full grid grid-cols-1 items-center gap-x-6 p-3 md:grid-cols-2">
      <Ladder steps={progress.steps} />
      <p>{`${progress.solved.size} of ${PUZZLES.length} solved.`}</p>
    </div>
  ) : null;
}

export const SECTION: Section<TryRecord> = {
  kind: TRIES,
  describe: (record) => {
    const { puzzle, attempt } = replayTry(record)!;
    return {
      title: 'Mug Drop puzzle',
      standing: describeTask(puzzle, attempt.movesLeft).slice(0, -1),
      address: puzzleAddress(record.puzzle),
    };
  },
  Results,
};
