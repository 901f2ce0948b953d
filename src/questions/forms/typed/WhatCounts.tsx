import { type ReactElement, type ReactNode, useMemo, useState } from 'react';
import { quoted } from '../../../core/words';
import { Button } from '../../../ui/Button';
import { firstTap } from '../../../ui/first-tap';
import { isAccepted } from '../../marking/accepting';
import { examplesFor } from '../../marking/examples';
import { LONGEST_TYPED, MOST_OPTIONS } from '../fields';
import { keyOf, type TypedItem } from './item';

interface Props {
  item: TypedItem;
  onAccept?: (typed: string) => void;
}

function Examples({ label, texts }: { label: string; texts: string[] }): ReactNode {
  return (
    texts.length > 0 && (
      <p className="flex flex-wrap items-baseline gap-1">
        <span className="text-faded">{label}</span>{' '}
        {texts.map((text) => (
          <bdi key={text} className="min-w-0 rounded bg-rule/25 px-1 wrap-anywhere">{`${text} `}</bdi>
        ))}
      </p>
    )
  );
}

/** Shows a teacher how a typed answer is marked, and lets them try one and take it too. */
export function WhatCounts({ item, onAccept }: Props): ReactElement {
  const { right, wrong, offers } = useMemo(() => examplesFor(keyOf(item)), [item]);
  const key = keyOf(item);
  const [trying, setTrying] = useState('');
  const tried = trying.trim();
  const isRight = tried !== '' && isAccepted(key, tried);
  const takeable =
    key.accepted.length < MOST_OPTIONS && onAccept ? (tried ? (isRight ? [] : [tried]) : offers) : [];
  return (
    <div className="mt-1 grid grid-cols-1 gap-1">
      <Examples label="Also right:" texts={right} />
      <Examples label="Not right:" texts={[...new Set([...offers, ...wrong])]} />
      <div className="flex items-center gap-2">
        <input
          className="field w-0 grow text-base"
          aria-label="Try an answer"
          placeholder="Try an answer"
          dir="auto"
          autoComplete="off"
          autoCapitalize="none"
          autoCorrect="off"
          maxLength={LONGEST_TYPED}
          value={trying}
          onChange={({ target }) => setTrying(target.value)}
        />
        <output className={`shrink-0 font-bold empty:hidden ${isRight ? '' : 'text-accent'}`}>
          {tried && (isRight ? '✓ Right' : '✗ Wrong')}
        </output>
      </div>
      <div className="flex flex-wrap gap-1 empty:hidden">
        {takeable.map((typed) => (
          <Button
            key={typed}
            className="px-2 font-normal wrap-anywhere"
            onClick={firstTap(() => onAccept!(typed))}
          >
            {`Accept ${quoted(typed)} too`}
          </Button>
        ))}
      </div>
    </div>
  );
}
