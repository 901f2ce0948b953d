// What a task says, which needs no editor.
import type { ReactElement, ReactNode, Ref } from 'react';
import { Words } from '../../python/ui/Words';
import { LinkButton } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { addressOfChapter } from '../addresses';
import type { SetStep } from '../course/setting';
import { Paragraphs, READING } from './Paragraphs';

export interface Briefing {
  title: string;
  /** Where it stands, which is also the way back. */
  place: { name: string; address: string };
  /** How far through its chapter it is, from 0 to 1. */
  share?: number;
  text: string;
  /** What to do, in a word, and in full. */
  task?: [verb: string, words: string];
}

const VERBS = { change: 'Change it.', order: 'Put it in order.', mend: 'Mend it.', write: 'Write it.' };

export function briefingFor({ chapter, step, place, round }: SetStep, isSolved = false): Briefing {
  const count = chapter.step.length;
  return {
    title: step.title,
    place:
      round > 0
        ? { name: 'Review', address: '/learn' }
        : { name: `${chapter.title}, ${place + 1} of ${count}`, address: addressOfChapter(chapter.id) },
    share: round > 0 ? undefined : (place + Number(isSolved)) / count,
    text: step.text,
    task: step.do === 'predict' ? undefined : [VERBS[step.do], step.task],
  };
}

export function ToDo({ verb, words }: { verb: string; words: string }): ReactElement {
  return (
    <p className={`rounded-r-lg border-l-4 border-gold bg-gold/15 px-2 py-1 whitespace-pre-line ${READING}`}>
      <b className="font-serif">{verb}</b> <Words text={words} />
    </p>
  );
}

interface Props extends Briefing {
  isSolved?: boolean;
  top?: Ref<HTMLDivElement>;
  /** Buttons, beside the title. */
  children?: ReactNode;
}

export function Brief({ title, place, share, text, task, isSolved, top, children }: Props): ReactElement {
  return (
    <>
      <div ref={top} className="flex flex-wrap items-center justify-end gap-1.5">
        <LinkButton to={place.address} aria-label={`Back to ${place.name}`} className="px-0">
          <Icon name="arrow" className="-rotate-90" />
        </LinkButton>
        <div className="min-w-0 grow basis-28 wrap-anywhere">
          <p className="text-xs leading-tight text-faded roomy:text-sm">{place.name}</p>
          <h1 tabIndex={-1} data-focus className="scroll-mt-24 text-lg leading-tight roomy:text-3xl">
            {title}{' '}
            {isSolved && (
              <span role="img" aria-label="solved" className="text-accent">
                ✓
              </span>
            )}
          </h1>
        </div>
        {children}
      </div>
      {share !== undefined && (
        <div aria-hidden="true" className="h-1 shrink-0 rounded bg-rule/40">
          <div className="h-full rounded bg-accent" style={{ width: `${100 * share}%` }} />
        </div>
      )}
      {text && <Paragraphs text={text} />}
      {task && <ToDo verb={task[0]} words={task[1]} />}
    </>
  );
}
