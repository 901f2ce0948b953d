import { type ReactElement, useState } from 'react';
import { addDays, type Day } from '../../../core/days';
import { range } from '../../../core/lists';
import { DayLabel } from '../../../ui/DayLabel';
import { Dialog } from '../../../ui/Dialog';
import { ToolButton } from '../../../ui/ToolButton';

export function PastDays({ today }: { today: Day }): ReactElement {
  const [open, setOpen] = useState(false);
  const [day, setDay] = useState(addDays(today, -5));
  const close = (): void => setOpen(false);
  return (
    <>
      <ToolButton icon="sun" label="Past days" onClick={() => setOpen(true)} />
      {open && (
        <Dialog title="Practise a past day" onDismiss={close}>
          <p className="mb-2">Practice leaves your streak and today’s try as they are.</p>
          <div className="grid grid-cols-2 gap-1.5 text-sm">
            {range(1, 4).map((ago) => (
              <a
                key={ago}
                className="button px-1"
                href={`#/daily?date=${addDays(today, -ago)}`}
                onClick={close}
              >
                <DayLabel day={addDays(today, -ago)} />
              </a>
            ))}
          </div>
          <form
            className="mt-3 flex items-end gap-2"
            onSubmit={(event) => {
              event.preventDefault();
              close();
              location.hash = `/daily?date=${day}`;
            }}
          >
            <label className="min-w-0 grow font-serif font-bold">
              Another day
              <input
                type="date"
                required
                max={addDays(today, -1)}
                className="field font-sans font-normal"
                value={day}
                onChange={(event) => setDay(event.target.value)}
              />
            </label>
            <button type="submit" className="button button-primary">
              Practise
            </button>
          </form>
        </Dialog>
      )}
    </>
  );
}
