import { type ReactElement, useState } from 'react';
import OUTLINE from 'virtual:outline';
import ENTRIES from 'virtual:reference';
import { plural } from '../core/words';
import { useLogbook } from '../logbook/ui/useLogbook';
import { CodeBlock, colouredLines } from '../python/ui/CodeBlock';
import { Words } from '../python/ui/Words';
import { Button } from '../ui/Button';
import { addressOfStep } from './addresses';
import { placeOfChapterWith } from './course/outline';
import { stepsTaught } from './course/progress';
import { entriesMatching } from './course/searching';
import { readProgress } from './standing';

/** What has been learnt so far, the latest first. Someone who is on a `step` gets all that comes before it too. */
export default function Reference({ step }: { step?: string }): ReactElement {
  const progress = useLogbook(null, (reader) => readProgress(reader));
  const [query, setQuery] = useState('');
  const [isWhole, setWhole] = useState(false);
  const order = OUTLINE.flatMap(({ steps }) => steps.map(({ id }) => id));
  const met = new Set([
    ...order.slice(0, order.indexOf(step ?? '') + 1),
    ...(progress ? [...stepsTaught(progress), ...progress.rounds.keys()] : []),
  ]);
  const matching = entriesMatching(ENTRIES.toReversed(), query);
  const shown = isWhole ? matching : matching.filter((entry) => met.has(entry.step));
  const later = matching.length - shown.length;

  return (
    <>
      <input
        type="search"
        aria-label="Search the reference"
        placeholder="Search"
        autoCapitalize="off"
        className="field"
        value={query}
        onChange={({ target }) => setQuery(target.value)}
      />
      <p role="status" className="mt-2 text-faded italic empty:hidden">
        {progress &&
          shown.length === 0 &&
          (query
            ? 'Nothing that you have learnt so far has those words.'
            : 'Each thing that you learn is added here.')}
      </p>
      <ul aria-label="Entries" className="mt-2 grid grid-cols-1 gap-x-6 wide:grid-cols-2">
        {progress &&
          shown.map(({ term, code, colours, means, step: from }) => (
            <li key={`${from} ${term}`} className="border-t border-rule pb-2 leading-snug wrap-anywhere">
              <div className="flex flex-wrap items-center justify-between gap-x-2">
                <b className="font-serif text-lg">
                  <Words text={term} />
                </b>
                <a
                  href={`#${addressOfStep(from)}`}
                  className="flex min-h-11 items-center text-sm text-faded underline hover:text-accent"
                >
                  {`Chapter ${1 + placeOfChapterWith(OUTLINE, from)}`}
                </a>
              </div>
              <Words text={means} />
              <CodeBlock lines={colouredLines({ code, colours })} />
            </li>
          ))}
      </ul>
      {progress && later > 0 && (
        <Button className="mt-2 text-sm" onClick={() => setWhole(true)}>
          {`Show ${plural(later, 'more note')} from later in the course`}
        </Button>
      )}
    </>
  );
}
