import { type ReactElement, useState } from 'react';
import { useLogbook } from '../../../logbook/ui/useLogbook';
import { useToday } from '../../../platform/today';
import { Choice } from '../../../ui/Choice';
import { Dialog } from '../../../ui/Dialog';
import { HelpButton } from '../../../ui/HelpButton';
import { Icon } from '../../../ui/Icon';
import { ToolButton } from '../../../ui/ToolButton';
import { useFocusOnShow } from '../../../ui/useFocusOnShow';
import { digitKeys, useKeys } from '../../../ui/useKeys';
import { bestInShaft, bestOnLevel, dealDaily, type RunRecord } from '../rules/record';
import { bestIn, startDaily, startRunOn, topFive } from '../store';
import { Backdrop } from './Backdrop';
import { Instructions } from './Instructions';
import { Leaderboard } from './Leaderboard';
import { LEVEL_NAMES, LEVELS } from './levels';

const NORMAL = 5;

export function LevelScreen({ last }: { last?: RunRecord }): ReactElement {
  const lastLevel = last?.lastLevel ?? NORMAL;
  const today = useToday();
  const tables = useLogbook(null, (reader) =>
    Promise.all(LEVELS.map((level) => topFive(reader, bestOnLevel(level)))),
  );
  const daily = useLogbook(today, (reader) => bestIn(reader, bestInShaft(dealDaily(today))));
  const [tableLevel, setTableLevel] = useState<number | null>(null);
  const page = useFocusOnShow<HTMLDivElement>();
  useKeys({ ...digitKeys(startRunOn), Space: () => startRunOn(lastLevel) });

  return (
    <div ref={page} className="flex grow items-center justify-center gap-10 p-3 roomy:p-4">
      <Backdrop />
      <div className="grid w-full max-w-md gap-3 wide:max-w-3xl wide:grid-cols-2 wide:gap-x-6 roomy:max-w-md roomy:grid-cols-1">
        <div className="space-y-2 self-center">
          <div className="flex flex-wrap items-center gap-1">
            <h1 tabIndex={-1} data-focus className="grow text-3xl roomy:text-4xl">
              999 Layers
            </h1>
            <ToolButton
              icon="book"
              label="Records"
              onClick={() => setTableLevel(last?.lowestLevel ?? NORMAL)}
            />
            <HelpButton>
              <Instructions />
            </HelpButton>
          </div>
          <p className="font-serif text-lg leading-snug italic">
            Down the mine under the island: as deep as you can, with as few presses as you can.
          </p>
          <p className="text-sm text-faded pointer-coarse:hidden">
            Steer with <kbd>←</kbd> <kbd>→</kbd>. Start with <kbd>1</kbd>–<kbd>9</kbd>, or <kbd>Space</kbd>{' '}
            for level {lastLevel}.
          </p>
          <p className="hidden text-sm text-faded pointer-coarse:block">
            Hold either side of the screen to steer.
          </p>
          <button
            type="button"
            className="button w-full flex-wrap gap-y-0 py-1"
            onClick={() => startDaily(today)}
          >
            <Icon name="sun" />
            <b className="font-serif text-lg">Daily shaft</b>{' '}
            <span className="text-sm font-normal">
              {daily ? `Best ${daily.floors}` : 'The same for everyone'}
            </span>
          </button>
        </div>
        <div className="grid grid-cols-[repeat(auto-fit,minmax(max(6.25rem,30%),1fr))] gap-2">
          {LEVELS.map((level) => {
            const best = tables?.[level - 1]?.[0];
            return (
              <button
                key={level}
                type="button"
                className={`button min-h-22 flex-col gap-0 px-0.5 tall:min-h-28 ${level === lastLevel ? 'button-primary' : ''}`}
                onClick={() => startRunOn(level)}
              >
                <span className="font-serif text-xl font-bold">Level {level}</span>{' '}
                <span className="text-sm">{LEVEL_NAMES[level]}</span>{' '}
                <span className="text-xs font-normal">Speed +0.0{level}/floor</span>{' '}
                {best && <span className="text-xs">Best {best.floors}</span>}
              </button>
            );
          })}
        </div>
      </div>
      {tableLevel !== null && (
        <Dialog title="Records" onDismiss={() => setTableLevel(null)}>
          <Choice legend="Level" options={LEVELS} value={tableLevel} onChange={setTableLevel} />
          <div className="mt-2">
            <Leaderboard title={`Level ${tableLevel} top five`} records={tables?.[tableLevel - 1] ?? []} />
          </div>
        </Dialog>
      )}
    </div>
  );
}
