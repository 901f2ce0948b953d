import { type ReactNode } from 'react';
import { quoted } from '../../../core/words';
import { listDocuments } from '../../../logbook/documents';
import { useLogbook } from '../../../logbook/ui/useLogbook';
import { Button } from '../../../ui/Button';
import { deliver } from '../../inbox';
import { ASSIGNMENTS } from '../../rules/assignment';
import { type HandIn, markOf } from '../../rules/code';
import { type ClassReport } from '../../rules/report';
import type { Work } from '../../rules/work';
import { removeCodes } from '../../store';
import { DeleteButton } from '../controls';

interface Props {
  work: Work;
  strays: ClassReport['strays'];
  damaged: string[];
}

/** Codes that are damaged, or for another assignment. */
export function Unmarked({ work, strays, damaged }: Props): ReactNode {
  const assignments = useLogbook(null, (reader) => listDocuments(reader, ASSIGNMENTS));
  const ownerOf = ({ mark }: HandIn): Work | undefined =>
    assignments?.find(({ id }) => markOf(id) === mark && id !== work.id);
  const movable = strays.filter(ownerOf);
  async function move(): Promise<void> {
    const codes = movable.map(({ code }) => code);
    if ((await deliver(codes, [])).problems.length === 0) await removeCodes(work.id, codes);
  }
  return (
    strays.length + damaged.length > 0 && (
      <section className="card border-accent p-3 text-sm">
        <h3 className="text-lg">Not marked</h3>
        <ul aria-label="Not marked" className="space-y-1 wrap-anywhere">
          {strays.slice(0, 300).map((stray) => (
            <li key={stray.code}>
              <b>For another assignment:</b>{' '}
              {`${stray.name}’s code${ownerOf(stray) ? `, for ${quoted(ownerOf(stray)!.title, 80)}` : ''}.`}
            </li>
          ))}
          {damaged.slice(0, 300).map((line) => (
            <li key={line}>
              <b>Damaged or cut short, so ask for it again:</b> <bdi className="text-faded">{line}</bdi>
            </li>
          ))}
        </ul>
        <div className="mt-2 flex flex-wrap gap-2">
          {movable.length > 0 && <Button onClick={() => void move()}>Move to the right report</Button>}
          <DeleteButton
            label="Clear these"
            action="Clear"
            title="Clear what was not marked?"
            onConfirm={() => removeCodes(work.id, [...strays.map(({ code }) => code), ...damaged])}
          >
            The rest of the report stays.
          </DeleteButton>
        </div>
      </section>
    )
  );
}
