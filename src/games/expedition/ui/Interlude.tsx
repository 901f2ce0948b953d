import type { ReactElement, ReactNode } from 'react';
import { useFocusOnShow } from '../../../ui/useFocusOnShow';
import { RouteMap } from './RouteMap';

interface Props {
  title: string;
  found: number;
  tools?: ReactNode;
  children: ReactNode;
}

/** A page between islands. */
export function Interlude({ title, found, tools, children }: Props): ReactElement {
  const page = useFocusOnShow<HTMLDivElement>();
  return (
    <div ref={page} className="m-auto grid w-full max-w-3xl gap-2 p-2.5 tall:gap-3 roomy:gap-3">
      <div className="flex items-center gap-1">
        <h1 tabIndex={-1} data-focus className="grow text-2xl leading-tight wrap-anywhere md:text-3xl">
          {title}
        </h1>
        {tools}
      </div>
      <RouteMap found={found} />
      {children}
    </div>
  );
}
