import { type ReactElement, useState } from 'react';
import { plural } from '../../../core/words';
import { listDocuments } from '../../../logbook/documents';
import { useLogbook } from '../../../logbook/ui/useLogbook';
import { LinkButton } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { firstTap } from '../../../ui/first-tap';
import { moveToClass, type Term } from '../../classes';
import { type Pack, PACKS } from '../../rules/pack';
import { SetWorkDialog } from '../SetWorkDialog';

const LINE = 'button justify-between py-1 text-left wrap-anywhere';

interface Props {
  term: Term;
  onDismiss: () => void;
}

/** The ways to give a class some work. */
export function WorkChooser({ term: { group, loose }, onDismiss }: Props): ReactElement {
  const packs =
    useLogbook(null, (reader) => listDocuments(reader, PACKS))?.filter(({ items }) => items.length > 0) ?? [];
  const [pack, setPack] = useState<Pack>();
  return (
    <Dialog title={`Work for ${group.title}`} onDismiss={onDismiss}>
      <div className="grid grid-cols-1 gap-1.5">
        <LinkButton to="/teach" data-focus>
          Paste new questions
        </LinkButton>
        <LinkButton to="/teach?python">Choose Python work</LinkButton>
        {packs.length > 0 && <h3 className="mt-2 text-lg">From a pack</h3>}
        {packs.map((each) => (
          <button key={each.id} type="button" className={LINE} onClick={() => setPack(each)}>
            {each.title}
          </button>
        ))}
        {loose.length > 0 && <h3 className="mt-2 text-lg">Move in work that has no class</h3>}
        {loose.map(({ id, title, codes }) => (
          <button
            key={id}
            type="button"
            className={LINE}
            onClick={firstTap(() => (moveToClass(id, group.id), loose.length === 1 && onDismiss()))}
          >
            {title}{' '}
            <span className="shrink-0 text-sm font-normal text-faded">{plural(codes.length, 'code')}</span>
          </button>
        ))}
      </div>
      {pack && <SetWorkDialog draft={pack} onDismiss={() => setPack(undefined)} />}
    </Dialog>
  );
}
