// Where a teacher writes an exercise.
import { type ReactElement, useState } from 'react';
import { isProblem } from '../../../core/result';
import { deleteDocument } from '../../../logbook/documents';
import { logbook } from '../../../logbook/logbook';
import { editOf } from '../../../logbook/rules/document';
import { useLiveDocument } from '../../../logbook/ui/useLiveDocument';
import { replaceAddress } from '../../../platform/address';
import { Fetching } from '../../../python/ui/Fetching';
import { Words } from '../../../python/ui/Words';
import { Button, LinkButton } from '../../../ui/Button';
import { Lines } from '../../../ui/Lines';
import { LONGEST_EXERCISE_TITLE } from '../../rules/task';
import { BLANK, type Draft, lackIn, WRITTEN } from '../../rules/written';
import { CHOOSER } from '../choosing/addresses';
import { Foot, FOOTED } from '../choosing/Foot';
import type { Choosing } from '../choosing/useChoosing';
import { DeleteButton, TitleField } from '../controls';
import { Page } from '../Page';
import { CodeField } from './CodeField';
import { Inputs } from './Inputs';
import { useProof } from './useProof';

interface Props {
  id: string;
  choosing: Choosing;
}

interface FormProps extends Props {
  /** Absent until something has been typed. */
  kept?: Draft;
  edit: (fields: Partial<Draft>) => void;
}

function Form({ id, choosing, kept, edit }: FormProps): ReactElement {
  const draft = kept ?? BLANK;
  const [{ results, outcome }, runAgain] = useProof(draft, (proof) => edit({ proof }));
  const [wantsMore, setWantsMore] = useState(false);
  const unsound = outcome && isProblem(outcome) && outcome.problem;
  const fault = unsound || lackIn(draft);
  const isReady = !fault && outcome !== undefined;
  function use(): void {
    if (!isReady) return;
    choosing.put('written', [id], true);
    replaceAddress(CHOOSER);
  }

  return (
    <div className={FOOTED}>
      <Page title="Write an exercise" kind="Python">
        <div className="grid grid-cols-1 items-start gap-x-6 gap-y-3 md:grid-cols-2">
          <div className="grid grid-cols-1 gap-2">
            <TitleField
              value={draft.title}
              longest={LONGEST_EXERCISE_TITLE}
              onChange={(title) => edit({ title })}
            />
            <Lines label="Task" value={draft.task} onChange={(task) => edit({ task })} />
            <p className="-mt-1 text-sm text-faded">
              Say exactly what to print or return. Code goes between `backticks`.
            </p>
            <CodeField
              label="Your solution"
              code={draft.solution}
              onChange={(solution) => edit({ solution })}
              onRun={runAgain}
            />
          </div>
          <div className="grid grid-cols-1 gap-3">
            <Inputs draft={draft} results={results} onChange={(inputs) => edit({ inputs })} />
            {wantsMore || draft.start || draft.hints ? (
              <div className="grid grid-cols-1 gap-2" onFocus={() => setWantsMore(true)}>
                <CodeField
                  label="Starter code (optional)"
                  code={draft.start}
                  onChange={(start) => edit({ start })}
                  onRun={runAgain}
                />
                <Lines
                  label="Hints, one to a line (optional)"
                  value={draft.hints}
                  onChange={(hints) => edit({ hints })}
                />
              </div>
            ) : (
              <Button className="justify-self-start" onClick={() => setWantsMore(true)}>
                Add starter code or hints
              </Button>
            )}
          </div>
        </div>
        <div className="flex flex-wrap items-center gap-2">
          <LinkButton to={CHOOSER}>Back to Python work</LinkButton>
          {kept && (
            <DeleteButton
              label="Delete"
              title="Delete this exercise?"
              onConfirm={() => (replaceAddress(CHOOSER), deleteDocument(logbook, WRITTEN, id))}
            >
              Work that was set with it stays as it is.
            </DeleteButton>
          )}
          <p className="text-sm text-faded">
            It is saved as you type. Work that is already set does not change.
          </p>
        </div>
      </Page>
      <Foot label="Whether it is ready">
        <Fetching />
        <div className="flex min-h-11 flex-wrap items-center justify-end gap-2">
          <p
            role="status"
            className="line-clamp-3 min-w-0 grow basis-40 text-sm leading-tight wrap-anywhere md:text-base"
          >
            <Words
              text={
                fault ||
                (isReady ? 'It is ready: your solution passes every check.' : 'Running your solution…')
              }
            />
          </p>
          {!unsound && (
            <Button primary aria-disabled={!isReady} onClick={use}>
              {choosing.gathered.written.includes(id) ? 'Done' : 'Add to the work'}
            </Button>
          )}
        </div>
      </Foot>
    </div>
  );
}

export default function WritingPage(props: Props): ReactElement | undefined {
  const live = useLiveDocument(WRITTEN, props.id);
  return (
    live && (
      <Form
        {...props}
        kept={WRITTEN.view(live.doc)?.draft}
        edit={(fields) => live.change((doc) => editOf(doc, fields, Date.now()))}
      />
    )
  );
}
