import { type ReactElement, useEffect, useState } from 'react';
import { sentences } from '../../core/words';
import { listDocuments } from '../../logbook/documents';
import { useLogbook } from '../../logbook/ui/useLogbook';
import { isFromBank } from '../../questions/own/item';
import { listingOf } from '../../questions/python/catalogue';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Tick } from '../../ui/Tick';
import { type Marked, type Missed, mostMissed, workFrom } from '../rules/again';
import { ASSIGNMENTS } from '../rules/assignment';
import { titleOfTask } from '../tasks';
import { QuestionCard } from './QuestionList';
import { SetWorkDialog } from './SetWorkDialog';
import { rememberClass } from './useClasses';

const MOST_OFFERED = 24;
const MOST_TICKED = 10;
/** What fewer missed is offered, but not ticked. */
const WIDELY = 1 / 4;

export interface Props {
  title: string;
  marked: Marked[];
  /** Whose work it was, so that a variant is one that they have not had. */
  classId?: string;
  onDismiss: () => void;
}

function Offer({ missed: { item, task, work }, seed }: { missed: Missed; seed: number }): ReactElement {
  const isVaried = item && isFromBank(item) && Boolean(listingOf(item.id)?.variants);
  return (
    <>
      <p className="-mt-2 mb-1 text-sm text-faded wrap-anywhere">
        {sentences([`From ${work.title}.`, isVaried && 'It will have other values and names.'])}
      </p>
      {item ? (
        <QuestionCard item={item} seed={seed} />
      ) : (
        <p className="font-serif text-lg">{`The exercise “${titleOfTask(task!)}”`}</p>
      )}
    </>
  );
}

export default function SetAgain({ title, marked, classId, onDismiss }: Props): ReactElement {
  const earlier = useLogbook(null, (reader) => listDocuments(reader, ASSIGNMENTS))?.filter(
    (work) => work.classId === classId,
  );
  useEffect(() => rememberClass(classId), [classId]);
  const [offered] = useState(() => mostMissed(marked).slice(0, MOST_OFFERED));
  const [ticked, setTicked] = useState(() =>
    offered.filter(
      ({ missed, outOf }, place) => place < MOST_TICKED && (place === 0 || missed / outOf >= WIDELY),
    ),
  );
  const [isSetting, setSetting] = useState(false);
  return (
    <Dialog title="Set these again" wide onDismiss={onDismiss}>
      {offered.length === 0 && <p>Nothing has been missed.</p>}
      <ul
        aria-label="The most missed"
        className="mb-2 grid grid-cols-1 gap-2 [--prompt-size:1.125rem] wide:grid-cols-2"
      >
        {offered.map((each, place) => (
          <li key={each.key} className="rounded-lg border border-rule px-2 pb-2">
            <Tick
              label={`Missed by ${each.missed} of ${each.outOf}`}
              checked={ticked.includes(each)}
              onChange={(isTicked) =>
                setTicked(offered.filter((other) => (other === each ? isTicked : ticked.includes(other))))
              }
            />
            <Offer missed={each} seed={place} />
          </li>
        ))}
      </ul>
      {ticked.length > 0 && (
        <Button primary className="sticky bottom-0 w-full" data-focus onClick={() => setSetting(true)}>
          {`Set the ${ticked.length} ticked`}
        </Button>
      )}
      {isSetting && earlier && (
        <SetWorkDialog
          draft={{ title, ...workFrom(ticked, earlier) }}
          isChosen
          onDismiss={() => setSetting(false)}
        />
      )}
    </Dialog>
  );
}
