import { type ReactElement, useEffect, useRef } from 'react';
import { Button } from '../../../ui/Button';

interface Props {
  answered: boolean[];
  at: number;
  onTurn: (page: number) => void;
}

/** One row that scrolls, since sixty would fill a phone. */
export function TestPages({ answered, at, onTurn }: Props): ReactElement {
  const row = useRef<HTMLElement>(null);
  useEffect(() => {
    row.current!.children[at]?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [at]);
  return (
    <nav ref={row} aria-label="Pages" className="-mx-1 flex gap-1 overflow-x-auto p-1">
      {answered.map((isAnswered, page) => (
        <Button
          key={page}
          aria-label={`${page + 1}, ${isAnswered ? 'answered' : 'not answered'}`}
          aria-current={page === at}
          className={`shrink-0 px-0 aria-[current=true]:border-3 aria-[current=true]:border-accent ${isAnswered ? 'bg-ink text-card hover:bg-faded' : 'border-dashed'}`}
          onClick={() => onTurn(page)}
        >
          {page + 1}
        </Button>
      ))}
    </nav>
  );
}
