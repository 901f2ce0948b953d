import { type ReactElement, useState } from 'react';
import { useToday } from '../../../platform/today';
import { dailyStreaks } from '../rules/streaks';
import { finishedHunts } from '../saves';

export function Streak(): ReactElement {
  const [history] = useState(() => finishedHunts.latest());
  return <p className="text-accent">{`Streak: ${dailyStreaks(history, useToday()).current}`}</p>;
}
