import type { ReactElement } from 'react';
import { CHEST } from '../../../island/ui/map/pieces';
import { Emblem } from '../../../ui/Emblem';
import { NameForm } from '../../../ui/NameForm';
import { useFocusOnShow } from '../../../ui/useFocusOnShow';
import { EmptyTable } from './EmptyTable';
import { Instructions } from './Instructions';

/** The first visit. It is a card rather than a modal, so the other games stay a click away. */
export function Welcome(): ReactElement {
  const card = useFocusOnShow<HTMLElement>();
  return (
    <div className="relative flex min-h-0 grow flex-col">
      <div inert className="flex min-h-0 grow flex-col overflow-hidden">
        <EmptyTable />
      </div>
      <div className="absolute inset-0 grid overflow-y-auto bg-paper/75 p-2.5">
        <section
          ref={card}
          className="card m-auto w-full max-w-md border-2 border-faded px-4 pt-3 pb-1 shadow-2xl wide:max-w-3xl roomy:px-7 roomy:pt-6 roomy:pb-3"
        >
          <div className="mb-2 flex items-center gap-3">
            <Emblem className="size-11 roomy:size-16">{CHEST}</Emblem>
            <h1 className="text-3xl roomy:text-4xl">Treasure Hunt</h1>
          </div>
          <Instructions />
          <div className="mt-2 border-t border-rule pt-1.5 roomy:mt-4 roomy:pt-3">
            <NameForm action="Start" />
          </div>
        </section>
      </div>
    </div>
  );
}
