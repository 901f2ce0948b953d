import { type ReactElement, type ReactNode, useEffect, useMemo } from 'react';
import { remember, useRemembered } from '../../platform/tab-memory';
import type { Playback } from '../../python/playback';
import type { Happening } from '../../python/rules/job';
import { Words } from '../../python/ui/Words';
import { Dialog } from '../../ui/Dialog';
import { Opener } from '../../ui/Opener';
import { Select } from '../../ui/Select';
import { visitsOf } from '../worlds/commands';
import type { Setting } from '../worlds/list';
import { USAGE } from '../worlds/narration';
import type { Site } from '../worlds/site';
import { SiteChart } from './SiteChart';

interface Props {
  site: Site;
  playback: Playback<Setting>;
  happenings: Happening[];
  /** More controls. */
  children?: ReactNode;
}

/** How long a move stays on show. */
const SPEEDS = { Slow: 900, Normal: 350, Fast: 90, Full: 0 };
/** The other commands change nothing, or come by the hundred. */
const SHARES: Partial<Record<string, number>> = { move: 1, dig: 1, take: 0.6, answer: 1, unlock: 0.03 };

function Commands({ onDismiss }: { onDismiss: () => void }): ReactElement {
  return (
    <Dialog title="The explorer’s commands" onDismiss={onDismiss}>
      <dl className="text-base leading-snug">
        {Object.values(USAGE).map(([example, meaning]) => (
          <div key={example} className="mt-2">
            <dt translate="no" className="font-mono font-bold">
              {example}
            </dt>
            <dd className="text-sm">
              <Words text={meaning} />
            </dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}

/** The island on which a run is played. */
export function Stage({ site, playback, happenings, children }: Props): ReactElement {
  const chosen = useRemembered('speed');
  const speed = (Object.hasOwn(SPEEDS, chosen) ? chosen : 'Normal') as keyof typeof SPEEDS;
  useEffect(() => playback.setPace((name) => SPEEDS[speed] * (SHARES[name] ?? 0)), [playback, speed]);
  const visit = useMemo(() => visitsOf(site, happenings).at(-1)!, [site, happenings]);

  return (
    <div className="flex shrink-0 flex-wrap items-start justify-center gap-2">
      <SiteChart
        visit={visit}
        className="w-[min(52vw,30dvh)] min-w-32 wide:w-[min(26vw,54dvh)] roomy:w-[min(32vw,54dvh)]"
      />
      <div className="grid min-w-0 grow basis-32 grid-cols-1 gap-1 text-sm wide:max-w-44">
        {children}
        <Select
          label="Speed"
          className="bg-card px-1.5 text-base"
          value={speed}
          options={Object.keys(SPEEDS).map((name) => [name, `${name} pace`])}
          onChange={(name) => remember('speed', name)}
        />
        <Opener label="Commands" className="px-1 wrap-anywhere">
          {(close) => <Commands onDismiss={close} />}
        </Opener>
      </div>
    </div>
  );
}
