import type { ReactElement } from 'react';
import { range } from '../../../core/lists';
import { rungAt, RUNGS, STEPS_TO_A_RUNG } from '../rules/ladder';

export function Ladder({ steps }: { steps: number }): ReactElement {
  return (
    <div className="flex flex-wrap items-center gap-x-3">
      <b className="font-serif">{`Your level: ${rungAt(steps)} of ${RUNGS}`}</b>
      <div aria-hidden="true" className="flex h-6 grow basis-32 items-end gap-0.5">
        {range(0, RUNGS - 1).map((rung) => (
          <div
            key={rung}
            className="grow overflow-hidden rounded-sm border border-faded bg-paper"
            style={{ height: `${37 + 7 * rung}%` }}
          >
            <div
              className="h-full bg-gold transition-[width] duration-500"
              style={{
                width: `${Math.max(0, Math.min(100, (100 * (steps + 1)) / STEPS_TO_A_RUNG - 100 * rung))}%`,
              }}
            />
          </div>
        ))}
      </div>
    </div>
  );
}
