import type { ReactElement } from 'react';

/** By the letter for each part of the code. */
export const COLOURS: Partial<Record<string, string>> = {
  k: 'font-bold text-[#8a2160] dark:text-[#f2a0cf]',
  b: 'text-[#17537f] dark:text-[#8fc6f0]',
  s: 'text-[#2c5e1a] dark:text-[#a9d48a]',
  n: 'text-accent',
  c: 'text-faded italic',
};

/** As large as lets 33 characters fit a phone 360 px wide, with and without a gutter. */
export const CODE_SIZES = {
  plain: 'text-[0.85rem] leading-snug whitespace-pre-wrap roomy:text-base',
  numbered: 'text-[0.78rem] leading-snug whitespace-pre-wrap min-[24rem]:text-[0.85rem] roomy:text-base',
};

/** How far in the rest of a wrapped line begins. */
export function hangOf(line: string): string {
  return `${Math.min(16, line.search(/[^ ]|$/) + 2)}ch`;
}

export function colouredLines({
  code = '',
  colours = '',
}: {
  code?: string;
  colours?: string;
}): ReactElement[] {
  const masks = colours.split('\n');
  return code.split('\n').map((line, index) => (
    <code
      key={index}
      translate="no"
      style={{ '--hang': hangOf(line) }}
      className="min-w-0 [li>&]:pl-(--hang) [li>&]:-indent-(--hang)"
    >
      {[...(masks[index] ?? '').padEnd(line.length, '.').matchAll(/(.)\1*/g)].map(
        ({ 0: run, index: from }) => (
          <span key={from} className={COLOURS[run[0]!]}>
            {line.slice(from, from + run.length)}
          </span>
        ),
      )}
    </code>
  ));
}

interface Props {
  lines: ReactElement[];
  /** The line to point at, from 1, or 0 for none. With it, the lines are numbered. */
  marked?: number;
  /** The number of the first. */
  first?: number;
}

export function CodeBlock({ lines, marked, first = 1 }: Props): ReactElement {
  const frame = 'my-2 rounded-lg border border-rule bg-paper py-2';
  if (marked === undefined) {
    return (
      <pre className={`${frame} px-3 wrap-anywhere [tab-size:4] ${CODE_SIZES.plain}`}>
        {lines.flatMap((line, index) => (index > 0 ? ['\n', line] : line))}
      </pre>
    );
  }
  return (
    <ol className={`${frame} font-mono ${CODE_SIZES.numbered}`}>
      {lines.map((line, index) => (
        <li
          key={index + first}
          aria-current={index + first === marked ? 'step' : undefined}
          className="flex gap-2 border-l-4 border-[transparent] pr-1 aria-[current]:border-accent aria-[current]:bg-card"
        >
          <span
            className={`min-w-[2ch] shrink-0 text-right ${index + first === marked ? 'font-bold text-accent' : 'text-faded'}`}
          >
            {index + first}
          </span>{' '}
          {line}
        </li>
      ))}
    </ol>
  );
}
