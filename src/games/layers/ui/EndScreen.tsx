import type { ReactElement } from 'react';
import { useLogbook } from '../../../logbook/ui/useLogbook';
import { Button } from '../../../ui/Button';
import { NextButton } from '../../../ui/NextButton';
import { ResultCard } from '../../../ui/ResultCard';
import { useDeafness } from '../../../ui/useDeafness';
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
  useKeys({ Space: () => isDeaf || onLevels() });

  return (
    <div
      className={`relative isolate flex grow items-center justify-center gap-10 p-2 roomy:p-4 ${isDeaf ? 'pointer-events-none' : ''}`}
    >
      <Cavern stratum={stratumOf(layerAt(record.floors))} />
      <h1 className="sr-only">999 Layers</h1>
      <div className="grid w-full max-w-md grid-cols-1 items-start gap-1.5 wide:max-w-3xl wide:grid-cols-2 roomy:max-w-md roomy:grid-cols-1">
        <ResultCard
          title={headlineOf(record)}
          figures={
            <p role="status">
              {`${describeRun(record)}. `}
              <span className="block font-sans text-base leading-tight font-normal">
                {table && describeStanding(record, table, ghost)}
              </span>
            </p>
          }
          next={
            <NextButton onPress={() => (isRanked(record) ? startRunOn(record.lastLevel) : raceAgain(record))}>
              Play Again
            </NextButton>
          }
          share={<ShareRun record={record} />}
          tools={
            <Button aria-keyshortcuts="Space" onClick={onLevels}>
              Levels
              <kbd aria-hidden="true" className="pointer-coarse:hidden">
                Space
              </kbd>
            </Button>
          }
        />
        <div className="card animate-appear overflow-x-auto px-2.5 py-1.5 roomy:px-5 roomy:py-3">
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
