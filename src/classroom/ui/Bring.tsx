import { type ReactElement, type ReactNode, useEffect, useEffectEvent, useId, useRef, useState } from 'react';
import { isProblem, type Problem } from '../../core/result';
import { grouped, quoted } from '../../core/words';
import { Alert } from '../../ui/Alert';
import { FileButton } from '../../ui/FileButton';
import { useAnswer } from '../../ui/useAnswer';
import { forgetPaste, recallMendedFile, recallPaste, rememberFile, rememberPaste } from '../pasted';
import { contentsOf, readInBackground, startReader } from '../reader-client';
import { LARGEST_FILE_MB } from '../reading/limits';
import type { Decisions, Reading } from '../reading/reading';
import { findPackedWork } from '../rules/envelope';
import { type Sent, unpackWork } from '../rules/link';
import { MOST_IN_PACK } from '../rules/pack';
import { Preview } from './Preview';
import { CopyOffer } from './TeachersCopy';

interface Source {
  contents: string | Uint8Array;
  /** Absent for what is in the box. */
  name?: string;
  decisions: Decisions;
}

/** A browser takes seconds to lay out much more than this in a box. */
const MOST_IN_BOX = 100_000;
const TYPING_PAUSE_MS = 250;

const IS_A_PICTURE: Problem = {
  problem:
    'That is a picture, and Fogbound cannot read the words in one. To put it in a question, open that question’s editor and drop it there.',
};

type Outcome = Reading | Problem | { work: Sent };

async function read({ contents, decisions }: Source, signal: AbortSignal): Promise<Outcome> {
  const packed = typeof contents === 'string' && findPackedWork(contents, 'teacher');
  if (packed) {
    const work = await unpackWork(packed, 'teacher');
    return isProblem(work) ? work : { work };
  }
  if (typeof contents === 'string' && findPackedWork(contents, 'pupil'))
    return {
      problem:
        'This is the pupils’ copy, which opens no report. Where the assignment was set, press “Mark on another device” for the teacher’s own.',
    };
  if (typeof contents === 'string' && /FOG1-\w{20}/.test(contents))
    return {
      problem: 'These are pupils’ codes. They go in “Paste codes”, on the device where the work was set.',
    };
  return readInBackground(contents, signal, async (reader) => reader.readQuestions(contents, decisions));
}

function firstSource(): Source | null {
  return recallPaste() ? { contents: recallPaste(), decisions: {} } : null;
}

