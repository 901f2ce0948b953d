import type { ReactElement, ReactNode } from 'react';
import OUTLINE from 'virtual:outline';
import { describeDay, localDay } from '../../../core/days';
import { Button } from '../../../ui/Button';
import { firstTap } from '../../../ui/first-tap';
import { Select } from '../../../ui/Select';

interface AddProps {
  /** Before it is added, and after. */
  labels?: [string, string];
  /** Spoken after the label, where there are many alike. */
  subject?: string;
  isAdded: boolean;
  className?: string;
  onChange: (isWanted: boolean) => void;
}

export function AddButton(props: AddProps): ReactElement {
  const { labels = ['Add', 'Added'], subject, isAdded, className = 'min-w-20 text-sm', onChange } = props;
  const label = labels[Number(isAdded)];
  return (
    <Button
      className={className}
      aria-label={subject && `${label}: ${subject}`}
      aria-pressed={isAdded}
      onClick={firstTap(() => onChange(!isAdded))}
    >
      {label}
    </Button>
  );
}

interface SelectProps {
  value: string;
  isOffered?: (chapter: string) => boolean;
  onChange: (chapter: string) => void;
}

export function ChapterSelect({ value, isOffered = () => true, onChange }: SelectProps): ReactElement {
  return (
    <Select
      label="Chapter"
      value={value}
      options={OUTLINE.map(({ id, subject }, place) => isOffered(id) && [id, `${place + 1}. ${subject}`])}
      onChange={onChange}
    />
  );
}

/** When the class had something, if it has. */
export function Had({ times = [], what = 'Set' }: { times?: Date[]; what?: string }): ReactNode {
  const often = times.length > 1 ? ` ${times.length} times, last` : '';
  return (
    times[0] && (
      <span className="inline-block rounded bg-gold/25 px-1.5 font-semibold text-ink">
        {`${what}${often} on ${describeDay(localDay(times[0]))}`}
      </span>
    )
  );
}
