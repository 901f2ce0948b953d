import type { ReactElement } from 'react';
import { useLogbook } from '../../../logbook/ui/useLogbook';
import { useDeafness } from '../../../ui/useDeafness';
import { useFocusOnShow } from '../../../ui/useFocusOnShow';
import { useKeys } from '../../../ui/useKeys';
import { describeRun, describeStanding, headlineOf } from '../rules/narration';
import { bestInShaft, bestOnLevel, isRanked, type RunRecord } from '../rules/record';
import { layerAt, stratumOf } from '../rules/strata';
import { ghostOf, raceAgain, startRunOn, topFive } from '../store';
import { Cavern } from './Cavern';
import { Leaderboard } from './Leaderboard';
import { ShareRun } from './ShareRun';

export function EndScreen({ record, onLevels }: { record: RunRecord; onLevels: () => void }): ReactElement {
  const list = isRanked(record) ? bestOnLevel(record.lowestLevel) : bestInShaft(record);
  const [table, ghost] =
    useLogbook(record.id, (reader) => Promise.all([topFive(reader, list), ghostOf(reader, record)])) ?? [];
  const isDeaf = useDeafness(record.id);
  const page = useFocusOnShow<HTMLDivElement>();
  useKeys({ Space: () => isDeaf || onLevels() });

  return (
    <div
      ref={page}
      className={`relative isolate flex grow items-center justify-center gap-10 p-2 roomy:p-4 ${isDeaf ? 'pointer-events-none' : ''}`}
    >
      <Cavern stratum={stratumOf(layerAt(record.floors))} />
      <div className="card grid w-full max-w-md animate-appear grid-cols-1 gap-x-6 gap-y-2 px-3 py-2 wide:max-w-3xl wide:grid-cols-2 roomy:max-w-md roomy:grid-cols-1 roomy:p-5">
        <div className="space-y-1.5 self-center">
          <h1
            tabIndex={-1}
            data-focus
            aria-describedby="run-result"
            className="text-3xl leading-tight wrap-anywhere text-accent"
          >
            {headlineOf(record)}
          </h1>
          <p id="run-result" role="status" className="leading-tight">
            <b className="block font-serif text-2xl">{`${describeRun(record)}.`}</b>{' '}
            {table && describeStanding(record, table, ghost)}
          </p>
          <div className="flex flex-wrap gap-1.5 pt-1">
            <button
              type="button"
              className="button button-primary grow"
              onClick={() => (isRanked(record) ? startRunOn(record.lastLevel) : raceAgain(record))}
            >
              Play Again
            </button>
            <button type="button" className="button grow" aria-keyshortcuts="Space" onClick={onLevels}>
              Levels
              <kbd aria-hidden="true" className="pointer-coarse:hidden">
                Space
              </kbd>
            </button>
            <ShareRun record={record} />
          </div>
        </div>
        <div className="overflow-x-auto">
          <Leaderboard
            title={isRanked(record) ? `Level ${record.lowestLevel} top five` : 'Your best in this shaft'}
            records={table ?? []}
            newId={record.id}
          />
        </div>
      </div>
    </div>
  );
}
