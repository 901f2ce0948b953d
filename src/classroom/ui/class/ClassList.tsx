// The pupils of a class, and what can be done to it as a whole.
import { type ReactElement, useState } from 'react';
import { nameKey } from '../../../core/namesakes';
import { plural, quoted } from '../../../core/words';
import { replaceAddress } from '../../../platform/address';
import { Button, LinkButton } from '../../../ui/Button';
import { Confirm } from '../../../ui/Confirm';
import { Dialog } from '../../../ui/Dialog';
import { firstTap } from '../../../ui/first-tap';
import { deleteClass, editClass, enrol, removePupil, renamePupil, type Term } from '../../classes';
import type { Class, Pupil } from '../../rules/class';
import { claimsIn } from '../../rules/identity';
import { type Listed, MOST_IN_CLASS } from '../../rules/listed';
import { DeleteButton } from '../controls';
import { Rename } from '../Rename';
import { EVERYONE, pupilAddress } from './addresses';
import { ClaimRow } from './Claims';
import { RegisterField } from './RegisterField';

/** So that the whole register can be pasted again when someone joins. */
function newcomers({ pupils }: Class, listed: Listed[]): Listed[] {
  const there = pupils.map(({ name, also = [] }) => [name, ...also].map(nameKey));
  return listed.filter(({ name }) => {
    const place = there.findIndex((names) => names.includes(nameKey(name)));
    return place < 0 || there.splice(place, 1).length === 0;
  });
}

function AddPupils({ group, onDismiss }: { group: Class; onDismiss: () => void }): ReactElement {
  return (
    <Dialog title="Add pupils" wide onDismiss={onDismiss}>
      <div className="grid grid-cols-1 gap-2">
        <RegisterField>
          {(listed) => {
            const joining = newcomers(group, listed);
            const isTooMany = group.pupils.length + joining.length > MOST_IN_CLASS;
            const add = (): void => (enrol(group.id, joining), onDismiss());
            return (
              <>
                <p role="status" className="text-sm font-semibold empty:hidden">
                  {isTooMany
                    ? `A class can have up to ${MOST_IN_CLASS} pupils.`
                    : listed.length > joining.length &&
                      `${listed.length - joining.length} already in the class. To add a namesake, add an initial.`}
                </p>
                <Button primary disabled={joining.length === 0 || isTooMany} onClick={firstTap(add)}>
                  {`Add ${plural(joining.length, 'pupil')}`}
                </Button>
              </>
            );
          }}
        </RegisterField>
      </div>
    </Dialog>
  );
}

type Opened = { action: 'add' | 'rename' } | { action: 'rename' | 'remove'; pupil: Pupil };

export function ClassList({ term }: { term: Term }): ReactElement {
  const { group, roll, columns } = term;
  const { id, title, pupils, isArchived } = group;
  const [opened, open] = useState<Opened>();
  const close = (): void => open(undefined);
  const chosen = opened && 'pupil' in opened ? opened.pupil : undefined;
  const claims = claimsIn(roll, columns);
  // Once one Sam has gone, the other would be taken for it.
  const doubt = claims.find(
    ({ name, pupil }) => pupil === undefined && roll.likely(name).some((each) => each === chosen),
  );
  const outsiders = claims.filter(({ pupil }) => pupil === null);
  return (
    <>
      <div className="flex flex-wrap gap-2">
        <Button onClick={() => open({ action: 'add' })}>Add pupils</Button>
        <LinkButton to={pupilAddress(id, EVERYONE)}>Print a page for each</LinkButton>
        <Button onClick={() => open({ action: 'rename' })}>Rename class</Button>
        <Button onClick={firstTap(() => void editClass(id, () => ({ archived: !isArchived })))}>
          {isArchived ? 'Bring class back' : 'Archive class'}
        </Button>
        <DeleteButton
          label="Delete class"
          title={`Delete ${title}?`}
          onConfirm={() => deleteClass(id).then(() => replaceAddress('/teach'))}
        >
          {`Every name, mark and comment is taken off this device, with the class’s ${plural(columns.length, 'assignment')}. Your packs stay, and so do backups that you have made.`}
        </DeleteButton>
      </div>
      <ul
        aria-label="Pupils"
        className="card grid grid-cols-[repeat(auto-fill,minmax(min(100%,20rem),1fr))] gap-x-6 px-3 py-1"
      >
        {pupils.map((pupil) => (
          <li key={pupil.id} className="flex flex-wrap items-center gap-x-1 text-sm">
            <a
              href={`#${pupilAddress(id, pupil.id)}`}
              className="min-w-0 grow basis-32 py-2.5 text-base font-semibold underline decoration-rule underline-offset-2 wrap-anywhere hover:text-accent"
            >
              <bdi>{pupil.name}</bdi>
            </a>
            {(['rename', 'remove'] as const).map((action) => (
              <button
                key={action}
                type="button"
                className="min-h-11 cursor-pointer px-1.5 text-faded capitalize underline hover:text-accent"
                aria-label={`${action} ${pupil.name}`}
                onClick={() => open({ action, pupil })}
              >
                {action}
              </button>
            ))}
          </li>
        ))}
      </ul>
      {outsiders.length > 0 && (
        <section className="card p-3">
          <h2 className="text-xl">Not in this class</h2>
          <ul className="divide-y divide-rule">
            {outsiders.map((claim) => (
              <ClaimRow key={`${claim.number} ${claim.name}`} group={group} claim={claim} />
            ))}
          </ul>
        </section>
      )}
      {opened?.action === 'add' && <AddPupils group={group} onDismiss={close} />}
      {opened?.action === 'rename' && (
        <Rename
          what={chosen ? 'pupil' : 'class'}
          title={chosen?.name ?? title}
          onName={(name) => (
            chosen ? renamePupil(id, chosen, name) : void editClass(id, () => ({ title: name })),
            close()
          )}
          onDismiss={close}
        />
      )}
      {opened?.action === 'remove' && doubt && (
        <Dialog title="One question first" onDismiss={close}>
          {`Work that was handed in as ${quoted(doubt.name)} may be ${opened.pupil.name}’s. Say whose it is, above, and then remove them.`}
        </Dialog>
      )}
      {opened?.action === 'remove' && !doubt && (
        <Confirm
          title={`Remove ${opened.pupil.name}?`}
          action="Remove"
          keep="Keep"
          onCancel={close}
          onConfirm={() => (void removePupil(term, opened.pupil), close())}
        >
          Their name and all that they handed in are taken off this device.
        </Confirm>
      )}
    </>
  );
}
