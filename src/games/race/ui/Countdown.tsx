import { type ReactElement, useEffect, useState } from 'react';
import { topDialog } from '../../../platform/input-guards';
import { playSound } from '../../../platform/sound';
import { Button } from '../../../ui/Button';
import { Icon } from '../../../ui/Icon';
import { Key } from '../../../ui/Key';
import { useKeys } from '../../../ui/useKeys';

const TICKS_FROM = 5;

/**
 * It waits while a dialog is open, and does nothing at the end but say so: the teacher decides when to go on.
 * Once stopped it keeps its room, so that the options do not move under a finger.
 */
export function Countdown({ seconds, isStopped }: { seconds: number; isStopped: boolean }): ReactElement {
  const [left, setLeft] = useState(seconds);
  const [isPaused, setPaused] = useState(false);
  const isRunning = left > 0 && !isPaused && !isStopped;
  const toggle = (): void => setPaused(!isPaused);
  useKeys({ p: toggle });

  useEffect(() => {
    if (!isRunning) return undefined;
    const timer = setInterval(() => topDialog() ?? setLeft((before) => Math.max(0, before - 1)), 1000);
    return () => clearInterval(timer);
  }, [isRunning]);
  useEffect(() => {
    if (left <= TICKS_FROM) playSound(left === 0 ? 'lost' : 'clink');
  }, [left]);

  return (
    <div className={`flex grow basis-24 items-center gap-2 ${isStopped ? 'invisible' : ''}`}>
      <div className="h-3 grow overflow-hidden rounded-full border border-faded bg-card">
        <div
          className={`h-full origin-left transition-transform duration-1000 ease-linear ${left <= TICKS_FROM ? 'bg-accent' : 'bg-gold'}`}
          style={{ transform: `scaleX(${left / seconds})` }}
        />
      </div>
      <b
        role="timer"
        className={`min-w-[2ch] text-xl roomy:text-3xl leading-none tabular-nums ${left <= TICKS_FROM ? 'text-accent' : ''}`}
      >
        {left > 0 ? left : 'Time’s up!'}
      </b>
      {left > 0 && (
        <Button className="px-2" aria-label="Pause" aria-pressed={isPaused} onClick={toggle}>
          <Icon name="pause" /> <Key>P</Key>
        </Button>
      )}
    </div>
  );
}
