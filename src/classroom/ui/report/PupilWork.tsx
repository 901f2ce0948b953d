// All that one pupil handed in, with the way to the next.
import type { ReactElement } from 'react';
import { sentences } from '../../../core/words';
import { Button, LinkButton } from '../../../ui/Button';
import { CopyBox } from '../../../ui/CopyBox';
import { deferred } from '../../../ui/deferred';
import { Dialog } from '../../../ui/Dialog';
import { firstTap } from '../../../ui/first-tap';
import { Opener } from '../../../ui/Opener';
import { Pager } from '../../../ui/Pager';
import type { Entrant } from '../../rules/entrants';
import { feedbackText, type Marked } from '../../rules/feedback';
import { describeMark } from '../../rules/mark-words';
import { remarkOn } from '../../rules/report';
import { countCode, feedbackAddress, removeCodes } from '../../store';
import { DeleteButton } from '../controls';
import { Projection } from '../Projection';
import { CommentBox } from './CommentBox';
import { MarkRow } from './MarkRow';
import { useFindings } from './useFindings';

const PupilPrograms = deferred(() => import('./PupilPrograms'));

/** A code, and the exercise to start at. */
export interface Opened {
  key: string;
  place?: number;
}

interface Props {
  marked: Marked;
  opened: Opened;
  onOpen: (opened?: Opened) => void;
}

interface Theirs {
  marked: Marked;
  entrant: Entrant;
}

function FeedbackDialog({ marked, entrant, onDismiss }: Theirs & { onDismiss: () => void }): ReactElement {
  const findings = useFindings(marked, [entrant]);
  return (
    <Dialog title={`Feedback for ${entrant.label}`} wide onDismiss={onDismiss}>
      <CopyBox text={feedbackText(marked, entrant, findings)} label="Feedback" action="Copy" rows={10} />
      {!findings && <p className="text-sm text-faded italic">Adding what the programs did…</p>}
    </Dialog>
  );
}

function Answers({ marked: { work, report }, entrant }: Theirs): ReactElement {
  return (
    <ol aria-label="Answers" className="divide-y divide-rule text-sm">
      {report.questions.map(({ number, isDropped, question: { wording } }, place) => (
        <li key={number}>
          <MarkRow
            work={work}
            kept={entrant.code}
            place={place}
            name={`question ${number}`}
            mark={entrant.marks[place]!}
          >
            <span className="line-clamp-2 text-faded">{`${number}. ${sentences([isDropped && '(Dropped)', wording.prompt, wording.code])}`}</span>{' '}
            <b className="whitespace-pre-wrap">{describeMark(entrant.marks[place]!)}</b>
          </MarkRow>
        </li>
      ))}
    </ol>
  );
}

export function PupilWork({ marked, opened, onOpen }: Props): ReactElement | null {
  const { work, report } = marked;
  const index = report.entrants.findIndex(({ code }) => code.key === opened.key);
  const entrant = report.entrants[index];
  if (!entrant) return null;
  const { label, right, code, isCounted } = entrant;
  const others = report.entrants.flatMap((each) =>
    each !== entrant && each.label === label ? each.code : [],
  );
  const close = (): void => onOpen();
  return (
    <Projection title={`${label}: ${right} of ${report.outOf}`} onDismiss={close}>
      <div className="mx-auto flex h-full max-w-6xl flex-col gap-2">
        <div key={code.key} className="relative min-h-0 grow overflow-y-auto px-1 pb-1">
          <div className="mb-1 flex flex-wrap items-center gap-x-3 text-sm">
            <p className="font-semibold">{remarkOn(entrant)}</p>
            {!isCounted && <Button onClick={firstTap(() => countCode(work.id, code))}>Count this one</Button>}
          </div>
          {report.questions.length > 0 && <Answers marked={marked} entrant={entrant} />}
          {report.exercises.length > 0 && (
            <PupilPrograms marked={marked} entrant={entrant} place={opened.place} />
          )}
          <div className="border-t-2 border-rule pt-1">
            <CommentBox work={work} kept={code} place="all" label="Comment on the whole" />
          </div>
          <div className="mt-2 flex flex-wrap gap-2 text-sm">
            <Opener label="Feedback to copy">
              {(onDismiss) => <FeedbackDialog marked={marked} entrant={entrant} onDismiss={onDismiss} />}
            </Opener>
            <LinkButton to={`${feedbackAddress(work.id)}&code=${code.key}`}>Print feedback</LinkButton>
            <DeleteButton
              label="Remove from the report"
              action="Remove"
              title={`Remove ${label}?`}
              onConfirm={() => removeCodes(work.id, [code.text], others).then(close)}
            >
              Pasting the code again brings it back, without your comments or changes.
            </DeleteButton>
          </div>
        </div>
        <div className="flex flex-wrap items-center gap-x-3 *:last:grow">
          <p aria-live="polite" className="text-sm text-faded tabular-nums">
            <span className="sr-only">{`${label}, `}</span>
            {`${index + 1} of ${report.entrants.length}`}
          </p>
          <Pager
            index={index}
            last={report.entrants.length - 1}
            onIndex={(next) => onOpen({ ...opened, key: report.entrants[next]!.code.key })}
            onClose={close}
          />
        </div>
      </div>
    </Projection>
  );
}
