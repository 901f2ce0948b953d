// Feedback on paper, with each pupil on a page of their own.
import { type ReactElement, useMemo } from 'react';
import { isProblem } from '../../../core/result';
import { plural } from '../../../core/words';
import { Row } from '../../../learn/ui/Row';
import { CodeBlock, colouredLines } from '../../../python/ui/CodeBlock';
import { Words } from '../../../python/ui/Words';
import { Passage } from '../../../questions/ui/Code';
import { Prompt } from '../../../questions/ui/Prompt';
import { Button, LinkButton } from '../../../ui/Button';
import { DeadEnd } from '../../../ui/DeadEnd';
import { useAnswer } from '../../../ui/useAnswer';
import { fetchMarkers } from '../../markers';
import type { Assignment } from '../../rules/assignment';
import { entrantsOf, type Entrant, type Identify } from '../../rules/entrants';
import { feedbackFor, type Findings, type Marked } from '../../rules/feedback';
import type { Marker } from '../../rules/marks';
import { assignmentAddress } from '../../store';
import { RightAnswer } from '../RightAnswer';
import { useClassOf } from '../useClasses';
import { Marking } from './Marking';
import { Sign } from './Sign';
import { useFindings } from './useFindings';
import { useMarked } from './useMarked';

interface Props {
  work: Assignment;
  /** The key of one code. Without it, each code that counts has a page. */
  only?: string | null;
}

function Comment({ text }: { text: string }): ReactElement | '' {
  return (
    text && (
      <p
        dir="auto"
        className="my-2 border-l-4 border-gold pl-2 font-serif text-[1.125em] whitespace-pre-wrap italic"
      >
        {text}
      </p>
    )
  );
}

interface SheetProps {
  marked: Marked;
  entrant: Entrant;
  findings?: Findings;
}

function Sheet({ marked, entrant, findings }: SheetProps): ReactElement {
  const { score, comment, missed, programs } = feedbackFor(marked, entrant, findings);
  return (
    <article className="card mb-3 p-4 wrap-anywhere [--prompt-align:start] [--prompt-size:1rem] not-last:break-after-page roomy:p-8 print:m-0 print:border-0 print:bg-[#fff] print:p-0 print:text-sm print:[&_pre]:text-xs">
      <p dir="auto" className="text-faded">
        {marked.work.title}
      </p>
      <h2 className="text-2xl">
        <bdi>{entrant.label}</bdi>
        {`: ${score}`}
      </h2>
      <Comment text={comment} />
      {missed.map(({ number, question, given, reply }) => (
        <section key={number} className="mt-3 break-inside-avoid border-t border-rule pt-2">
          <h3 className="-mb-2 font-sans text-sm text-accent">{`Question ${number}`}</h3>
          <div className="mt-2">
            <Prompt wording={question.wording} />
          </div>
          <p className="whitespace-pre-wrap">{given}</p>
          {reply && <Passage text={reply} />}
          <RightAnswer question={question} />
        </section>
      ))}
      {programs.map((program, place) => (
        <section key={place} className="mt-3 break-inside-avoid border-t border-rule pt-2">
          {program.answers.map(({ title, outcome, verdict, failed }, at) => (
            <div key={at} className="flex gap-2 py-0.5">
              <Sign outcome={outcome} />
              <div className="min-w-0 self-center">
                <h3 className="inline">{`${title}:`}</h3> {`${verdict}.`}
                {failed.map(({ name, rows }) => (
                  <div key={name}>
                    <Words text={`Failed: ${name}`} />
                    {rows && (
                      <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-3 pl-3">
                        {rows.map(([what, said]) => (
                          <Row key={what} name={what} said={said} />
                        ))}
                      </dl>
                    )}
                  </div>
                ))}
              </div>
            </div>
          ))}
          <Comment text={program.comment} />
          {program.code && <CodeBlock lines={colouredLines({ code: program.code.trimEnd() })} />}
        </section>
      ))}
    </article>
  );
}

function Sheets({
  work,
  only,
  identify,
  markers,
}: Props & { markers: Marker[]; identify?: Identify }): ReactElement {
  const all = useMemo(() => entrantsOf(work, markers, identify), [work, markers, identify]);
  const marked = useMarked(work, markers, all);
  const entrants = marked.report.entrants.filter(({ code, isCounted }) =>
    only ? code.key === only : isCounted,
  );
  const findings = useFindings(marked, entrants);
  return (
    <div className="mx-auto w-full max-w-3xl p-3 print:max-w-none print:p-0">
      <div className="mb-3 grid grid-cols-1 gap-2 print:hidden">
        <div className="flex flex-wrap items-center gap-2">
          <h1 className="grow text-2xl">{`Feedback for ${plural(entrants.length, 'pupil')}`}</h1>
          <Button primary disabled={entrants.length === 0} onClick={() => window.print()}>
            Print
          </Button>
          <LinkButton to={assignmentAddress(work.id)}>Back</LinkButton>
        </div>
        <Marking assignments={[work]} />
        {!findings && <p className="text-faded italic">Adding what the programs did…</p>}
      </div>
      {entrants.map((entrant) => (
        <Sheet key={entrant.code.key} marked={marked} entrant={entrant} findings={findings} />
      ))}
    </div>
  );
}

export default function FeedbackSheets(props: Props): ReactElement | null {
  const markers = useAnswer(props.work.id, () => fetchMarkers(props.work));
  const { classes, own } = useClassOf(props.work);
  if (!markers || !classes) return null;
  if (isProblem(markers)) return <DeadEnd title="This cannot be printed" reason={markers.problem} />;
  return <Sheets identify={own?.roll.identify} {...props} markers={markers} />;
}
