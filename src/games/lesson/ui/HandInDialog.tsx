import type { ReactElement } from 'react';
import { listed, quoted } from '../../../core/words';
import { Alert } from '../../../ui/Alert';
import { Dialog } from '../../../ui/Dialog';
import { useAnswer } from '../../../ui/useAnswer';
import { handIn } from '../homework';
import type { Homework } from '../rules/homework';
import { HomeworkCode } from './HomeworkCode';

const MOST_NAMED = 4;

interface Props {
  homework: Homework;
  /** Once one is kept for the work as it stands. */
  code?: string;
  /** The titles of what is not done. */
  left: string[];
  onDismiss: () => void;
}

export function HandInDialog({ homework, code, left, onDismiss }: Props): ReactElement {
  const refusal = useAnswer(code ? null : homework.id, () => handIn(homework));
  const names = left.map((title) => quoted(title, 60));
  if (names.length > MOST_NAMED + 1) names.splice(MOST_NAMED, Infinity, `${names.length - MOST_NAMED} more`);
  return (
    <Dialog title="Hand in" onDismiss={onDismiss}>
      {left.length > 0 && (
        <p className="mb-2 rounded-r-lg border-l-4 border-gold bg-gold/15 px-2 py-1 wrap-anywhere">
          <b>Not done yet:</b> {`${listed(names)}. If you do more, hand in again for a new code.`}
        </p>
      )}
      {refusal ? <Alert>{refusal.problem}</Alert> : code && <HomeworkCode homework={homework} code={code} />}
    </Dialog>
  );
}
