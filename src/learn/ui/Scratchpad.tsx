import { type ReactElement, useEffect, useState } from 'react';
import { replaceAddress } from '../../platform/address';
import { ToolButton } from '../../ui/ToolButton';
import { addressOfKept } from '../opening';
import type { Draft } from '../programs/link';
import { siteFor } from '../programs/playground';
import { LONGEST_TITLE, PROGRAMS } from '../programs/program';
import { Bench } from './Bench';
import { ProgramsDialog } from './ProgramsDialog';
import { Stage } from './Stage';
import { useKept } from './useKept';
import { usePlayback } from './usePlayback';
import { useSharing } from './useSharing';

export interface Opened extends Draft {
  id: string;
  /** Said until it is changed, and so becomes the person's own. */
  remark?: string;
}

export function Scratchpad({ opened }: { opened: Opened }): ReactElement | null {
  const { id, remark } = opened;
  const kept = useKept(PROGRAMS, id, opened);
  const [playback, shown] = usePlayback();
  const [isListing, setListing] = useState(false);
  const [share, sharing] = useSharing();
  const isKept = kept?.program !== undefined;
  useEffect(() => {
    if (isKept) replaceAddress(addressOfKept(id));
  }, [isKept, id]);
  if (!kept) return null;
  const site = siteFor(kept.code);

  function run(code: string): void {
    const used = siteFor(code);
    playback.start({ code, setting: used && { site: used } });
  }

  const heading = (
    <>
      <h1 className="sr-only">Scratchpad</h1>
      <div className="flex flex-wrap justify-end gap-1.5">
        <input
          aria-label="Name"
          dir="auto"
          maxLength={LONGEST_TITLE}
          className="min-h-11 min-w-0 grow basis-32 rounded-lg px-1 font-serif text-xl font-bold text-ellipsis hover:bg-card focus:bg-card"
          value={kept.title}
          onChange={({ target }) => kept.note({ title: target.value })}
        />
        <ToolButton icon="book" label="Programs" onClick={() => setListing(true)} />
        <ToolButton icon="share" label="Share" onClick={() => share(kept)} />
      </div>
      {remark && !isKept && <p className="text-sm leading-tight text-faded">{remark}</p>}
      {sharing}
      {isListing && <ProgramsDialog id={id} current={kept} onDismiss={() => setListing(false)} />}
    </>
  );
  return (
    <Bench
      kept={kept}
      playback={playback}
      shown={shown}
      heading={heading}
      stage={site && <Stage site={site} playback={playback} happenings={shown.happenings} />}
      onRun={run}
    />
  );
}
