import { type ReactElement, useState } from 'react';
import { Button } from '../../../ui/Button';
import { useFocusOnShow } from '../../../ui/useFocusOnShow';
import { LEVELS } from './levels';

interface Props {
  /** Absent where it cannot be changed. */
  level?: number;
  quitting: string;
  onLevel: (level: number) => void;
  onResume: () => void;
  onEnd: () => void;
}

export function PauseCard({ level, quitting, onLevel, onResume, onEnd }: Props): ReactElement {
  const [isChoosing, setChoosing] = useState(false);
  const card = useFocusOnShow<HTMLElement>(isChoosing);
  function choose(chosen: number): void {
    onLevel(chosen);
    setChoosing(false);
  }
  return (
    <section
      ref={card}
      aria-label="Paused"
      className="card absolute z-2 grid max-h-full w-64 max-w-full grid-cols-1 gap-1.5 overflow-y-auto border-2 border-faded p-3 shadow-2xl"
    >
      <h2 tabIndex={-1} data-focus className="text-2xl leading-tight">
        Paused
      </h2>
      <Button primary aria-keyshortcuts="Space Escape" onClick={onResume}>
        Resume
      </Button>
      {isChoosing ? (
        <div role="group" aria-label="Change level" className="grid grid-cols-3 gap-1">
          {LEVELS.map((each) => (
            <Button
              key={each}
              className="min-w-0 px-0"
              aria-pressed={each === level}
              onClick={() => choose(each)}
            >
              {each}
            </Button>
          ))}
        </div>
      ) : (
        <>
          {level && (
            <Button data-keeps-space onClick={() => setChoosing(true)}>
              {`Change level (${level})`}
            </Button>
          )}
          <Button data-keeps-space onClick={onEnd}>
            {quitting}
          </Button>
        </>
      )}
    </section>
  );
}
