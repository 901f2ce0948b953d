import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/Button';

interface Props<T> {
  label: string;
  entries: T[];
  /** For the list. */
  className?: string;
  children: (entry: T) => ReactNode;
}

const AT_FIRST = 50;

/** A titled list beside the questions of a preview. It is not there while it is empty. */
export function Remarks<T>({ label, entries, className = 'space-y-1', children }: Props<T>): ReactNode {
  const [shown, setShown] = useState(AT_FIRST);
  return (
    entries.length > 0 && (
      <section className="card p-3 text-sm">
        <h3 className="mb-1 text-lg">{label}</h3>
        <ul aria-label={label} className={`wrap-anywhere ${className}`}>
          {entries.slice(0, shown).map((entry, place) => (
            <li key={place}>{children(entry)}</li>
          ))}
        </ul>
        {entries.length > shown && (
          <Button className="mt-2" onClick={() => setShown(shown * 5)}>
            Show more
          </Button>
        )}
      </section>
    )
  );
}
