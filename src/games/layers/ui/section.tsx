import type { ReactElement } from 'react';
import { PastGames } from '../../../logbook/ui/PastGames';
import type { Section } from '../../../logbook/ui/section';
import { useLogbook } from '../../../logbook/ui/useLogbook';
import { deferred } from '../../../ui/deferred';
import { openDetour } from '../../../ui/Detours';
import { describeRun } from '../rules/narration';
import { bestOnLevel, canReplay, type RunRecord, RUNS } from '../rules/record';
import { LEVELS } from './levels';

const Replay = deferred(() => import('./Replay'));

function levelOf({ ghost, rival, day, lowestLevel }: RunRecord): string {
  if (rival ?? day) return rival ? `A race against ${rival.name}` : 'Daily shaft';
  return `${ghost ? 'A race on level' : 'Level'} ${lowestLevel}`;
}

function Results(): ReactElement {
  const bests = useLogbook(null, (reader) =>
    Promise.all(LEVELS.map((level) => reader.list(RUNS, bestOnLevel(level), 1))),
  );
  return (
    <>
      <PastGames
        title="Past runs"
        kind={RUNS}
        describe={(record) => ({
          result: describeRun(record),
          detail: levelOf(record),
        })}
        action="Watch"
        canOpen={canReplay}
        onOpen={(record) => openDetour((close) => <Replay record={record} onClose={close} />)}
      />
      <div className="card p-3">
        <table className="ledger">
          <caption>Deepest on each level</caption>
          <thead>
            <tr>
              <th scope="col">Level</th>
              <th scope="col">Floors</th>
              <th scope="col">Keys</th>
            </tr>
          </thead>
          <tbody>
            {bests?.flat().map(({ key, record }) => (
              <tr key={key} className="last:border-0">
                <th scope="row">{record.lowestLevel}</th>
                <td>{record.floors}</td>
                <td>{record.presses}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}

export const SECTION: Section<RunRecord> = {
  kind: RUNS,
  describe: (record) => ({
    title: '999 Layers',
    standing: `${levelOf(record)}, paused on floor ${record.floors}`,
    address: record.day && !record.rival ? `/layers?daily=${record.day}` : '/layers',
  }),
  Results,
};
