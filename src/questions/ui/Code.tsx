import type { ReactElement } from 'react';

export function CodeBlock({ code }: { code: string }): ReactElement {
  return (
    <pre className="my-2 rounded-lg border border-rule bg-paper px-3 py-2 text-[0.875rem] leading-snug whitespace-pre-wrap roomy:text-base">
      <code>{code}</code>
    </pre>
  );
}

/** Sets whatever stands between backticks as code. */
export function Prose({ text }: { text: string }): ReactElement {
  return (
    <>
      {text.split('`').map((part, index) =>
        index % 2 === 0 ? (
          part
        ) : (
          <code key={index} className="rounded bg-rule/25 px-1 text-[0.9em]">
            {part}
          </code>
        ),
      )}
    </>
  );
}
