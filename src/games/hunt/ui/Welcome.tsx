import type { ReactElement } from 'react';
import { deferred } from '../../../ui/deferred';
import { HelpButton } from '../../../ui/HelpButton';
import { NameForm } from '../../../ui/NameForm';
import { useFocusOnShow } from '../../../ui/useFocusOnShow';
import { HUNT_TURNS } from '../rules/classic';
import { EmptyTable } from './EmptyTable';

const Help = deferred(() => import('./Help'));

/** The first visit. The rest of the rules are told when they first matter. */
export function Welcome({ challenge }: { challenge?: string }): ReactElement {
  const card = useFocusOnShow<HTMLElement>();
  return (
    <EmptyTable
      tool={
        <HelpButton>
          <Help />
        </HelpButton>
      }
    >
      <section
        ref={card}
        className="card border-2 border-faded in-data-elsewhere:hidden px-3 pt-2 tall:px-4 tall:pt-4 roomy:px-5 roomy:pt-5 roomy:pb-1"
      >
        <p className="mb-1 font-serif text-lg leading-tight italic tall:mb-3 tall:text-xl roomy:mb-4 roomy:text-2xl">
          {`Treasure lies under this fog, and you have ${HUNT_TURNS} steps to find it. ${challenge ?? ''}`}
        </p>
        <NameForm action="Start" />
      </section>
    </EmptyTable>
  );
}
