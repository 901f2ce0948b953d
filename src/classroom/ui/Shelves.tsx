import type { ReactNode } from 'react';
import { describeDay, localDay } from '../../core/days';
import { groupBy } from '../../core/lists';
import { grouped, plural } from '../../core/words';
import { logbook } from '../../logbook/logbook';
import { useLogbook } from '../../logbook/ui/useLogbook';
import { ASSIGNMENTS, PACKS, PASTES } from '../rules/records';
import { assignmentAddress, nameInAddress } from '../store';

interface Line {
  key: string;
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
          {lines.map(({ key, address, title, details, at }) => (
            <li key={key}>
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

async function readShelves(): Promise<{ packs: Line[]; assignments: Line[] }> {
  const [packs, assignments, pastes] = await Promise.all([
    logbook.list(PACKS, 'done'),
    logbook.list(ASSIGNMENTS, 'done'),
    logbook.list(PASTES, 'done'),
  ]);
  const pastesBy = groupBy(pastes, ({ record }) => record.assignment);
  return {
    packs: packs.map((pack) => {
      const { id, title, items, playedAt } = pack.record;
      const hasTwin = packs.some((other) => other !== pack && other.record.id === id);
      const details = [
        `${grouped(items.length)} in the pack`,
        hasTwin && 'one of two versions, edited apart',
      ];
      return { key: pack.key, address: `/teach?pack=${nameInAddress(pack)}`, title, details, at: playedAt };
    }),
    assignments: assignments.map((assignment) => {
      const { id, title, items, playedAt } = assignment.record;
      const codes = new Set(pastesBy.get(id)?.flatMap(({ record }) => record.codes));
      const details = [`${items.length} set`, codes.size > 0 && plural(codes.size, 'code')];
      return {
        key: assignment.key,
        address: assignmentAddress(nameInAddress(assignment)),
        title,
        details,
        at: playedAt,
      };
    }),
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