/** Where questions come in. Its children stand where the preview will. */
export function Bring({ intro, children }: { intro: ReactNode; children: ReactNode }): ReactElement {
  const [source, setSource] = useState(firstSource);
  const [shown, setShown] = useState<{ source: Source; outcome: Outcome } | null>(null);
  const [refusal, setRefusal] = useState<Problem>();
  const [isChanging, setChanging] = useState(false);
  const [isOver, setOver] = useState(false);
  const box = useRef<HTMLTextAreaElement>(null);
  const typing = useRef<ReturnType<typeof setTimeout>>(undefined);
  const id = useId();

  useEffect(startReader, []);
  useAnswer(source, async (signal) => {
    const outcome = await read(source!, signal);
    if (signal.aborted) return;
    const isNewFile = source!.name !== undefined && source!.contents !== shown?.source.contents;
    // A file that will not do leaves what was there, with all that has been done to it.
    if (isNewFile && isProblem(outcome)) {
      setSource(shown?.source ?? null);
      return setRefusal(outcome);
    }
    if (isNewFile) {
      box.current!.value = '';
      rememberPaste('');
      rememberFile(source!.name!);
    }
    setShown({ source: source!, outcome });
  });

  function bring(contents: Source['contents'] | Problem, name?: string): void {
    clearTimeout(typing.current);
    setChanging(false);
    const isText = typeof contents === 'string';
    if (!isText && isProblem(contents)) return setRefusal(contents);
    setRefusal(undefined);
    if (isText && name === undefined) {
      if (contents.trim() === '') return clear();
      rememberPaste(contents.length <= MOST_IN_BOX ? contents : '');
    }
    setSource({ contents, name, decisions: {} });
  }
  function clear(): void {
    forgetPaste();
    setSource(null);
    setShown(null);
  }
  function bringFile(file: File): void {
    if (file.type.startsWith('image/')) return setRefusal(IS_A_PICTURE);
    setChanging(true);
    void contentsOf(file).then((contents) => bring(contents, file.name));
  }

  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setOver(event.type === 'dragover');
    if (event.type === 'drop' && event.dataTransfer.files[0]) bringFile(event.dataTransfer.files[0]);
  });
  useEffect(() => {
    const stop = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      window.addEventListener(type, (event) => onDrag(event), { signal: stop.signal });
    return () => stop.abort();
  }, []);

  const outcome = shown?.outcome;
  const isStale = isChanging || (source !== null && shown?.source !== source);
  return (
    <>
      {/* On a phone, what explains makes way for the next step. */}
      <div className={source ? 'max-md:hidden' : undefined}>{intro}</div>
      <section
        className={`card grid grid-cols-1 gap-2 p-3 roomy:p-4 ${isOver ? 'outline-3 outline-accent outline-dashed' : ''}`}
      >
        <label htmlFor={id} className="font-serif text-xl font-bold">
          Paste questions
        </label>
        <textarea
          ref={box}
          id={id}
          rows={4}
          wrap="off"
          autoComplete="off"
          spellCheck={false}
          className="field py-2 font-mono text-base"
          placeholder={'Paste a quiz, or type one:\n1. Which side is port?\na) Left *\nb) Right'}
          aria-describedby={`${id}-forms`}
          defaultValue={recallPaste()}
          onPaste={(event) => {
            const text = event.clipboardData.getData('text/plain');
            if (text.length <= MOST_IN_BOX) return;
            event.preventDefault();
            bring(text, 'Pasted questions');
          }}
          onInput={({ currentTarget: { value } }) => {
            clearTimeout(typing.current);
            if (source === null) return bring(value);
            setChanging(true);
            typing.current = setTimeout(() => bring(value), TYPING_PAUSE_MS);
          }}
        />
        <div className="flex flex-wrap items-center gap-2">
          <FileButton label="Choose a file" onFile={bringFile} />
          <p
            id={`${id}-forms`}
            className={`grow basis-72 text-sm leading-tight text-faded ${outcome && 'items' in outcome ? 'max-md:hidden' : ''}`}
          >
            {`A quiz, a Word file or a spreadsheet; or what Kahoot, Quizizz, Socrative, Blooket, Gimkit, Quizlet, Anki or Moodle uses. At most ${grouped(MOST_IN_PACK)} rows and ${LARGEST_FILE_MB} MB.`}
          </p>
        </div>
        <Alert>{refusal?.problem ?? (outcome && isProblem(outcome) && outcome.problem)}</Alert>
      </section>
      {isStale && (!outcome || source?.name !== shown.source.name) && <p role="status">Reading…</p>}
      {!source && recallMendedFile() && (
        <p
          role="note"
          className="font-semibold wrap-anywhere"
        >{`Choose ${quoted(recallMendedFile(), 80)} again, and the changes that you made to it come back.`}</p>
      )}
      {outcome && 'work' in outcome && (
        <CopyOffer work={outcome.work} go={(address) => (location.hash = address)} />
      )}
      {source && outcome && 'items' in outcome ? (
        <Preview
          key={shown.source.name}
          reading={outcome}
          name={shown.source.name}
          decisions={source.decisions}
          isStale={isStale}
          onDecide={(more) => setSource({ ...source, decisions: { ...source.decisions, ...more } })}
          onClear={() => bring((box.current!.value = ''))}
        />
      ) : (
        children
      )}
    </>
  );
}
