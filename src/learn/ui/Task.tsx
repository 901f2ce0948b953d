import { type ReactElement, type ReactNode, useState } from 'react';
import { deferred } from '../../ui/deferred';
import { Dialog } from '../../ui/Dialog';
import { ToolButton } from '../../ui/ToolButton';
import { useFocusOnShow } from '../../ui/useFocusOnShow';
import { Brief, type Briefing } from './Brief';
import { type Help, HintsDialog } from './HintsDialog';
import type { Kept } from './useKept';

const Reference = deferred(() => import('../Reference'));

interface Props extends Briefing {
  /** The reference goes at least as far as this step. */
  step?: string;
  help?: Help;
  /** Where hints and solving are noted. */
  kept: Kept;
  children?: ReactNode;
}

export function Task({ step, help, kept, children, ...briefing }: Props): ReactElement {
  const [opened, open] = useState<'hints' | 'reference'>();
  const top = useFocusOnShow<HTMLDivElement>();
  const close = (): void => open(undefined);
  function hint(): void {
    if (!kept.program?.hints) kept.note({ 'hint 1': 1 });
    open('hints');
  }
  return (
    <>
      <Brief {...briefing} isSolved={Boolean(kept.program?.solvings[0])} top={top}>
        <ToolButton icon="book" label="Reference" onClick={() => open('reference')} />
        {help?.hints[0] && <ToolButton icon="lantern" label="Hint" onClick={hint} />}
      </Brief>
      {children}
      {opened === 'hints' && <HintsDialog help={help!} kept={kept} onDismiss={close} />}
      {opened === 'reference' && (
        <Dialog title="Reference" wide onDismiss={close}>
          <Reference step={step} />
        </Dialog>
      )}
    </>
  );
}
