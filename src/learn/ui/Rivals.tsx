import { type ReactElement, useState } from 'react';
import { CodeBlock, colouredLines } from '../../python/ui/CodeBlock';
import { Bar } from '../../ui/Bar';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { LONGEST_PROGRAM } from '../programs/program';
import type { Kept } from './useKept';

/** Offers what was written on another device, or in another tab, at the same time. */
export function Rivals({ kept: { rivals, program, code, replace } }: { kept: Kept }): ReactElement | null {
  const [isOpen, setOpen] = useState(false);
  const [rival] = rivals;
  if (!rival) return null;
  const both = `${code}\n\n# The other version:\n${rival.value}`;
  const choice = (label: string, text: string): ReactElement => (
    <Button onClick={() => (setOpen(false), replace(text, [program!.versions[0]!, rival]))}>{label}</Button>
  );
  return (
    <>
      <Bar text="This was also changed somewhere else.">
        <Button className="shrink-0" onClick={() => setOpen(true)}>
          Compare
        </Button>
      </Bar>
      {isOpen && (
        <Dialog title="The other version" onDismiss={() => setOpen(false)}>
          <CodeBlock lines={colouredLines({ code: rival.value })} />
          <div className="grid gap-2">
            {both.length <= LONGEST_PROGRAM && choice('Keep both, one under the other', both)}
            {choice('Use the other version', rival.value)}
            {choice('Throw the other version away', code)}
          </div>
        </Dialog>
      )}
    </>
  );
}
