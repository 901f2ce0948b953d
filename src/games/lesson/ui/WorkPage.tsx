import { type ReactElement, type ReactNode, useState } from 'react';
import { findPackedWork, unpackWork, type Work, workAddress } from '../../../classroom/rules/work';
import { isProblem, type Problem } from '../../../core/result';
import { plural, quoted } from '../../../core/words';
import { CHEST } from '../../../island/ui/map/pieces';
import type { Entry } from '../../../logbook/rules/kind';
import { askAll } from '../../../questions/asking';
import type { Asked } from '../../../questions/own/posing';
import { Emblem } from '../../../ui/Emblem';
import { FileButton } from '../../../ui/FileButton';
import { NameForm } from '../../../ui/NameForm';
import { useAnswer } from '../../../ui/useAnswer';
import { useFocusOnShow } from '../../../ui/useFocusOnShow';
import type { LessonRecord } from '../rules/record';
import { beginFirstAttempt, beginNextAttempt, latestAttempt, showLesson } from '../store';
import { LessonTable } from './LessonTable';
import { StartButton } from './StartButton';

function Cover({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <div className="m-auto w-full max-w-md p-2.5">
      <section className="card grid grid-cols-1 gap-2 border-2 border-faded p-4 roomy:gap-3 roomy:p-6">
        <div className="flex items-center gap-3">
          <Emblem>{CHEST}</Emblem>
          <h1 dir="auto" className="min-w-0 text-2xl leading-tight wrap-anywhere roomy:text-3xl">
            {title}
          </h1>
        </div>
        {children}
      </section>
    </div>
  );
}

function Returning({
  earlier,
  onOther,
}: {
  earlier: Entry<LessonRecord>;
  onOther: () => void;
}): ReactElement {
  const { work, result } = earlier.record;
  const panel = useFocusOnShow<HTMLDivElement>();
  return (
    <div ref={panel} className="grid grid-cols-1 gap-2">
      <p tabIndex={-1} data-focus className="font-serif text-lg font-bold outline-none">
        {`${work!.name} has already ${result ? 'finished' : 'begun'} this here.`}
      </p>
      <button type="button" className="button button-primary" onClick={() => showLesson(earlier)}>
        {result ? 'Show my code' : 'Carry on'}
      </button>
      {result && <StartButton start={async () => beginNextAttempt(earlier.record)}>Try again</StartButton>}
      <button type="button" className="button" onClick={onOther}>
        That was someone else
      </button>
    </div>
  );
}

function Welcome({ work, questions }: { work: Work; questions: Asked[] }): ReactElement {
  const [name, setName] = useState<string | null>(null);
  const [namesake, setNamesake] = useState('');
  const earlier = useAnswer(name, async (signal) => {
    const attempt = await latestAttempt(work.id, name!);
    if (!attempt && !signal.aborted) beginFirstAttempt(work, questions, name!);
    return attempt;
  });
  return (
    <Cover title={work.title}>
      <p>
        {`${plural(questions.length, 'question')} to find on an island. Your first answer to each is the one that counts, and at the end you get a code to hand in.`}
      </p>
      {earlier ? (
        <Returning
          earlier={earlier}
          onOther={() => {
            setNamesake(name!);
            setName(null);
          }}
        />
      ) : (
        <>
          <NameForm action="Start" onName={setName} />
          <p className="-mt-2 text-sm text-faded">
            {namesake
              ? `Add an initial or a surname, so that your teacher can tell you from the other ${namesake}.`
              : 'Check that it is yours: your teacher will see it. Nothing is sent anywhere until you hand in your code.'}
          </p>
        </>
      )}
    </Cover>
  );
}

function FromFile({ problem }: { problem?: string }): ReactElement {
  const [fault, setFault] = useState(problem);
  async function open(file: File): Promise<void> {
    const packed = file.size < 5_000_000 && findPackedWork(await file.text().catch(() => ''));
    if (packed) location.hash = workAddress(packed);
    else setFault(`${quoted(file.name)} is not an assignment’s file.`);
  }
  return (
    <Cover title={problem ? 'This assignment will not open' : 'Open an assignment'}>
      <p role="alert" className="font-semibold text-accent empty:hidden">
        {fault}
      </p>
      <p>
        Follow your teacher’s link, or choose the file that they gave you. The codes of finished work are in
        the logbook.
      </p>
      <FileButton label="Choose a file" onFile={(file) => void open(file)} />
      <a href="#/statistics" className="button">
        Logbook
      </a>
    </Cover>
  );
}

function FromLink({ packed }: { packed: string }): ReactElement | null {
  const opened = useAnswer(packed, async (): Promise<{ work: Work; questions: Asked[] } | Problem> => {
    const work = await unpackWork(packed);
    if (isProblem(work)) return work;
    const questions = await askAll(work.items);
    return isProblem(questions) ? questions : { work, questions };
  });
  if (!opened) return null;
  return isProblem(opened) ? <FromFile problem={opened.problem} /> : <Welcome {...opened} />;
}

export default function WorkPage({ query }: { query: string }): ReactElement {
  if (/^lesson/i.test(query)) return <LessonTable place="work" />;
  return query ? <FromLink key={query} packed={findPackedWork(`#/work?${query}`) ?? ''} /> : <FromFile />;
}
