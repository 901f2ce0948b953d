import { type ReactElement, useState } from 'react';
import { LONGEST_FETCH_MS, withinTime } from '../../platform/timing';
import { Button } from '../../ui/Button';
import { useAnswer } from '../../ui/useAnswer';
import { bytesMissing, EVERYTHING, fetchFile, keepEditor } from '../download';
import { Fetching, megabytes } from './Fetching';

export function FetchAhead(): ReactElement | null {
  const [stage, setStage] = useState<'offered' | 'fetching' | 'tried' | 'failed'>('offered');
  const missing = useAnswer(stage, () => bytesMissing());

  async function fetchAll(): Promise<void> {
    setStage('fetching');
    const fetched = Promise.all(EVERYTHING.map((name) => fetchFile(name)));
    const isKept = await fetched.then(() => withinTime(keepEditor(), LONGEST_FETCH_MS)).catch(() => false);
    setStage(isKept ? 'tried' : 'failed');
  }

  if (stage === 'fetching') return <Fetching />;
  if (missing === undefined || !window.isSecureContext) return null;
  if (missing === 0 && stage !== 'failed')
    return (
      <p role="status" className="mt-2 text-sm text-faded">
        Python is on this device, with its whole library.
      </p>
    );
  return (
    <>
      {stage !== 'offered' && (
        <p role="alert" className="mt-2 text-sm">
          Python could not be kept: this browser’s storage is blocked or full, or the page needs a reload.
        </p>
      )}
      <Button className="mt-2 w-full" onClick={() => void fetchAll()}>
        {`Fetch Python for offline use (${megabytes(missing)})`}
      </Button>
    </>
  );
}
