import { type ReactElement, useEffect, useState } from 'react';
import { quoted } from '../../core/words';
import { parseAddress } from '../../platform/address';
import { Alert } from '../../ui/Alert';
import { Button } from '../../ui/Button';
import { FileButton } from '../../ui/FileButton';
import { openWork } from '../opening';
import { type Holder, MOST_UNPACKED } from '../rules/envelope';
import { ASKS_FOR_LINK } from '../rules/work-file';

/** Takes an assignment from its file, or from its link as mail has left it. */
export function WorkOpener({ holder, problem }: { holder: Holder; problem?: string }): ReactElement {
  const [fault, setFault] = useState(problem);
  const whose = holder === 'pupil' ? 'an assignment’s' : 'the teacher’s';

  useEffect(() => {
    const file = window.opener as Window | null;
    if (!file) return undefined;
    function onMessage({ source, data }: MessageEvent<unknown>): void {
      // Only once, or Back would lead straight here again.
      if (source === file && typeof data === 'string' && openWork(data, holder)) window.opener = null;
    }
    window.addEventListener('message', onMessage);
    // A file has no origin to name, and the question gives nothing away.
    file.postMessage(ASKS_FOR_LINK, '*');
    return () => window.removeEventListener('message', onMessage);
  }, [holder]);

  async function openFile(file: File): Promise<void> {
    const text = file.size > MOST_UNPACKED ? '' : await file.text().catch(() => '');
    if (!openWork(text, holder)) setFault(`${quoted(file.name)} is not ${whose} file.`);
  }

  function openLink(pasted: string): void {
    const { path, query } = parseAddress(`#${pasted.split(/#|%23/)[1] ?? ''}`);
    if (!openWork(`#${path}?${query}`, holder)) setFault(`That is not ${whose} link. Copy the whole of it.`);
  }

  return (
    <>
      <Alert>{fault}</Alert>
      <FileButton label="Choose a file" onFile={(file) => void openFile(file)} />
      <form
        className="flex items-end gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          openLink(event.currentTarget.querySelector('input')!.value);
        }}
      >
        <label className="min-w-0 grow text-start">
          <span className="font-serif font-bold">Or paste the link</span>
          <input className="field" inputMode="url" autoComplete="off" spellCheck={false} required />
        </label>
        <Button type="submit" className="shrink-0">
          Open
        </Button>
      </form>
    </>
  );
}
