import { type ReactElement, type ReactNode, useState } from 'react';
import { Words } from '../../python/ui/Words';
import { LinkButton } from '../../ui/Button';
import { deferred } from '../../ui/deferred';
import { Dialog } from '../../ui/Dialog';
import { Icon } from '../../ui/Icon';
import { ToolButton } from '../../ui/ToolButton';
import { useFocusOnShow } from '../../ui/useFocusOnShow';
import { type Help, HintsDialog } from './HintsDialog';
import { Paragraphs, READING } from './Paragraphs';
import type { Kept } from './useKept';

const Reference = deferred(() => import('../Reference'));

interface Props {
  title: string;
  /** Where it stands, which is also the way back. */
  place: { name: string; address: string };
  /** How far through its chapter it is, from 0 to 1. */
  share?: number;
  /** The reference goes at least as far as this step. */
  step?: string;
  text: string;
  /** What to do, in a word, and in full. */
  task?: [verb: string, words: string];
  help?: Help;
  /** Where hints and solving are noted. */
  kept: Kept;
  children?: ReactNode;
}

export function ToDo({ verb, words }: { verb: string; words: string }): ReactElement {
  return (
    <p className={`rounded-r-lg border-l-4 border-gold bg-gold/15 px-2 py-1 whitespace-pre-line ${READING}`}>
      <b className="font-serif">{verb}</b> <Words text={words} />
    </p>
  );
}

export function Task({ title, place, share, step, text, task, help, kept, children }: Props): ReactElement {
  const [opened, open] = useState<'hints' | 'reference'>();
  const top = useFocusOnShow<HTMLDivElement>();
  const close = (): void => open(undefined);
  function hint(): void {
    if (!kept.program?.hints) kept.note({ 'hint 1': 1 });
    open('hints');
  }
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
            {kept.program?.solvings[0] && (
              <span role="img" aria-label="solved" className="text-accent">
                ✓
              </span>
            )}
          </h1>
        </div>
        <ToolButton icon="book" label="Reference" onClick={() => open('reference')} />
        {help?.hints[0] && <ToolButton icon="lantern" label="Hint" onClick={hint} />}
      </div>
      {share !== undefined && (
        <div aria-hidden="true" className="h-1 shrink-0 rounded bg-rule/40">
          <div className="h-full rounded bg-accent" style={{ width: `${100 * share}%` }} />
        </div>
      )}
      {text && <Paragraphs text={text} />}
      {task && <ToDo verb={task[0]} words={task[1]} />}
      {children}
      {opened === 'hints' && <HintsDialog help={help!} kept={kept} onDismiss={close} />}
      {opened === 'reference' && (
        <Dialog title="Reference" wide onDismiss={close}>
          <Reference step={step} />
        </Dialog>
      )}
    </>
  );
}
