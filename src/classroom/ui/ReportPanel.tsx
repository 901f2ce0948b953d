import { type ReactElement, type ReactNode, useId, useMemo, useRef, useState } from 'react';
import { groupBy, sum } from '../../core/lists';
import { plural, quoted, sentences } from '../../core/words';
import { listDocuments } from '../../logbook/documents';
import { useLogbook } from '../../logbook/ui/useLogbook';
import type { Asked } from '../../questions/own/posing';
import { type Assignment, ASSIGNMENTS } from '../rules/assignment';
import { findCodes, type HandIn, markOf } from '../rules/code';
import { reportCsv } from '../rules/csv';
import { type ClassReport, makeReport } from '../rules/report';
import type { Work } from '../rules/work';
import { addCodes, removeCodes } from '../store';
import { DeleteButton, saveAs } from './controls';
import { GoingThrough, MostMissed } from './MostMissed';
import { ReportGrid } from './ReportGrid';

const LONGEST_PASTE = 5_000_000;
const TYPING_PAUSE_MS = 400;

function CodeBox({ work }: { work: Work }): ReactElement {
  const [outcome, setOutcome] = useState('');
  const box = useRef<HTMLTextAreaElement>(null);
  const typing = useRef<ReturnType<typeof setTimeout>>(undefined);
  const id = useId();

  async function add(text: string): Promise<void> {
    clearTimeout(typing.current);
    if (text.length > LONGEST_PASTE)
      return setOutcome('That is more than 5 million characters. Paste it in parts.');
    const found = findCodes(text);
    if (found.codes.length + found.damaged.length === 0)
      return setOutcome('There is no code in that. A code begins “FOG1-”.');
    box.current!.value = '';
    const added = await addCodes(work.id, found);
    // Once the report has been drawn beneath it.
    setTimeout(() => box.current?.parentElement!.scrollIntoView(), TYPING_PAUSE_MS);
    const repeats = found.codes.length - added;
    setOutcome(
      sentences([
        `Added ${plural(added, 'code')}.`,
        repeats > 0 && `${repeats} already here.`,
        found.damaged.length > 0 && `${found.damaged.length} damaged.`,
      ]),
    );
  }

  return (
    <div className="grid scroll-mt-12 grid-cols-1 gap-1.5">
      <label htmlFor={id} className="font-semibold">
        Paste codes
      </label>
      <textarea
        ref={box}
        id={id}
        rows={2}
        spellCheck={false}
        className="field py-2 text-base"
        placeholder="A column of a form’s responses, a chat, emails: anything with codes in it"
        onPaste={(event) => {
          if (event.currentTarget.value !== '') return;
          event.preventDefault();
          void add(event.clipboardData.getData('text/plain'));
        }}
        // A code that is being typed in is not damaged, only unfinished.
        onInput={({ currentTarget: { value } }) => {
          clearTimeout(typing.current);
          typing.current = setTimeout(
            () => value.length <= LONGEST_PASTE && findCodes(value).codes.length > 0 && void add(value),
            TYPING_PAUSE_MS,
          );
        }}
      />
      <div className="flex flex-wrap items-center gap-x-3">
        <button
          type="button"
          className="button"
          onClick={() => box.current!.value.trim() && void add(box.current!.value)}
        >
          Add codes
        </button>
        <p role="status" className="text-sm font-semibold">
          {outcome}
        </p>
      </div>
    </div>
  );
}

function Unmarked({
  work,
  strays,
  damaged,
}: {
  work: Work;
  strays: ClassReport['strays'];
  damaged: string[];
}): ReactNode {
  const assignments = useLogbook(null, (reader) => listDocuments(reader, ASSIGNMENTS));
  const ownerOf = ({ mark }: HandIn): Work | undefined =>
    assignments?.find(({ id }) => markOf(id) === mark && id !== work.id);
  const movable = strays.filter(ownerOf);
  async function move(): Promise<void> {
    for (const [id, group] of groupBy(movable, (stray) => ownerOf(stray)!.id))
      await addCodes(id, { codes: group.map(({ code }) => code), damaged: [] });
    await removeCodes(
      work.id,
      movable.map(({ code }) => code),
    );
  }
  return (
    strays.length + damaged.length > 0 && (
      <section className="card border-accent p-3 text-sm">
        <h3 className="text-lg">Not marked</h3>
        <ul aria-label="Not marked" className="space-y-1 wrap-anywhere">
          {strays.slice(0, 300).map((stray) => (
            <li key={stray.code}>
              <b>For another assignment:</b>{' '}
              {`${stray.name}’s code${ownerOf(stray) ? `, for ${quoted(ownerOf(stray)!.title, 80)}` : ''}.`}
            </li>
          ))}
          {damaged.slice(0, 300).map((line) => (
            <li key={line}>
              <b>Damaged or cut short, so ask for it again:</b> <span className="text-faded">{line}</span>
            </li>
          ))}
        </ul>
        <div className="mt-2 flex flex-wrap gap-2">
          {movable.length > 0 && (
            <button type="button" className="button" onClick={() => void move()}>
              Move to the right report
            </button>
          )}
          <DeleteButton
            label="Clear these"
            action="Clear"
            title="Clear what was not marked?"
            onDelete={() => removeCodes(work.id, [...strays.map(({ code }) => code), ...damaged])}
          >
            The rest of the report stays.
          </DeleteButton>
        </div>
      </section>
    )
  );
}

export function ReportPanel({ work, questions }: { work: Assignment; questions: Asked[] }): ReactElement {
  const { codes, damaged } = work;
  const report = useMemo(() => makeReport(work.id, questions, codes), [work.id, questions, codes]);
  const [isProjecting, setProjecting] = useState(false);
  const { pupils } = report;
  const average = sum(report.questions.map(({ right }) => right)) / pupils;

  return (
    <section className="grid grid-cols-1 gap-3">
      <div className="card grid grid-cols-1 gap-2 p-3 roomy:p-4">
        <h2 className="text-xl">Class report</h2>
        <CodeBox work={work} />
      </div>
      <Unmarked work={work} strays={report.strays} damaged={damaged} />
      {pupils > 0 && (
        <>
          <div className="flex flex-wrap items-center gap-2">
            <p className="grow basis-64 font-serif text-xl font-bold">{`${plural(pupils, 'pupil')}, with ${Number(average.toFixed(1))} of ${questions.length} right on average`}</p>
            <button type="button" className="button button-primary" onClick={() => setProjecting(true)}>
              Go through on the projector
            </button>
            <button
              type="button"
              className="button"
              onClick={() => saveAs(work.title, ' report.csv', reportCsv(report))}
            >
              Export CSV
            </button>
            <DeleteButton
              label="Delete report"
              title="Delete this report?"
              onDelete={() => removeCodes(work.id, [...codes, ...damaged])}
            >
              Every pupil’s name and answers are taken off this device. The assignment stays.
            </DeleteButton>
          </div>
          <ReportGrid report={report} onRemove={({ code }) => removeCodes(work.id, [code])} />
          <MostMissed report={report} />
        </>
      )}
      {isProjecting && <GoingThrough report={report} onDismiss={() => setProjecting(false)} />}
    </section>
  );
}
