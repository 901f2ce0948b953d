import { type ReactElement, useState } from 'react';
import { useLogbook } from '../../../logbook/ui/useLogbook';
import { useToday } from '../../../platform/today';
import { Button } from '../../../ui/Button';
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

export function LevelScreen({ last, showsLevels }: { last?: RunRecord; showsLevels: boolean }): ReactElement {
  const lastLevel = last?.lastLevel ?? NORMAL;
  const today = useToday();
  const tables = useLogbook(null, (reader) =>
    Promise.all(LEVELS.map((level) => topFive(reader, bestOnLevel(level)))),
  );
  const daily = useLogbook(today, (reader) => bestIn(reader, bestInShaft(dealDaily(today))));
  const [tableLevel, setTableLevel] = useState<number | null>(null);
  const [isChoosing, setChoosing] = useState(showsLevels);
  const page = useFocusOnShow<HTMLDivElement>(isChoosing);
  function bestOn(level: number): string | undefined {
    const best = tables?.[level - 1]?.[0];
    return best && `Best ${best.floors}`;
  }
  useKeys({ ...digitKeys(startRunOn), Space: () => startRunOn(lastLevel) });

  return (
    <div ref={page} className="flex grow items-center justify-center gap-10 p-3 roomy:p-4">
      <Backdrop />
      <div className="grid w-full max-w-md grid-cols-1 gap-2 wide:max-w-3xl wide:grid-cols-2 wide:gap-x-6 roomy:max-w-md roomy:grid-cols-1">
        <div className="space-y-2 self-end pb-1">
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
        </div>
        <div className="grid grid-cols-1 gap-2 self-center wide:row-span-2">
          {isChoosing ? (
            <div className="grid grid-cols-[repeat(auto-fit,minmax(max(5.5rem,30%),1fr))] gap-1.5">
              {LEVELS.map((level) => (
                <Button
                  key={level}
                  primary={level === lastLevel}
                  className="min-h-18 flex-col gap-0 px-0.5 py-1 tall:min-h-28"
                  onClick={() => startRunOn(level)}
                >
                  <span className="font-serif text-xl leading-none font-bold">Level {level}</span>{' '}
                  <span className="text-sm">{LEVEL_NAMES[level]}</span>{' '}
                  <span className="text-xs font-normal">
                    <span className="not-tall:sr-only">Speed</span> {`+0.0${level}/floor`}
                  </span>{' '}
                  <span className="text-xs">{bestOn(level)}</span>
                </Button>
              ))}
            </div>
          ) : (
            <Button primary className="min-h-20 flex-col gap-0" onClick={() => startRunOn(lastLevel)}>
              <span className="font-serif text-3xl font-bold">Play</span>{' '}
              <span className="text-sm">
                {[`Level ${lastLevel}`, LEVEL_NAMES[lastLevel], bestOn(lastLevel)]
                  .filter(Boolean)
                  .join(' · ')}
              </span>
            </Button>
          )}
          {!isChoosing && <Button onClick={() => setChoosing(true)}>Levels</Button>}
        </div>
        <Button className="flex-wrap gap-y-0 self-start py-1" onClick={() => startDaily(today)}>
          <Icon name="sun" />
          Daily shaft{' '}
          <span className="text-sm font-normal">
            {daily ? `Best ${daily.floors}` : 'The same for everyone'}
          </span>
        </Button>
      </div>
      {tableLevel !== null && (
        <Dialog title="Records" onDismiss={() => setTableLevel(null)}>
          <Choice legend="Level" options={LEVELS} value={tableLevel} onChange={setTableLevel} />
          <div className="mt-2">
            <Leaderboard title={`Level ${tableLevel} top five`} records={tables?.[tableLevel - 1] ?? []} />
          </div>
          <p className="mt-2 text-sm text-faded">Watch a run to race it, or to share it.</p>
        </Dialog>
      )}
    </div>
  );
}
