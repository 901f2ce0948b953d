import { type ReactElement, useState } from 'react';
import type { Problem } from '../../core/result';
import { logbook } from '../../logbook/logbook';
import type { Person } from '../../logbook/people';
import { useSettings } from '../../platform/settings';
import { Alert } from '../../ui/Alert';
import { Button } from '../../ui/Button';
import { Confirm } from '../../ui/Confirm';
import { Dialog } from '../../ui/Dialog';
import { Initial } from '../../ui/Initial';
import { NameForm } from '../../ui/NameForm';
import { useAnswer } from '../../ui/useAnswer';
import { addPerson, peopleToShow, removePerson, switchTo } from './tasks';

function nameOf({ name }: Person): string {
  return name || 'Guest (no name yet)';
}

export default function PeopleDialog({ onDismiss }: { onDismiss: () => void }): ReactElement | null {
  const [gone, setGone] = useState<string[]>([]);
  const [isRemoving, setRemoving] = useState(false);
  const [leaving, setLeaving] = useState<Person>();
  const [problem, setProblem] = useState('');
  const ownName = useSettings((settings) => settings.name);
  const people = useAnswer(logbook, peopleToShow)
    ?.filter(({ id }) => !gone.includes(id))
    .map((person) => (person.id === logbook.person ? { ...person, name: ownName } : person));
  if (!people) return null;
  const report = (outcome: Problem | undefined): void => setProblem(outcome?.problem ?? '');

  async function remove({ id }: Person): Promise<void> {
    setLeaving(undefined);
    const outcome = await removePerson(id);
    report(outcome);
    if (!outcome) setGone((before) => [...before, id]);
  }

  function choose(person: Person): void {
    if (person.id === logbook.person) onDismiss();
    else if (isRemoving) setLeaving(person);
    else void switchTo(person.id).then(report);
  }

  return (
    <Dialog title="Who is playing?" onDismiss={onDismiss}>
      <ul aria-label="People" className="mb-3 grid grid-cols-1 gap-1.5">
        {people.map((person) => {
          const isYou = person.id === logbook.person;
          return (
            <li key={person.id} className="grid grid-cols-1">
              <Button
                className={`justify-start gap-3 py-1 text-left ${isYou ? 'border-accent' : ''}`}
                aria-current={isYou || undefined}
                data-focus={isYou ? '' : undefined}
                onClick={() => choose(person)}
              >
                <Initial name={nameOf(person)} />
                <bdi className="min-w-0 grow wrap-anywhere">{nameOf(person)}</bdi>{' '}
                <span
                  className={`text-sm ${isRemoving && !isYou ? 'text-accent' : 'font-normal text-faded'}`}
                >
                  {isYou ? 'You' : isRemoving ? 'Remove' : 'Switch'}
                </span>
              </Button>
            </li>
          );
        })}
      </ul>
      <NameForm label="Someone new" action="Add" suggested="" onName={(name) => addPerson(name)} />
      <Alert className="mb-1 text-sm">{problem}</Alert>
      <div className="flex flex-wrap items-center gap-2">
        <p className="grow basis-48 text-sm leading-tight text-faded">
          Each person has their own games, streaks and settings. There are no passwords.
        </p>
        {people.length > 1 && (
          <Button className="text-sm" onClick={() => setRemoving(!isRemoving)}>
            {isRemoving ? 'Done' : 'Remove someone'}
          </Button>
        )}
      </div>
      {leaving && (
        <Confirm
          title={`Remove ${nameOf(leaving)}?`}
          action="Remove"
          keep="Keep them"
          onCancel={() => setLeaving(undefined)}
          onConfirm={() => void remove(leaving)}
        >
          Their games, packs and assignments will be gone from this browser for good.
        </Confirm>
      )}
    </Dialog>
  );
}
