import { type ReactElement, useState } from 'react';
import { capitalised } from '../../../core/words';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { ToolButton } from '../../../ui/ToolButton';
import { useAnswer } from '../../../ui/useAnswer';
import { startEndless } from '../endless';
import { ENDLESS_KINDS, kindOfIsle } from '../rules/days';
import { PLAIN } from '../rules/days/plain';
import type { Grade } from '../rules/puzzle';
import { CROSSINGS } from '../rules/record';
import { type CrossingInPlay, playCrossing } from '../store';
import { KindIcon } from './KindIcon';

const PROMISES: Record<Grade, string> = {
  easy: 'One note at a time',
  medium: 'Often two notes together',
  hard: 'Sometimes three together',
  fiendish: 'Three together, again and again',
};

export function NewPuzzleButton({ game }: { game: CrossingInPlay }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const [kind, setKind] = useState(
    ENDLESS_KINDS.find((each) => each === kindOfIsle(game.state.puzzle.isle)) ?? PLAIN,
  );
  const [order, setOrder] = useState<{ grade: Grade } | null>(null);
  useAnswer(order, async (signal) => {
    await startEndless(order!.grade, signal, kind.id);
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
          <fieldset
            disabled={order !== null}
            className="grid min-w-0 grid-cols-[repeat(auto-fit,minmax(max(3.9rem,22%),1fr))] gap-1"
          >
            <legend className="sr-only">Kind</legend>
            {ENDLESS_KINDS.map((each) => (
              <label
                key={each.id}
                className="button relative flex-col justify-start gap-0.5 px-0 py-1.5 text-center text-xs leading-none"
              >
                <input
                  type="radio"
                  name="kind"
                  className="absolute inset-0 size-full cursor-pointer opacity-0"
                  checked={each === kind}
                  onChange={() => setKind(each)}
                />
                <KindIcon kind={each} className="size-6" />
                {each.name}
              </label>
            ))}
          </fieldset>
          <p aria-live="polite" className="my-2 min-h-[2lh] text-sm leading-tight">
            {kind.rule}
          </p>
          <div className="grid min-h-36 grid-cols-2 content-start gap-1.5">
            {kind.grades.map((grade) => (
              <Button
                key={grade}
                className="flex-col gap-0.5 px-2 py-2"
                aria-disabled={order !== null}
                onClick={() => setOrder(order ?? { grade })}
              >
                <span className="font-serif text-xl font-bold">{capitalised(grade)}</span>{' '}
                <span className="text-xs font-normal">
                  {order?.grade === grade ? 'Charting…' : PROMISES[grade]}
                </span>
              </Button>
            ))}
          </div>
          {CROSSINGS.file(game.record).stage === 'open' && (
            <div className="mt-3 flex items-center gap-2 text-sm">
              <p className="grow">This one will wait in the logbook.</p>
              <Button className="shrink-0" onClick={giveUp}>
                Give it up
              </Button>
            </div>
          )}
        </Dialog>
      )}
    </>
  );
}
