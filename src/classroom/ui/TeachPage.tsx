import { type ReactElement, useEffect } from 'react';
import { COMMON_VIEWS } from '../../island/obstacles/views';
import { CHEST, EXPLORER } from '../../island/ui/map/pieces';
import { findDocument } from '../../logbook/documents';
import { logbook } from '../../logbook/logbook';
import type { DocumentKind } from '../../logbook/rules/document';
import { useLogbook } from '../../logbook/ui/useLogbook';
import { useIsShared } from '../../platform/company';
import { saveAs } from '../../platform/files';
import { useSettings } from '../../platform/settings';
import { Button, LinkButton } from '../../ui/Button';
import { DeadEnd } from '../../ui/DeadEnd';
import { deferred } from '../../ui/deferred';
import { Emblem } from '../../ui/Emblem';
import { More } from '../../ui/More';
import { useAnswer } from '../../ui/useAnswer';
import { ASSIGNMENTS } from '../rules/assignment';
import { templateCsv } from '../rules/csv';
import { findPackedWork } from '../rules/envelope';
import { packIdIn, PACKS } from '../rules/pack';
import { AssignmentPage } from './AssignmentPage';
import { Bring } from './Bring';
import { CodeBox } from './CodeBox';
import { NewPack, PackPage } from './PackPage';
import { Page } from './Page';
import { Marking } from './report/Marking';
import { Shelves } from './Shelves';
import { TeachersCopyPage } from './TeachersCopy';
import { useClasses } from './useClasses';
import { Worksheet } from './Worksheet';

const FeedbackSheets = deferred(() => import('./report/FeedbackSheets'));
const ClassPage = deferred(() => import('./class/ClassPage'));
const PythonPage = deferred(() => import('./choosing/PythonPage'));

const STEPS = [
  {
    drawing: COMMON_VIEWS.arithmetic.piece,
    title: 'Bring questions',
    text: 'On any subject, from whatever you already have.',
  },
  { drawing: EXPLORER, title: 'Send a link', text: 'Each pupil answers them on an island of their own.' },
  {
    drawing: CHEST,
    title: 'Paste back their codes',
    text: 'See who understood what. No accounts, and no server.',
  },
];

function HowItWorks(): ReactElement {
  return (
    <ol
      aria-label="How it works"
      className="-mt-1 grid grid-cols-[repeat(auto-fit,minmax(6rem,1fr))] gap-2 md:gap-4"
    >
      {STEPS.map(({ drawing, title, text }, place) => (
        <li
          key={title}
          className="flex items-center gap-x-2.5 text-sm leading-tight max-md:flex-col max-md:text-center"
        >
          <Emblem className="size-11 md:size-14">{drawing}</Emblem>
          <p>
            <b className="block font-serif leading-tight md:text-lg">{`${place + 1}. ${title}`}</b>{' '}
            <span className="max-md:sr-only">{text}</span>
          </p>
        </li>
      ))}
    </ol>
  );
}

function Home(): ReactElement | null {
  const [isShared, isPupil] = [useIsShared(), useSettings((settings) => settings.isPupil)];
  const hasClasses = Boolean(useClasses()?.length);
  useEffect(() => void (hasClasses && ClassPage.prepare!().catch(() => undefined)), [hasClasses]);
  // What this tab remembers of a paste may have been erased while it was away.
  if (!useAnswer(logbook, () => logbook.settled.then(() => true))) return null;
  return (
    <Page title="Classroom">
      {isShared && isPupil && (
        <p className="text-sm font-semibold">
          Packs and reports belong to the person who made them. If yours are missing, press the name at the
          top of the page.
        </p>
      )}
      <Bring intro={<HowItWorks />}>
        <Shelves>
          {(assignments) => (
            <>
              <CodeBox />
              <Marking assignments={assignments} />
            </>
          )}
        </Shelves>
        <div className="flex flex-wrap gap-2">
          <LinkButton to="/teach?python">Set Python work</LinkButton>
          <More>
            <LinkButton to="/teach?class">New class</LinkButton>
            <LinkButton to="/teach?pack">Write a pack by hand</LinkButton>
            <Button onClick={() => saveAs('Fogbound template', '.csv', templateCsv())}>
              Download a template
            </Button>
          </More>
        </div>
      </Bring>
    </Page>
  );
}

function Stored<View extends { title: string }>(props: {
  kind: DocumentKind<View>;
  id: string;
  children: (view: View) => ReactElement;
}): ReactElement | null {
  const { kind, id, children } = props;
  const view = useLogbook(id, (reader) => findDocument(reader, kind, id));
  if (view === undefined) return null;
  if (view) return children(view);
  return (
    <DeadEnd
      title={`No such ${kind.name} here`}
      reason={`It was deleted, or is kept by another person or in another browser. This address is a teacher’s own page: pupils need the link that it shows.`}
      way={['Classroom', '/teach']}
    />
  );
}

export default function TeachPage({ query }: { query: string }): ReactElement {
  const fields = new URLSearchParams(query.toLowerCase());
  const [pack, set, print] = [fields.get('pack'), fields.get('set'), fields.get('print')];
  if (fields.has('copy'))
    return <TeachersCopyPage packed={findPackedWork(`#/teach?${query}`, 'teacher') ?? ''} />;
  if (fields.has('class')) return <ClassPage fields={fields} />;
  if (fields.has('python')) return <PythonPage fields={fields} />;
  if (pack === '') return <NewPack />;
  if (pack)
    return (
      <Stored key={query} kind={PACKS} id={packIdIn(pack)}>
        {(view) => <PackPage pack={view} />}
      </Stored>
    );
  if (!set) return <Home />;
  return (
    <Stored key={query} kind={ASSIGNMENTS} id={set}>
      {(view) =>
        print === 'feedback' ? (
          <FeedbackSheets work={view} only={fields.get('code')} />
        ) : print ? (
          <Worksheet work={view} isKey={print === 'key'} />
        ) : (
          <AssignmentPage assignment={view} code={fields.get('code') ?? undefined} />
        )
      }
    </Stored>
  );
}
