// Where a pupil says who they are, and so whose logbook the assignment goes in.
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { logbook } from '../../../logbook/logbook';
import type { Person } from '../../../logbook/people';
import { useSettings } from '../../../platform/settings';
import { recall, remember } from '../../../platform/tab-memory';
import { Alert } from '../../../ui/Alert';
import { Button } from '../../../ui/Button';
import { NameForm } from '../../../ui/NameForm';
import { useAnswer } from '../../../ui/useAnswer';
import { useFocusOnShow } from '../../../ui/useFocusOnShow';
import type { Earlier } from '../attempts';
import type { CoverNote } from '../rules/cover';
import type { Welcome } from '../welcome';
import { Cover } from './Cover';
import { Due } from './Due';
import { StartButton } from './StartButton';

/** What a tab remembers across the reload that makes it a pupil's own: the name that they gave. */
const ARRIVING_PUPIL = 'arriving pupil';

function Asking({ text, children }: { text: string; children: ReactNode }): ReactElement {
  const panel = useFocusOnShow<HTMLDivElement>();
  return (
    <div ref={panel} className="grid grid-cols-1 gap-2">
      <p tabIndex={-1} data-focus className="font-serif text-lg font-bold wrap-anywhere outline-none">
        {text}
      </p>
      {children}
    </div>
  );
}

function Returning({ earlier, onOther }: { earlier: Earlier; onOther: () => void }): ReactElement {
  const { name, isFinished, open, again } = earlier;
  return (
    <Asking text={`${name} has already ${isFinished ? 'finished' : 'begun'} this here.`}>
      <Button primary onClick={open}>
        {isFinished ? 'Show my code' : 'Carry on'}
      </Button>
      {again && <StartButton start={async () => again()}>Try again</StartButton>}
      <Button onClick={onOther}>That was someone else</Button>
    </Asking>
  );
}

interface Pupil {
  name: string;
  /** Their person's id, once that is known. Null if they are known to be nobody with a name like theirs. */
  person?: string | null;
}

interface Props extends CoverNote, Partial<Welcome> {
  /** A teacher is trying it, under whatever name. */
  isTrial: boolean;
}

export function PupilWelcome({ title, due, about, enter, isTrial }: Props): ReactElement {
  const [pupil, setPupil] = useState<Pupil | null>(() =>
    recall(ARRIVING_PUPIL) ? { name: recall(ARRIVING_PUPIL), person: logbook.person } : null,
  );
  useEffect(() => remember(ARRIVING_PUPIL, ''), []);
  const [namesake, setNamesake] = useState('');
  const ownName = useSettings(({ name, isPupil }) => (isPupil || namesake ? '' : name));
  const suggested =
    useAnswer(ownName || null, async () => (await import('../attempts')).nameInClass(ownName)) ?? ownName;

  const found = useAnswer(
    enter ? pupil : null,
    async (signal): Promise<{ earlier?: Earlier; alike?: Person; isRefused?: boolean }> => {
      const { handOver, personFor, possibleOwner } = await import('../attempts');
      const { name, person } = pupil!;
      const alike = person === undefined ? await possibleOwner(name) : undefined;
      if (typeof alike === 'object') return { alike };
      const owner = person ?? (alike ? logbook.person : await personFor(name));
      if (signal.aborted) return {};
      if (owner !== logbook.person)
        return { isRefused: !owner || !(await handOver(owner, () => remember(ARRIVING_PUPIL, name))) };
      return { earlier: await enter!(name, signal) };
    },
  );

  function step(): ReactElement {
    const { earlier, alike, isRefused } = found ?? {};
    const askAgain = (): void => {
      setNamesake(pupil!.name);
      setPupil(null);
    };
    if (earlier) return <Returning earlier={earlier} onOther={askAgain} />;
    if (alike)
      return (
        <Asking text={`Are you the ${alike.name} who already uses this device?`}>
          <Button primary onClick={() => setPupil({ ...pupil!, person: alike.id })}>
            Yes, that is me
          </Button>
          <Button onClick={() => setPupil({ ...pupil!, person: null })}>No, I am someone else</Button>
        </Asking>
      );
    return (
      <>
        <NameForm
          action="Start"
          suggested={suggested}
          isAsTyped
          onName={(name) =>
            setPupil({ name, person: isTrial ? logbook.person : namesake ? null : undefined })
          }
        />
        {isRefused && (
          <Alert className="-mt-4 mb-2">
            This browser’s storage is full, so your work could not be kept apart from other people’s. Make
            room, or open the link on another device.
          </Alert>
        )}
        <p className="-mt-2 text-sm text-faded">
          {namesake
            ? `Add an initial or a surname, so that your teacher can tell you from the other ${namesake}.`
            : 'Check that it is yours: your teacher will see it. Nothing is sent anywhere until you hand in your code.'}
        </p>
      </>
    );
  }

  return (
    <Cover title={title}>
      <Due due={due} />
      <p>{about}</p>
      {step()}
    </Cover>
  );
}
