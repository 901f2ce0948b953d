import { type ReactElement, useEffect, useEffectEvent } from 'react';
import { useSettings } from '../../../platform/settings';
import { useRemembered } from '../../../platform/tab-memory';
import { describeTime } from '../rules/narration';
import type { CrossingRecord } from '../rules/record';
import { secondsOn, tick } from '../stopwatch';

export function Stopwatch({ record }: { record: CrossingRecord }): ReactElement | null {
  const isShown = useSettings((settings) => settings.time);
  const seconds = secondsOn(record, useRemembered('stopwatch'));
  const isRunning = !record.result;
  const onTick = useEffectEvent(() => tick(record));
  useEffect(() => {
    const timer = isRunning ? setInterval(onTick, 1000) : undefined;
    return () => clearInterval(timer);
  }, [isRunning]);
  return isShown ? <span className="tabular-nums"> · {describeTime(seconds)}</span> : null;
}
