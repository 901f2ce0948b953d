import type { ReactElement } from 'react';
import { LONGEST_LINK } from '../../core/packing';
import { isProblem } from '../../core/result';
import { quoted } from '../../core/words';
import { linkTo, replaceAddress } from '../../platform/address';
import { saveAs } from '../../platform/files';
import { Button } from '../../ui/Button';
import { CopyBox } from '../../ui/CopyBox';
import { Dialog } from '../../ui/Dialog';
import { Opener } from '../../ui/Opener';
import { useAnswer } from '../../ui/useAnswer';
import { wholePacked } from '../opening';
import { forgetPaste } from '../pasted';
// The teacher's own link and file, which take an assignment to another device for marking.
import type { Assignment } from '../rules/assignment';
import { addressOfWork, type Sent, unpackWork } from '../rules/link';
import { lastWordOn } from '../rules/rulings';
import { workFile } from '../rules/work-file';
import { assignmentAddress, keepTeachersCopy } from '../store';
import { Page } from './Page';
import { WorkOpener } from './WorkOpener';

function CopyDialog({ work, onDismiss }: { work: Assignment; onDismiss: () => void }): ReactElement | null {
  const link = useAnswer(work.id, async () =>
    linkTo(await addressOfWork({ ...work, lastWord: lastWordOn(work) }, 'teacher')),
  );
  if (!link) return null;
  const file = (
    <Button
      onClick={() => saveAs(`${work.title} (teacher’s copy)`, '.html', workFile(work.title, link, 'teacher'))}
    >
      Download as a file
    </Button>
  );
  return (
    <Dialog title="Mark on another device" onDismiss={onDismiss}>
      <p className="mb-2">
        Open this there, and paste the codes into its report. It carries what you have accepted, rejected and
        dropped so far. <b>Keep it from pupils:</b> it opens the answer key.
      </p>
      {link.length > LONGEST_LINK ? (
        file
      ) : (
        <CopyBox text={link} label="Teacher’s link" action="Copy teacher’s link" rows={3}>
          {file}
        </CopyBox>
      )}
    </Dialog>
  );
}

export function TeachersCopyButton({ work }: { work: Assignment }): ReactElement {
  return (
    <Opener label="Mark on another device">{(close) => <CopyDialog work={work} onDismiss={close} />}</Opener>
  );
}

export function CopyOffer({ work, go }: { work: Sent; go: (address: string) => void }): ReactElement {
  async function open(): Promise<void> {
    forgetPaste();
    await keepTeachersCopy(work);
    go(assignmentAddress(work.id));
  }
  return (
    <section className="card flex flex-wrap items-center gap-2 p-3">
      <p className="grow basis-56 wrap-anywhere">{`This is the teacher’s copy of ${quoted(work.title, 80)}. You can keep its report on this device.`}</p>
      <Button primary onClick={() => void open()}>
        Open its report
      </Button>
    </section>
  );
}

export function TeachersCopyPage(props: { packed: string }): ReactElement | null {
  const packed = wholePacked(props.packed);
  const work = useAnswer(packed ?? null, () => unpackWork(packed!, 'teacher'));
  if (work && !isProblem(work))
    return (
      <Page title={work.title} kind="Assignment">
        <CopyOffer work={work} go={replaceAddress} />
      </Page>
    );
  if (!work && packed !== undefined) return null;
  return (
    <Page title={work ? 'This copy will not open' : 'Open the teacher’s copy'} kind="Assignment">
      <section className="card grid max-w-md grid-cols-1 gap-2 p-3">
        <WorkOpener holder="teacher" problem={work?.problem} />
      </section>
    </Page>
  );
}
