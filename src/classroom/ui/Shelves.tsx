import type { ReactNode } from 'react';
import { describeDay, localDay } from '../../core/days';
import { beganAt } from '../../core/fields';
import { grouped, plural } from '../../core/words';
import { listDocuments } from '../../logbook/documents';
import { Reader } from '../../logbook/reader';
import { useLogbook } from '../../logbook/ui/useLogbook';
import { ASSIGNMENTS } from '../rules/assignment';
import { PACKS } from '../rules/pack';
import { assignmentAddress, packAddress } from '../store';

interface Line {
  address: string;
  title: string;
  details: (string | false)[];
  at: number;
}

function Shelf({ label, lines, Heading }: { label: string; lines: Line[]; Heading: 'h2' | 'h3' }): ReactNode {
  return (
    lines.length > 0 && (
      <section className="card p-3">
        <Heading className="text-lg">{label}</Heading>
        <ul aria-label={label} className="divide-y divide-rule">
          {lines.map(({ address, title, details, at }) => (
            <li key={address}>
              <a href={`#${address}`} className="group block py-1.5 wrap-anywhere">
                <b className="underline decoration-rule underline-offset-2 group-hover:text-accent">
                  {title}
                </b>{' '}
                <span className="block text-sm text-faded">
                  {[...details, describeDay(localDay(new Date(at)))].filter(Boolean).join(' · ')}
                </span>
              </a>
            </li>
          ))}
        </ul>
      </section>
    )
  );
}

async function readShelves(reader: Reader): Promise<{ packs: Line[]; assignments: Line[] }> {
  const [packs, assignments] = await Promise.all([
    listDocuments(reader, PACKS),
    listDocuments(reader, ASSIGNMENTS),
  ]);
  return {
    packs: packs.map(({ id, title, items, editedAt }) => ({
      address: packAddress(id),
      title,
      details: [`${grouped(items.length)} in the pack`],
      at: editedAt,
    })),
    assignments: assignments
      .map(({ id, title, items, codes }) => ({
        address: assignmentAddress(id),
        title,
        details: [`${items.length} set`, codes.length > 0 && plural(codes.length, 'code')],
        at: beganAt(id).getTime(),
      }))
      .toSorted((a, b) => b.at - a.at),
  };
}

/** The teacher's assignments and packs, if there are any. */
export function Shelves({ heading }: { heading?: string }): ReactNode {
  const { packs = [], assignments = [] } = useLogbook(null, readShelves) ?? {};
  const Heading = heading ? 'h3' : 'h2';
  return (
    packs.length + assignments.length > 0 && (
      <section className="grid grid-cols-1 items-start gap-3 md:grid-cols-2">
        {heading && <h2 className="col-span-full -mb-2 text-xl">{heading}</h2>}
        <Shelf label="Assignments" lines={assignments} Heading={Heading} />
        <Shelf label="Packs" lines={packs} Heading={Heading} />
      </section>
    )
  );
}
