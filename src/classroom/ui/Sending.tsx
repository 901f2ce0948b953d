import { correction, generate } from 'lean-qr';
import type { ReactElement } from 'react';
import { describeDay } from '../../core/days';
import { range } from '../../core/lists';
import { LONGEST_LINK } from '../../core/packing';
import { isProblem } from '../../core/result';
import { grouped, sentences } from '../../core/words';
import { linkTo } from '../../platform/address';
import { saveAs } from '../../platform/files';
import { isFromBank } from '../../questions/own/item';
import { Button, LinkButton } from '../../ui/Button';
import { CopyBox } from '../../ui/CopyBox';
import { More } from '../../ui/More';
import { Opener } from '../../ui/Opener';
import { useAnswer } from '../../ui/useAnswer';
import { openWork } from '../opening';
import { LONGEST_SAFE_LINK } from '../rules/link';
import { type Work } from '../rules/work';
import { workFile } from '../rules/work-file';
import { addressForPupils } from '../sending';
import { assignmentAddress } from '../store';
import { Projection } from './Projection';

/** Above so many squares across, a phone at the back of a room cannot tell them apart. */
const SCANS_FROM_AFAR = 90;
const QUIET_ZONE = 4;

function QrCode({ link }: { link: string }): ReactElement {
  const code = generate(link, { minCorrectionLevel: correction.L });
  const places = range(0, code.size - 1);
  const squares = places.flatMap((y) =>
    places.flatMap((x) => (code.get(x, y) ? [`M${x} ${y}h1v1h-1z`] : [])),
  );
  const side = code.size + 2 * QUIET_ZONE;
  return (
    <div className="flex flex-wrap items-center justify-center gap-x-6">
      <svg
        role="img"
        aria-label="QR code of the link"
        viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`}
        className="artwork size-[min(100cqw,100cqh)] bg-[#fff]"
      >
        <path d={squares.join('')} shapeRendering="crispEdges" />
      </svg>
      <p className="max-w-64 grow basis-40 py-2 font-serif text-xl">
        {`Point your camera at this.${code.size > SCANS_FROM_AFAR ? ' It is fine-grained, so zoom in or come close.' : ''}`}
      </p>
    </div>
  );
}

function describeSending({ test, items, tasks = [], due }: Work): string {
  const isFromCourse = items.some(isFromBank) || tasks.some((task) => 'step' in task);
  return sentences([
    due && `Pupils are told that it is due on ${describeDay(due)}.`,
    test &&
      'This is a test: the link holds no answers, and pupils learn nothing of their marks until you tell them.',
    test &&
      (isFromCourse
        ? 'It cannot stop them running the Python, or finding it in the course.'
        : 'It cannot stop them looking things up.'),
    !test &&
      items.length > 0 &&
      'This is for practice, not exams: a determined pupil can dig the answers out of a link.',
    tasks.length > 0 && 'Programs come in each pupil’s code or file, and are checked on this device.',
  ]);
}

export function Sending({ work }: { work: Work }): ReactElement | null {
  const sent = useAnswer(`${work.id} ${work.due}`, () => addressForPupils(work));
  if (!sent) return null;
  if (isProblem(sent)) return <p role="alert">{sent.problem}</p>;
  const link = linkTo(sent.address);
  const isShort = link.length <= LONGEST_SAFE_LINK;
  const isLinked = link.length <= LONGEST_LINK;
  const file = (
    <Button
      primary={!isShort}
      onClick={() => saveAs(work.title, '.html', workFile(work.title, link, 'pupil'))}
    >
      Download as a file
    </Button>
  );
  return (
    <section className="card grid w-full grid-cols-1 gap-2 p-3 roomy:p-4">
      <h2 className="text-xl">Send it to the class</h2>
      {!isShort && (
        <div className="flex flex-wrap items-center gap-2">
          <p className="grow basis-64 font-semibold">
            {isLinked
              ? `The link has ${grouped(link.length)} characters, which is too many for a QR code, and for some chats and course pages.`
              : `At ${grouped(Math.round(link.length / 1000))} kB, this is too large for a link.`}{' '}
            Attach the file instead: pupils open it to begin.
          </p>
          {file}
        </div>
      )}
      {isLinked && (
        <CopyBox text={link} label="Link for pupils" action="Copy link" rows={2}>
          {isShort && (
            <Opener label="Show QR code">
              {(close) => (
                <Projection title={work.title} onDismiss={close}>
                  <QrCode link={link} />
                </Projection>
              )}
            </Opener>
          )}
          <a href={`${link}&try`} className="button">
            Try it
          </a>
        </CopyBox>
      )}
      <p className="text-sm text-faded">{describeSending(work)}</p>
      <div className="flex flex-wrap gap-x-2">
        {!isLinked && <Button onClick={() => openWork(link, 'pupil', '&try')}>Try it</Button>}
        <More label="Other ways to send it">
          {isShort && file}
          <LinkButton to={`${assignmentAddress(work.id)}&print=sheet`}>Worksheet</LinkButton>
          <LinkButton to={`${assignmentAddress(work.id)}&print=key`}>Answer key</LinkButton>
        </More>
      </div>
    </section>
  );
}
