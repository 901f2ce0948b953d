import { type ReactNode, useState } from 'react';
import { readCode } from '../../../classroom/rules/code';
import { describeDay } from '../../../core/days';
import { useLogbook } from '../../../logbook/ui/useLogbook';
import { useToday } from '../../../platform/today';
import { Button, LinkButton } from '../../../ui/Button';
import { listHomework } from '../homework-list';
import { describeDue } from '../rules/cover';
import { homeworkAddress } from '../rules/record';

const PAGE = 5;

/** What has no code yet comes first. */
export function HomeworkList(): ReactNode {
  const all = useLogbook(null, listHomework)?.toSorted(
    (a, b) => Number(Boolean(a.code)) - Number(Boolean(b.code)),
  );
  const [shown, setShown] = useState(PAGE);
  const today = useToday();
  if (!all?.length) return null;
  return (
    <section className="card p-3">
      <h3 className="text-lg">Homework and tests</h3>
      <ul aria-label="Homework and tests">
        {all.slice(0, shown).map(({ id, title, name, work: { due }, code }) => (
          <li
            key={id}
            className="flex flex-wrap items-center gap-x-2 border-b border-rule py-1 text-sm last:border-0"
          >
            <p id={id} className="min-w-0 grow basis-36 wrap-anywhere">
              <b dir="auto">{`${title}: ${name}`}</b>{' '}
              <span className="block text-faded">
                {code
                  ? `Code made on ${describeDay(readCode(code).day ?? today)}`
                  : due
                    ? describeDue(due, today)
                    : 'Not finished'}
              </span>
            </p>
            <LinkButton to={homeworkAddress(id)} aria-describedby={id} primary={!code} className="shrink-0">
              {code ? 'Open' : 'Carry on'}
            </LinkButton>
          </li>
        ))}
      </ul>
      {all.length > shown && (
        <Button className="mt-1 w-full" onClick={() => setShown(shown * 3)}>
          Show more
        </Button>
      )}
    </section>
  );
}
