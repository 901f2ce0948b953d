import type { ReactElement } from 'react';
import { CodeBlock, colouredLines } from '../../python/ui/CodeBlock';
import { coloursOf } from '../../python/ui/colours';

export function Listing({ code }: { code: string }): ReactElement {
  return <CodeBlock lines={colouredLines({ code: code.trimEnd(), colours: coloursOf(code) })} />;
}

/** The files that lie beside a program. */
export function Files({ files = {} }: { files?: Record<string, string> }): ReactElement {
  return (
    <>
      {Object.entries(files).map(([name, text]) => (
        <figure
          key={name}
          translate="no"
          className="flex gap-3 rounded-lg border border-dashed border-faded px-2 py-1 font-mono text-xs roomy:text-sm"
        >
          <figcaption className="font-bold wrap-anywhere">{name}</figcaption>
          <pre className="min-w-0 whitespace-pre-wrap wrap-anywhere">{text.trimEnd()}</pre>
        </figure>
      ))}
    </>
  );
}
