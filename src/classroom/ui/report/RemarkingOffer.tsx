import { type ReactNode, useState } from 'react';
import { groupBy } from '../../../core/lists';
import { plural, quoted } from '../../../core/words';
import { Bar } from '../../../ui/Bar';
import { Button } from '../../../ui/Button';
import { firstTap } from '../../../ui/first-tap';
import type { KeptCode } from '../../rules/assignment';
import type { Remarking } from '../../rules/report';
import { decideMarks } from '../../store';

/** Where this release would mark old answers differently, the teacher decides whether it does. */
export function RemarkingOffer({ id, remarkings }: { id: string; remarkings: Remarking[] }): ReactNode {
  const [done, setDone] = useState<{ text: string; before: KeptCode[] }>();
  const changes = remarkings.flatMap((each) => each.changes).toSorted((a, b) => a.number - b.number);
  const lines = groupBy(
    changes,
    ({ number, answer, isRight }) =>
      `Question ${number}: ${quoted(answer, 80)} would be ${isRight ? 'right' : 'wrong'}`,
  );

  function decide(choice: 'taken' | 'declined', text: string): void {
    setDone({ text, before: remarkings.map(({ code }) => code) });
    decideMarks(
      id,
      remarkings.map((each) => ({ ...each.code, decided: each[choice] })),
    );
  }

  if (changes.length === 0)
    return (
      done && (
        <Bar text={done.text} onDismiss={() => setDone(undefined)}>
          <Button className="ml-auto" onClick={firstTap(() => decideMarks(id, done.before))}>
            Undo
          </Button>
        </Bar>
      )
    );
  return (
    <section className="card border-2 border-accent p-3">
      <h3 className="text-lg">{`Fogbound would now mark ${plural(changes.length, 'answer')} differently`}</h3>
      <p className="text-sm text-faded">Nothing changes unless you say so.</p>
      <ul aria-label="Marks that would change" className="my-2 wrap-anywhere">
        {Array.from(lines, ([line, alike]) => (
          <li key={line}>{`${line}, for ${plural(alike.length, 'pupil')}.`}</li>
        ))}
      </ul>
      <div className="flex flex-wrap gap-2">
        <Button primary onClick={() => decide('taken', 'The marks were changed.')}>
          Change the marks
        </Button>
        <Button onClick={() => decide('declined', 'The marks stay as they were.')}>
          Keep them as they are
        </Button>
      </div>
    </section>
  );
}
