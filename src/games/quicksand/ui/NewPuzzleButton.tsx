import { type ReactElement, useState } from 'react';
import { capitalised } from '../../../core/words';
import { Dialog } from '../../../ui/Dialog';
import { ToolButton } from '../../../ui/ToolButton';
import { useAnswer } from '../../../ui/useAnswer';
import { startEndless } from '../endless';
import { type Grade, GRADES } from '../rules/puzzle';
import { CROSSINGS } from '../rules/record';
import { type CrossingInPlay, playCrossing } from '../store';

const PROMISES: Record<Grade, string> = {
  easy: 'One note at a time',
  medium: 'Often two notes together',
  hard: 'Sometimes three together',
  fiendish: 'Three together, again and again',
};

export function NewPuzzleButton({ game }: { game: CrossingInPlay }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const [order, setOrder] = useState<{ grade: Grade } | null>(null);
  useAnswer(order, async (signal) => {
    await startEndless(order!.grade, signal);
    if (!signal.aborted) close();
  });

  function close(): void {
    setOrder(null);
    setOpen(false);
  }

  function giveUp(): void {
    playCrossing({ kind: 'give-up' });
    close();
  }

  return (
    <>
      <ToolButton icon="again" label="New" onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title="New puzzle" onDismiss={close}>
          <div className="grid grid-cols-2 gap-1.5">
            {GRADES.map((grade) => (
              <button
                key={grade}
                type="button"
                className="button flex-col gap-0.5 px-2 py-2"
                aria-disabled={order !== null}
                onClick={() => setOrder(order ?? { grade })}
              >
                <span className="font-serif text-xl font-bold">{capitalised(grade)}</span>{' '}
                <span className="text-xs font-normal">
                  {order?.grade === grade ? 'Charting…' : PROMISES[grade]}
                </span>
              </button>
            ))}
          </div>
          {CROSSINGS.file(game.record).stage === 'open' && (
            <div className="mt-3 flex items-center gap-2 text-sm">
              <p className="grow">This one will wait in the logbook.</p>
              <button type="button" className="button shrink-0" onClick={giveUp}>
                Give it up
              </button>
            </div>
          )}
        </Dialog>
      )}
    </>
  );
}
