import { type ReactElement, useState } from 'react';
import OUTLINE from 'virtual:outline';
import { isProblem } from '../../../core/result';
import { quoted } from '../../../core/words';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { describeContents, describeTime, NOTHING, suggestedTitle, taskOf } from '../../rules/gathering';
import { freshVariant } from '../../rules/history';
import type { Task } from '../../rules/task';
import { exerciseOf } from '../../rules/written';
import { SetWorkDialog } from '../SetWorkDialog';
import { Foot } from './Foot';
import { GatheredList } from './GatheredList';
import type { Choosing } from './useChoosing';

/** What has been gathered, in brief, along the foot of the page. */
export function GatheredBar({ choosing }: { choosing: Choosing }): ReactElement | null {
  const { contents, gathered, earlier, news, keep } = choosing;
  const [opened, open] = useState<'list' | 'set'>();
  const summary = describeContents(contents);
  if (!summary && opened) open(undefined);
  if (!summary) return null;

  const tasks = [...contents.steps.map(taskOf), ...contents.written.map(exerciseOf)].filter(
    (task): task is Task => !isProblem(task),
  );
  const unfinished = contents.written.find((each) => isProblem(exerciseOf(each)));
  function close(): void {
    // What was said of a swap is of no use once the list is out of sight.
    keep(gathered);
    open(undefined);
  }
  function set(): void {
    if (unfinished) keep(gathered, `${quoted(unfinished.title)} is not ready. Finish it, or remove it.`);
    open(unfinished ? 'list' : 'set');
  }
  const bar = (other: string, onOther: () => void): ReactElement => (
    <div className="flex flex-wrap items-center justify-end gap-x-1.5 gap-y-1">
      <div role="status" className="contents leading-tight">
        {news && <p className="basis-full border-b border-rule pb-1.5 text-sm font-semibold">{news}</p>}
        <p className="min-w-0 grow basis-32 text-sm leading-tight md:text-base">
          <b>{summary}</b> <span className="block text-faded">{`${describeTime(contents)} for a pupil`}</span>
        </p>
      </div>
      <Button onClick={onOther}>{other}</Button>
      <Button primary className="md:px-8" onClick={set}>
        Set
      </Button>
    </div>
  );

  return (
    <>
      <Foot label="Gathered">{bar('Review', () => open('list'))}</Foot>
      {opened === 'list' && (
        <Dialog title="The work so far" wide onDismiss={close}>
          <GatheredList choosing={choosing} />
          <div className="sticky -bottom-[16px] mt-2 border-t border-rule bg-card py-2 roomy:-bottom-6">
            {bar('Add more', close)}
          </div>
        </Dialog>
      )}
      {opened === 'set' && (
        <SetWorkDialog
          isChosen
          draft={{
            title: suggestedTitle(
              contents,
              OUTLINE,
              earlier.map(({ title }) => title),
            ),
            items: contents.questions.map((id) => freshVariant(id, earlier)),
            tasks: tasks.length > 0 ? tasks : undefined,
          }}
          onSet={() => keep(NOTHING)}
          onDismiss={close}
        />
      )}
    </>
  );
}
